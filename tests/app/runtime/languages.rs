//! The texts of a language are fetched when it is chosen.

use awale::model::{Action, Notice, SettingsAction, backup};
use awale::runtime::{Event, Timer};

use crate::harness::Page;
use crate::texts;

fn choose(page: &mut Page, code: &str) {
    page.act(SettingsAction::ChooseLanguage(texts::language(code)));
}

fn answer_fetch(page: &mut Page, code: &str) {
    let language = texts::language(code);
    page.send(Event::TextsFetched(language, Some(texts::source(language))));
}

#[test]
fn the_old_texts_serve_until_the_new_ones_arrive() {
    let mut page = Page::first_visit();
    choose(&mut page, "fr");
    page.fire(Timer::Texts);
    page.play("A");
    assert!(page.last_announced().starts_with("You play pit 1"));
    page.deliver_texts();
    page.play("a");
    assert!(page.last_announced().starts_with("L’ordinateur joue"));
}

#[test]
fn texts_that_come_after_another_choice_are_dropped() {
    let mut page = Page::first_visit();
    choose(&mut page, "fr");
    choose(&mut page, "tr");
    assert_eq!(page.platform().text_fetches.take(), ["fr", "tr"].map(texts::language));
    answer_fetch(&mut page, "tr");
    answer_fetch(&mut page, "fr");
    page.send(Event::TextsFetched(texts::language("fr"), None));
    assert_eq!((page.text().language().code(), page.app().notices()), ("tr", &[][..]));
}

#[test]
fn texts_that_fail_are_reported_and_fetched_again_on_request() {
    for source in [None, Some("<!doctype html>".to_string())] {
        let mut page = Page::first_visit();
        choose(&mut page, "fr");
        let language = page.platform().text_fetches.take()[0];
        page.send(Event::TextsFetched(language, source));
        assert_eq!(page.app().notices(), [Notice::LanguageFailed]);
        assert_eq!(page.text().language().code(), "en");
        assert_eq!(page.last_announced(), page.text().notice(&Notice::LanguageFailed));

        page.act(Action::CloseNotice(Notice::LanguageFailed));
        page.deliver_texts();
        assert_eq!((page.text().language().code(), page.app().notices()), ("fr", &[][..]));
    }
}

#[test]
fn a_reload_starts_in_the_chosen_language_with_no_further_fetch() {
    let mut page = Page::first_visit();
    choose(&mut page, "tr");
    let page = page.reloaded();
    assert_eq!(page.text().language().code(), "tr");
    assert_eq!(page.platform().text_fetches.take(), []);
}

#[test]
fn what_is_said_as_the_language_changes_waits_for_its_texts_but_not_for_ever() {
    for (do_texts_arrive, expected) in
        [(true, "Everything has been erased."), (false, "Tout est effacé.")]
    {
        let mut page = Page::first_visit();
        page.choose_language("fr");
        page.act(backup::Action::AskToErase);
        page.act(backup::Action::Erase);
        assert!(page.announced.is_empty(), "{:?}", page.announced);
        if do_texts_arrive {
            page.deliver_texts();
        } else {
            page.fire(Timer::Texts);
        }
        assert_eq!(page.announced[0], expected);
    }
}
