use awale::model::store::Language;
use awale::rules::{RuleSet, Rules};
use awale::school::{LessonGoal, lessons};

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
    for part in Rules::ALL.map(Rules::code).into_iter().chain(["avalanche", "legend", "help"]) {
        assert!(expected.contains(&format!("!-- {part} --")), "{part}");
    }
    for language in Language::ALL {
        assert_eq!(tags(language), expected, "{}", language.code());
    }
}

#[test]
fn each_lesson_that_teaches_a_rule_has_that_rule_in_the_guide() {
    let guide = guide(Language::DEFAULT);
    let names = guide.split("<!-- ").filter_map(|section| Some(section.split_once(" -->")?.0));
    let is_tactic = |goal| matches!(goal, LessonGoal::Guard | LessonGoal::PlayAgainTwice);
    let courses = [RuleSet::Oware, RuleSet::Kalah, RuleSet::Avalanche, RuleSet::Mangala];
    let rules = courses.into_iter().flat_map(lessons).filter(|it| !is_tactic(it.goal));
    let (others, usual): (Vec<_>, Vec<_>) =
        names.filter(|name| name.contains('/')).partition(|name| name.contains(" for "));
    assert_eq!(usual, Vec::from_iter(rules.map(|lesson| lesson.id)));
    assert_eq!(others, ["oware/ending for oware-tournament", "kalah/capture for kalah-empty"]);
}
