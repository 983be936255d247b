//! Checks, by Unicode's own algorithm, that a user's text never reorders the words around it.

use awale::model::Message;
use awale::model::game::{Seating, Summary};
use awale::model::store::Language;
use awale::record::{Cause, RecordError};
use awale::rules::Rules;
use awale::text::{Text, tr};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};

use crate::texts;

/// The user's texts are made of these, none of which the sentences around them have.
const ALPHABET: &str = "אم٣ж7\n\u{2029}\u{200f}\u{61c}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}";

fn sentences(text: &Text, [south, north, event, date, result]: [String; 5]) -> Vec<String> {
    let error = RecordError::At { line: 3, cause: Cause::NotAMove(south.clone()) };
    let messages = [Message::BadRecord(error), Message::Comment(north.clone())];
    let (players, facts) = text.summary(&Summary {
        variant: Rules::Oware.into(),
        seating: Seating::Friends,
        names: [Some(south), Some(north)],
        event: Some(event),
        date: Some(date),
        plies: 12,
        scores: [0, 0],
        outcome: None,
        stop: None,
        is_decided_by_scores: true,
        link_turn: None,
        stated_result: Some(result),
    });
    let [error, comment] = messages.map(|it| text.message(Rules::Oware, &it));
    vec![players, facts, error, format!("{comment} 2 variations.")]
}

#[test]
fn the_apps_own_words_stay_left_to_right_whatever_they_quote() {
    let (mut rng, alphabet) = (SmallRng::seed_from_u64(1), Vec::from_iter(ALPHABET.chars()));
    for text in Language::ALL.map(texts::text) {
        for _ in 0..500 {
            let typed = std::array::from_fn(|_| {
                (0..rng.random_range(1..6)).map(|_| alphabet.choose(&mut rng).unwrap()).collect()
            });
            for sentence in sentences(&text, typed) {
                let levels = BidiInfo::new(&sentence, Some(Level::ltr())).levels;
                let mut own =
                    sentence.char_indices().filter(|it| it.1.is_ascii_graphic() && it.1 != '7');
                assert!(own.all(|(at, _)| levels[at] == Level::ltr()), "{sentence:?}");
            }
        }
    }
}

#[test]
fn only_a_text_that_needs_it_gets_the_invisible_marks() {
    let typed = ["محمد", "Zoé", "גביע 2", "12/13", "1-0"].map(String::from);
    assert_eq!(
        sentences(&texts::text(texts::language("en")), typed)[..2],
        [
            "\u{2068}محمد\u{2069} (South) against Zoé (North)",
            "Recorded as 1-0, Oware, \u{2068}גביע 2\u{2069}, 12/13, 12 moves."
        ]
    );
}

#[test]
fn every_right_to_left_character_is_isolated() {
    let text = Text::parse(Language::DEFAULT, "quote = { $text }".into()).unwrap();
    let is_rtl =
        |it: &char| matches!(bidi_class(*it), BidiClass::R | BidiClass::AL | BidiClass::AN);
    for character in ('\0'..=char::MAX).filter(is_rtl) {
        let quoted = tr!(text, "quote", text = character.to_string());
        assert_eq!(quoted, format!("\u{2068}{character}\u{2069}"));
    }
}
