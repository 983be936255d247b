use awale::play::{Action, Language, Player};
use awale::rules::{Rules, Side};
use awale::text::phrasebook;

use crate::Page;

#[test]
fn the_language_is_the_browsers_first_that_the_app_has_else_french() {
    assert_eq!(Language::preferred(["de-DE", "EN-gh", "fr"]), Language::English);
    assert_eq!(Language::preferred(["fr-CI", "en"]), Language::French);
    assert_eq!(Language::preferred(["de", "eng"]), Language::French);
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

#[test]
fn french_follows_french_typography() {
    let guide = guide(Language::French);
    let prose = guide.split('<').filter_map(|it| Some(it.split_once('>')?.1.to_string()));
    let mut texts: Vec<_> = prose.collect();
    let files = ["src/text/french", "src/text/french/study"].map(std::fs::read_dir);
    let files = files.into_iter().flat_map(Result::unwrap).map(|file| file.unwrap().path());
    for file in files.filter(|it| it.is_file()) {
        let source = std::fs::read_to_string(file).unwrap();
        texts.extend(source.split('"').skip(1).step_by(2).map(String::from));
    }
    assert!(texts.len() > 400);
    for text in texts {
        let mut pairs = text.chars().zip(text.chars().skip(1));
        let spaced = pairs.all(|(a, b)| match (a, b) {
            (_, ':' | ';' | '?' | '!' | '»') => a == '\u{a0}',
            ('«', _) => b == '\u{a0}',
            _ => true,
        });
        assert!(spaced && !text.contains(['\'', '“', '”']), "{text}");
    }
}
