use awale::model::SettingsAction;
use awale::model::play::Action;
use awale::model::store::Switch;

use crate::harness::Page;

/// What is announced last: in full and briefly, in English and then in French.
#[track_caller]
fn check(link: &str, moves: &str, expected: [&str; 4]) {
    let settings = ["en", "fr"].map(|it| [(it, false), (it, true)]);
    let heard = settings.as_flattened().iter().map(|&(language, brief)| {
        let mut page = Page::at(link);
        page.choose_language(language);
        page.act(SettingsAction::Set(Switch::Brief, brief));
        page.play(moves);
        page.last_announced().replace('\u{a0}', " ")
    });
    assert_eq!(heard.collect::<Vec<_>>(), expected);
}

#[test]
fn a_quiet_ply_leaves_out_the_score() {
    check(
        "moves=",
        "A",
        [
            "You play pit 1: 4 seeds, ending in your pit 5. The computer’s turn.",
            "You, 1, into own 5. Computer’s turn.",
            "Vous jouez votre trou 1 : 4 graines, jusqu’à votre trou 5. Au tour de l’ordinateur.",
            "Vous, 1 vers 5. À l’ordinateur.",
        ],
    );
    check(
        "moves=",
        "Af",
        [
            "The computer plays pit 6: 4 seeds, ending in your pit 4. Your turn.",
            "Computer, 6, into your 4. Your turn.",
            "L’ordinateur joue son trou 6 : 4 graines, jusqu’à votre trou 4. À vous de jouer.",
            "Ordinateur, 6 vers votre 4. À vous.",
        ],
    );
}

#[test]
fn a_capture_says_which_pits_it_emptied() {
    check(
        "position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S&opponent=friend",
        "F",
        [
            "South plays pit 6: 4 seeds, ending in North’s pit 4. 5 seeds captured, from pits 4 and 3. \
             Score: South 15, North 10. North’s turn.",
            "South, 6, into their 4. Took 5. Score: South 15, North 10. North’s turn.",
            "Sud joue son trou 6 : 4 graines, jusqu’au trou 4 adverse. Prise de 5 graines, aux trous \
             4 et 3. Score : Sud 15, Nord 10. À Nord de jouer.",
            "Sud, 6 vers 4 adverse. Prise de 5. Score : Sud 15, Nord 10. À Nord.",
        ],
    );
    check(
        "rules=kalah&position=4-4-4-4-9-1-1-0-4-4-4-4-3-2-N",
        "a",
        [
            "You play pit 1: 1 seed, ending in your pit 2. 10 seeds captured, with the facing pit. \
             Score: you 12, the computer 3. The computer’s turn.",
            "You, 1, into own 2. Took 10. Score 12 to 3. Computer’s turn.",
            "Vous jouez votre trou 1 : 1 graine, jusqu’à votre trou 2. Prise de 10 graines, avec le \
             trou d’en face. Score : vous 12, l’ordinateur 3. Au tour de l’ordinateur.",
            "Vous, 1 vers 2. Prise de 10. Score 12 à 3. À l’ordinateur.",
        ],
    );
}

#[test]
fn an_extra_turn_says_who_plays_again() {
    check(
        "rules=mangala",
        "D",
        [
            "You play pit 4: 4 stones, ending in the store. Score: you 1, the computer 0. \
             You play again.",
            "You, 4, into store. Score 1 to 0. You play again.",
            "Vous jouez votre trou 4 : 4 pierres, jusqu’au grenier. Score : vous 1, l’ordinateur 0. \
             Vous rejouez.",
            "Vous, 4 vers grenier. Score 1 à 0. Vous rejouez.",
        ],
    );
}

#[test]
fn a_grand_slam_says_why_it_takes_nothing() {
    check(
        "position=3-0-0-0-0-2-1-2-0-0-0-0-20-20-S",
        "F",
        [
            "You play pit 6: 2 seeds, ending in the computer’s pit 2. Grand slam: it would take \
             everything, so it takes nothing. The computer’s turn.",
            "You, 6, into their 2. Grand slam, no capture. Computer’s turn.",
            "Vous jouez votre trou 6 : 2 graines, jusqu’au trou 2 adverse. Grand chelem : ce coup \
             prendrait tout, il ne prend donc rien. Au tour de l’ordinateur.",
            "Vous, 6 vers 2 adverse. Grand chelem, sans prise. À l’ordinateur.",
        ],
    );
}

#[test]
fn the_last_ply_gives_the_score_once_in_its_result() {
    check(
        "position=6-0-0-0-0-1-1-0-0-0-0-7-23-10-S",
        "F",
        [
            "You play pit 6: 1 seed, ending in the computer’s pit 1. 2 seeds captured. You win 25 \
             to 10, well done! You took over half the seeds.",
            "You, 6, into their 1. Took 2. You win 25 to 10, well done! Game over.",
            "Vous jouez votre trou 6 : 1 graine, jusqu’au trou 1 adverse. Prise de 2 graines. Vous \
             gagnez 25 à 10, bravo ! Vous avez pris plus de la moitié des graines.",
            "Vous, 6 vers 1 adverse. Prise de 2. Vous gagnez 25 à 10, bravo ! Fin de la partie.",
        ],
    );
}

#[test]
fn warnings_are_spoken_to_a_person_and_not_to_the_computer() {
    let mut page = Page::at("position=1-0-0-0-0-4-0-0-0-0-0-1-21-21-S-90");
    page.play("A");
    assert!(page.last_announced().ends_with("pit 2. The computer’s turn."));
    page.play("f");
    assert!(page.last_announced().ends_with(
        "Your turn. You must feed the other side by sowing into its empty row. Without a capture, \
         the game ends in 8 moves."
    ));
}

#[test]
fn each_ply_of_a_chain_of_extra_turns_has_its_own_message() {
    let mut page = Page::at("rules=kalah&position=1-0-4-4-4-4-4-4-4-4-9-1-2-3-S");
    page.act(SettingsAction::Set(Switch::Brief, true));
    page.play("Afcfb");
    assert_eq!(
        page.announced[2..],
        [
            "Computer, 6, into store. Score 12 to 4. It plays again.",
            "Computer, 3, into store. Score 12 to 5. It plays again.",
            "Computer, 6, into store. Score 12 to 6. It plays again.",
            "Computer, 2, into own 6. Your turn.",
        ]
    );
}

#[test]
fn undo_names_the_ply_and_the_score_and_redo_tells_what_it_replays() {
    let mut page = Page::at("rules=kalah");
    page.act(SettingsAction::Set(Switch::Brief, true));
    page.play("Da");
    page.act(Action::Undo);
    assert_eq!(page.last_announced(), "Move undone (pit 4). Score 0 to 0. Your turn.");
    page.act(Action::Redo);
    assert_eq!(
        page.last_announced(),
        "Move redone. You, 4, into their 1. Computer, 1, into own 6. Score 1 to 0. Your turn."
    );
}
