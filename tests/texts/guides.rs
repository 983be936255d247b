use awale::model::store::Language;
use awale::rules::Rules;

use crate::texts;

pub fn guide(language: Language) -> String {
    std::fs::read_to_string(texts::folder(language).join("guide.html")).unwrap()
}

#[test]
fn every_language_has_a_guide_with_the_same_parts_and_entries() {
    let tags = |language| -> Vec<String> {
        let tag = |text: &str| text.split_once('>').unwrap().0.trim().into();
        guide(language).split('<').skip(1).map(tag).collect()
    };
    let expected = tags(Language::DEFAULT);
    for part in Rules::ALL.map(Rules::code).into_iter().chain(["help"]) {
        assert!(expected.contains(&format!("!-- {part} --")), "{part}");
    }
    for language in Language::ALL {
        assert_eq!(tags(language), expected, "{}", language.code());
    }
}
