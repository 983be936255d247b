//! Checks that a record gives the same game however it was typed, saved or sent.

use awale::record::Note;
use awale::rules::{Rules, letters};

use crate::random::random_games;
use crate::{CLUB, moves, read, read_all, read_oware};

#[test]
fn line_ends_spacing_quotation_marks_and_tag_case() {
    let quoted = |open: &str, close: &str| {
        CLUB.replace(" \"", &format!(" {open}")).replace("\"]", &format!("{close}]"))
    };
    for text in [
        CLUB.replace('\n', "\r\n"),
        CLUB.replace('\n', "\r"),
        CLUB.replace('\n', "\r\r\n"),
        CLUB.replace('\n', "\n\n"),
        CLUB.replace('\n', " "),
        CLUB.replace("]\n", "]"),
        CLUB.replace("[", "  [ ").replace("]\n", " ] \t\n"),
        CLUB.replace(". ", ".\u{a0}").replace("calme,\u{a0}", "calme, "),
        CLUB.replace("[Variant \"Oware Abapa", "[variant \"oware\nabapa")
            .replace("[South", "[SOUTH"),
        CLUB.replace("\"Kofi\"", "Kofi"),
        CLUB.replace("\\\"", "\""),
        CLUB.to_string() + "\u{1a}",
        quoted("“", "”"),
        quoted("«\u{a0}", "\u{a0}»"),
        quoted("„", "“"),
        quoted("'", "'"),
    ] {
        assert_eq!(read(&text), read(CLUB), "{text}");
    }
}

#[test]
fn with_or_without_numbers_and_gains() {
    for text in [
        "1. F f 2. B e 3. B c 4. D a+2",
        "1.F f 2.B e 3.B c 4.D a +2 *",
        "1.Ff2.Be3.Bc4.Da+2",
        "1) F f\n2) B e\n3) B c\n4) D a",
        "1 F f\n2 B e\n3 B c\n4 D a",
        "1. F 1... f 2. B 2… e 3. B 3. ... c 4.\nD a",
        "1. F 2. f 3. B 4. e 5. B 6. c 7. D 8. a",
        "1. F f B e\n3. B c D a",
        "F, f, B, e, B, c, D, a.",
        "F\nf\nB\ne\nB\nc\nD\na",
        "Ff Be\n\nBc Da",
        "\"FfBeBcDa\"",
        "> 1. F f 2. B e\n> 3. B c 4. D a",
        "1. F f ; not F e\n2. B e 3. B c 4. D a ; 4. C a was safer\n*",
        "1. F! f?! 2. B $1 e ; the usual reply\n3. B c 4. D a",
    ] {
        assert_eq!(moves(&read(text).record), "FfBeBcDa", "{text}");
    }
}

#[test]
fn prose_is_never_read_as_moves() {
    for prose in [
        "A fine game between Ada and Abe",
        "Bad face",
        "Voici la partie de mardi (à lire) :",
        "1. A great game",
        "Ama a gagné 25-23",
        "Partie 1.",
        "12.05.2024",
        "c'est fade",
        "An open { brace",
        "[Forwarded message]",
        "% exported",
        "TOURNOI DE PARIS",
        "[03/02/2026, 09:15:02] Zoé: voici",
        "3",
        "```",
    ] {
        for game in ["1. A a 2. B b 3. C c 4. D d", "AaBbCcDd", CLUB] {
            let parsed = read_oware(&format!("{prose}\n{game}\nSent from my phone"));
            assert_eq!(moves(&parsed.record), "AaBbCcDd", "{prose}");
            assert_eq!(parsed.notes, [Note::Prose { line: 1, count: 2 }], "{prose}");
        }
    }
}

#[test]
fn a_name_that_is_spelt_with_pits_is_not_moves() {
    for text in [
        "Ada\nF f B e",
        "Ed\non Tuesday\n\n1. Ff 2. Be",
        "[Event \"x\"]\nFace\n1. F f 2. B e",
        "F f B e\nAda",
        "1. Ff 2. Be\n\nAda",
        "FfBe *\nEd",
    ] {
        let parsed = read_oware(text);
        assert_eq!(moves(&parsed.record), "FfBe", "{text}");
        assert!(matches!(parsed.notes[..], [Note::Prose { .. }]), "{text}");
    }
    for text in ["Ff\nBe", "1.\nFf\n2.\nBe", "1. F f B\ne", "1. F f ; cf. Zoé\n2. B e"] {
        assert_eq!((moves(&read(text).record).as_str(), read_oware(text).notes), ("FfBe", vec![]));
    }
}

#[test]
fn french_tags_name_the_players() {
    let tags = read("[Sud « Zoé »] [nord \"Kofi\"] A").record.tags;
    assert_eq!([tags.get("South"), tags.get("North")], [Some("Zoé"), Some("Kofi")]);
}

#[test]
fn a_file_may_hold_many_games() {
    for (text, games) in [
        (format!("{CLUB}\n{CLUB}{CLUB}"), vec!["AaBbCcDd"; 3]),
        ("[Event \"1\"]\n\n[Event \"2\"]\n\n1. A\n[Event \"3\"]\n1. B".into(), vec!["", "A", "B"]),
        ("1. A a * 1. B b 1-0\nCc".into(), vec!["Aa", "Bb", "Cc"]),
        ("Game one\n1. A a\n\nGame two\n1. B b".into(), vec!["Aa", "Bb"]),
        ("FfBeBcDaAbC\nFfBeBcDaAbCcDb\n".into(), vec!["FfBeBcDaAbC", "FfBeBcDaAbCcDb"]),
    ] {
        let read: Vec<_> = read_all(&text).iter().map(|it| moves(&it.record)).collect();
        assert_eq!(read, games, "{text}");
    }
}

#[test]
fn without_a_tag_the_moves_tell_which_game_it_is() {
    let usual =
        random_games(20).filter(|game| game.start().variant() == game.position().rules().into());
    for game in usual.filter(|game| game.moves().len() >= 16) {
        let (parsed, rules) = (read(&letters(game.moves())), game.position().rules());
        assert_eq!(parsed.record.game_to(parsed.record.end()), game);
        assert_eq!(parsed.notes.contains(&Note::Inferred(rules)), rules != Rules::Oware);
    }
    let told = awale::record::read("CF", Some(Rules::Kalah.into())).next().unwrap().unwrap();
    assert_eq!((told.record.start().variant().rules(), told.notes), (Rules::Kalah, vec![]));
}
