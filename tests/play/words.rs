use awale::play::{Action, Language, Player, Switch};
use awale::rules::{Rules, Side};
use awale::text::{Label, phrasebook};

use crate::Page;

#[test]
fn the_language_is_the_browsers_first_that_the_app_has_else_french() {
    assert_eq!(Language::preferred(["de-DE", "EN-gh", "fr"]), Language::English);
    assert_eq!(Language::preferred(["fr-CI", "en"]), Language::French);
    assert_eq!(Language::preferred(["de", "eng"]), Language::French);
    assert_eq!(Language::preferred(["de", "TR-cy", "en"]), Language::Turkish);
}

#[test]
fn pits_are_named_by_owner_number_and_count() {
    let name =
        |language, rules, owner, seeds| phrasebook(language).pit_name(rules, owner, 3, seeds);
    let north = Player::Friend(Side::North);
    assert_eq!(name(Language::French, Rules::Oware, Player::You, 5), "Votre trou 3, 5 graines");
    assert_eq!(
        name(Language::French, Rules::Kalah, Player::Computer, 0),
        "Trou 3 de l’ordinateur, 0 graine"
    );
    assert_eq!(name(Language::French, Rules::Mangala, north, 1), "Trou 3 de Nord, 1 pierre");
    assert_eq!(name(Language::English, Rules::Oware, Player::You, 0), "Your pit 3, 0 seeds");
    assert_eq!(name(Language::English, Rules::Mangala, north, 1), "North’s pit 3, 1 stone");
    let turkish = |owner, seeds| name(Language::Turkish, Rules::Oware, owner, seeds);
    assert_eq!(turkish(Player::You, 5), "Sizin 3.\u{a0}kuyunuz, 5 taş");
    assert_eq!(turkish(Player::Computer, 0), "Bilgisayarın 3.\u{a0}kuyusu, 0 taş");
    assert_eq!(turkish(north, 1), "Kuzey’in 3.\u{a0}kuyusu, 1 taş");
}

#[test]
fn french_verbs_agree_with_the_player() {
    let mut page = Page::at("rules=mangala&position=0-0-0-0-0-1-3-0-0-0-0-4-20-20-S");
    page.act(Action::ChooseLanguage(Language::French));
    page.play("F");
    assert_eq!(
        page.last_announced(),
        "Vous jouez votre trou 6\u{a0}: 1 pierre, jusqu’au grenier. Fin de la partie. Votre rangée est vide\u{a0}: vous prenez les 7 \
         dernières pierres. Vous gagnez 28 à 20\u{a0}!"
    );
}

#[test]
fn turkish_verbs_and_possessives_agree_with_the_player() {
    for (link, moves, full, brief) in [
        (
            "moves=",
            "Af",
            "Bilgisayar 6.\u{a0}kuyudan 4 taş dağıttı, son taş sizin 4.\u{a0}kuyunuza düştü. Sıra sizde.",
            "Bilgisayar, 6.\u{a0}kuyudan 4.\u{a0}kuyunuza. Sıra sizde.",
        ),
        (
            "position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S&opponent=friend",
            "F",
            "Güney 6.\u{a0}kuyudan 4 taş dağıttı, son taş Kuzey’in 4.\u{a0}kuyusuna düştü. 4 ve 3.\u{a0}kuyulardan \
             5 taş alındı. Skor: Güney 15, Kuzey 10 taş. Sıra Kuzey’de.",
            "Güney, 6.\u{a0}kuyudan karşı 4.\u{a0}kuyuya. 5 taş alındı. Skor: Güney 15, Kuzey 10 taş. Sıra Kuzey’de.",
        ),
        (
            "rules=mangala",
            "D",
            "Siz 4.\u{a0}kuyudan 4 taş dağıttınız, son taş hazineye düştü. Skor: siz 1, bilgisayar 0 taş. \
             Sıra yine sizde.",
            "Siz, 4.\u{a0}kuyudan hazineye. Siz 1, rakip 0 taş. Sıra yine sizde.",
        ),
        (
            "rules=mangala&position=0-0-0-0-0-1-3-0-0-0-0-4-20-20-S",
            "F",
            "Siz 6.\u{a0}kuyudan 1 taş dağıttınız, son taş hazineye düştü. Oyun bitti. Sizin bölgeniz \
             boşaldı: kalan 7 taşı siz aldınız. Siz 28–20 kazandınız!",
            "Siz, 6.\u{a0}kuyudan hazineye. Oyun bitti. Sizin bölgeniz boşaldı: kalan 7 taşı siz aldınız. \
             Siz 28–20 kazandınız!",
        ),
    ] {
        let heard = [false, true].map(|is_brief| {
            let mut page = Page::at(link);
            page.act(Action::ChooseLanguage(Language::Turkish));
            page.act(Action::Turn(Switch::Brief, is_brief));
            page.play(moves);
            page.last_announced().to_string()
        });
        assert_eq!(heard, [full, brief]);
    }
}

/// Voice control finds a button by what it shows.
#[test]
fn a_buttons_whole_name_contains_its_label() {
    for language in Language::ALL {
        let words = |label| phrasebook(language).label(label).to_lowercase();
        for (label, whole) in [
            (Label::Undo, Label::UndoInFull),
            (Label::Redo, Label::RedoInFull),
            (Label::BringBack, Label::GoBackInFull),
        ] {
            assert!(words(whole).contains(&words(label)), "{language:?}, {label:?}");
        }
    }
}

fn guide(language: Language) -> String {
    std::fs::read_to_string(format!("static/guide/{}.html", language.code())).unwrap()
}

#[test]
fn every_language_has_a_guide_with_the_same_parts_and_entries() {
    let tags = |language| -> Vec<String> {
        let tag = |text: &str| text.split_once('>').unwrap().0.trim().into();
        guide(language).split('<').skip(1).map(tag).collect()
    };
    let french = tags(Language::French);
    for part in Rules::ALL.map(Rules::code).into_iter().chain(["help"]) {
        assert!(french.contains(&format!("!-- {part} --")), "{part}");
    }
    for language in Language::ALL {
        assert_eq!(tags(language), french, "{language:?}");
    }
}

/// The prose of a language's guide, and the strings of its folder in `src/text/`.
fn texts(language: Language, folder: &str) -> Vec<String> {
    let guide = guide(language);
    let prose = guide.split('<').filter_map(|it| Some(it.split_once('>')?.1.to_string()));
    let mut texts: Vec<_> = prose.collect();
    let files =
        ["", "school", "study"].map(|it| std::fs::read_dir(format!("src/text/{folder}/{it}")));
    let files = files.into_iter().flat_map(Result::unwrap).map(|file| file.unwrap().path());
    for file in files.filter(|it| it.is_file()) {
        let source = std::fs::read_to_string(file).unwrap();
        texts.extend(source.split('"').skip(1).step_by(2).map(String::from));
    }
    assert!(texts.len() > 400);
    texts
}

#[test]
fn turkish_follows_turkish_typography_and_puts_no_suffix_on_a_number() {
    for text in texts(Language::Turkish, "turkish") {
        let mut pairs = text.chars().zip(text.chars().skip(1));
        let is_right = pairs.all(|pair| {
            !matches!(pair, ('0'..='9', '’') | (' ' | '\u{a0}', ':' | ';' | '?' | '!'))
        });
        assert!(is_right && !text.contains(['\'', '«', '»']), "{text}");
        // Only a side's name, which is never a named argument, takes a suffix.
        assert_eq!(text.matches("}’").count(), text.matches("{}’").count(), "{text}");
    }
}

#[test]
fn french_follows_french_typography() {
    for text in texts(Language::French, "french") {
        let mut pairs = text.chars().zip(text.chars().skip(1));
        let spaced = pairs.all(|(a, b)| match (a, b) {
            (_, ':' | ';' | '?' | '!' | '»') => a == '\u{a0}',
            ('«', _) => b == '\u{a0}',
            _ => true,
        });
        assert!(spaced && !text.contains(['\'', '“', '”']), "{text}");
    }
}
