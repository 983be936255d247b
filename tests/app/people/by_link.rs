use awale::model::board::Action::Press;
use awale::model::game::{LinkError, LinkTurn, Opponent, StaleLink, Starter};
use awale::model::play::Action;
use awale::model::{self, GameSource, Notice, Route, library};
use awale::rules::{KalahSeeds, Side, Variant};

use super::{ada_and_bo, start};
use crate::harness::{Page, pit};
use crate::random;

fn ada() -> Page {
    ada_and_bo(Opponent::Link, |it| it.variant = Variant::Kalah(KalahSeeds::default()))
}

fn send(page: &mut Page) -> String {
    page.act(Action::SendTurn);
    page.last_shared()
}

fn open(page: &mut Page, link: &str) {
    page.visit(link);
    page.watch();
}

/// Returns the two devices, and the link of each turn so far: Ada's `CF`, then Bo's `a`.
fn after_a_turn_each() -> (Page, Page, [String; 2]) {
    let (mut ada, mut bo) = (ada(), Page::first_visit());
    ada.play("CF");
    let first = send(&mut ada);
    assert_eq!(ada.last_announced(), "Waiting for Bo.");
    open(&mut bo, &first);
    bo.play("a");
    let second = send(&mut bo);
    open(&mut ada, &second);
    (ada, bo, [first, second])
}

#[test]
fn whole_games_are_played_by_link_and_a_rematch_swaps_who_starts() {
    for (seed, variant) in
        (0..).zip([Variant::Oware, Variant::Mangala, Variant::Avalanche(KalahSeeds::default())])
    {
        let mut rng = random::rng(seed);
        let is_random = variant.kalah_seeds().is_some();
        let ada = ada_and_bo(Opponent::Link, |it| {
            (it.variant, it.has_random_start) = (variant, is_random)
        });
        let [mut mover, mut waiter] = [ada, Page::first_visit()];
        while !mover.round().is_over() {
            while mover.round().link_turn() == Some(LinkTurn::Yours) {
                let pit = random::random_move(mover.round().position(), &mut rng).unwrap();
                mover.play(&pit.to_string());
            }
            open(&mut waiter, &send(&mut mover));
            assert_eq!((waiter.board().game(), waiter.question()), (mover.round().game(), None));
            assert_ne!(waiter.round().seating(), mover.round().seating());
            (mover, waiter) = (waiter.reloaded(), mover);
        }
        let rows = [&mover, &waiter].map(|it| it.tally().rows().next().unwrap());
        assert_eq!(
            (rows[0].wins, rows[0].draws, mover.tally().games()),
            (rows[1].losses, rows[1].draws, 1)
        );
        assert_ne!(rows[0].names, rows[1].names);

        // Both ask for the rematch, and it is one game.
        [&mut mover, &mut waiter].into_iter().for_each(|it| it.act(Action::Rematch));
        assert_eq!(mover.round().game(), waiter.round().game());
        assert_eq!(mover.round().position().turn(), Side::North);
        assert_eq!(mover.round().id().serial, waiter.round().id().serial);
    }
}

#[test]
fn the_friends_whole_turn_is_sown_and_then_the_game_waits() {
    let (mut ada, mut bo) = (ada(), Page::first_visit());
    ada.play("C");
    ada.act(Action::SendTurn);
    assert!(ada.platform().shared.borrow().is_empty());
    ada.play("F");
    assert_eq!(ada.last_announced(), "Now send the link.");
    let link = send(&mut ada);
    assert_eq!(ada.platform().share_note.take().unwrap(), "4-seed Kalah: your turn!");
    assert!(link.ends_with("&rules=kalah&moves=CF&south=Ada&north=Bo&opponent=link"), "{link}");
    assert!(ada.status_line().ends_with("Waiting for Bo."));

    bo.visit(&link);
    assert_eq!((bo.moves().as_str(), bo.board().game().moves().len()), ("CF", 1));
    bo.watch();
    assert!(
        bo.announced[1].starts_with("Ada plays pit 3") && bo.announced[2].ends_with("Your turn.")
    );
    for page in [&mut ada, &mut bo] {
        page.on_board(Press(pit('A')));
        page.act(Action::Hint);
        page.visit(&Route::Analysis(GameSource::Current).to_string());
        assert_eq!(
            (page.moves().as_str(), page.question(), page.route()),
            ("CF", None, Route::Games)
        );
    }
}

#[test]
fn a_turn_is_taken_back_until_it_is_sent_and_can_be_sent_again() {
    let (mut ada, ..) = after_a_turn_each();
    assert!(!ada.round().can_undo());
    ada.play("A");
    ada.act(Action::SendTurn);
    ada.act(Action::RecallTurn);
    ada.act(Action::Undo);
    ada.play("B");
    let link = send(&mut ada);
    ada.act(Action::Undo);
    assert_eq!((ada.moves().as_str(), send(&mut ada)), ("CFaB", link));
    ada.act(Action::RecallTurn);
    assert_eq!(ada.round().link_turn(), Some(LinkTurn::Theirs));
}

#[test]
fn a_link_that_is_old_opened_twice_or_ones_own_changes_nothing_and_says_so() {
    let (mut ada, mut bo, [first, second]) = after_a_turn_each();
    let check = |page: &mut Page, link: &str, why| {
        let before = page.profile().clone();
        open(page, link);
        assert_eq!(
            (page.profile(), page.app().notices()),
            (&before, &[Notice::StaleLink(why)][..])
        );
    };
    check(&mut ada, &first, StaleLink::Own);
    check(&mut ada, &second, StaleLink::OpenedBefore);
    check(&mut bo, &second, StaleLink::Own);
    check(&mut bo, &first, StaleLink::Old);
}

#[test]
fn another_history_is_taken_only_when_asked_and_the_kept_one_stays() {
    // The last link only goes further, so there is nothing else to keep.
    for (moves, ply, kept) in [("CFb", 3, "CFa"), ("CEa", 2, "CFa"), ("CFaAb", 4, "")] {
        let (mut ada, _, [_, second]) = after_a_turn_each();
        let before = ada.profile().clone();
        open(&mut ada, &second.replace("CFa", moves));
        let [Notice::OtherHistory { link, ply: found }] = ada.app().notices() else {
            panic!("{moves}")
        };
        assert_eq!((ada.profile(), *found), (&before, ply));
        ada.act(model::Action::OverruleGame(link.clone()));
        assert_eq!((ada.moves().as_str(), ada.app().notices()), (moves, &[][..]));
        assert_eq!(
            (ada.round().seating(), ada.kept_moves().concat()),
            (before.round().seating(), kept.into())
        );
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_and_one_that_is_only_dressed_up_opens() {
    let (_, _, [link, _]) = after_a_turn_each();
    for end in "game=".len()..link.len() {
        let page = Page::load(Default::default(), &link[..end]);
        assert_eq!(
            page.app().notices(),
            [Notice::BadLink(LinkError::CutShort)],
            "{}",
            &link[..end]
        );
        assert!(page.profile().is_blank());
    }
    for dressed in [format!("{link})."), link.replace('&', "&amp;")] {
        assert_eq!(Page::at(&dressed).moves(), "CF");
    }
    let mut page = Page::first_visit();
    for (mangled, cause) in [
        (link.to_lowercase().replace("cf", "cF"), "move 2, “F”, is illegal"),
        ("opponent=link&game=a-b".into(), "is not 1 to 32 letters and digits"),
        ("opponent=link".into(), "cut short"),
    ] {
        page.visit(&mangled);
        assert!(page.last_announced().contains(cause), "{}", page.last_announced());
    }
}

#[test]
fn a_whole_message_can_be_pasted_on_the_board_or_in_the_import() {
    let (_, _, [link, _]) = after_a_turn_each();
    let message = format!("4-seed Kalah: your turn!\nhttps://example.org/awale/#{link}\n");
    let mut pages = [Page::first_visit(), Page::first_visit()];
    pages[0].act(model::Action::OpenPasted("Hello".into()));
    assert_eq!(pages[0].app().notices(), [Notice::BadLink(LinkError::Missing)]);
    pages[0].act(model::Action::OpenPasted(message.clone()));
    pages[1].import(&message);
    for page in pages {
        assert_eq!((page.route(), page.moves().as_str()), (Route::Play, "CF"));
        assert_eq!(page.round().link_turn(), Some(LinkTurn::Yours));
    }
}

#[test]
fn many_games_go_on_at_once_and_a_link_finds_one_that_has_been_filed() {
    let (mut ada, _, [_, second]) = after_a_turn_each();
    ada.play("A");
    send(&mut ada);
    for game in 0..12 {
        open(&mut ada, &format!("rules=oware&moves=F&opponent=link&game=g{game}&south=Cy"));
    }
    ada.play("a");
    let mut ada = ada.reloaded();
    ada.act(Route::Games);
    let count = |words: &str| ada.listed().iter().filter(|it| it.contains(words)).count();
    assert_eq!(
        [count(": Your turn"), count("Link to send"), count("Your friend’s turn")],
        [11, 1, 1]
    );

    let mut ada = ada.reloaded();
    open(&mut ada, &second.replace("CFa", "CFaAd"));
    assert_eq!(
        (ada.moves().as_str(), ada.round().seating().person()),
        ("CFaAd", Some(Side::South))
    );
    assert_eq!(ada.all_moves().len(), 13);
}

#[test]
fn a_resignation_is_sent_and_stands_even_if_it_crosses_a_move() {
    let (mut ada, mut bo, _) = after_a_turn_each();
    ada.play("A");
    let crossing = send(&mut ada);
    bo.act(Action::Resign(Side::North));
    let link = send(&mut bo);
    open(&mut bo, &crossing);
    assert_eq!(bo.app().notices(), [Notice::StaleLink(StaleLink::Old)]);
    for page in [&mut ada, &mut Page::first_visit()] {
        open(page, &link);
        assert!(
            page.last_announced().ends_with("You win! Bo resigned."),
            "{}",
            page.last_announced()
        );
        assert_eq!(page.round().link_turn(), None);
    }
    assert_eq!(ada.results(), ["Kalah by link: Bo: 1 win, 0 losses, 0 draws"]);
    ada.act(Route::Analysis(GameSource::Current));
    assert_eq!(ada.analysed_moves(), "CFaA");
}

#[test]
fn a_friend_who_is_to_start_gets_an_invitation_and_an_unused_game_is_not_kept() {
    let mut ada = ada();
    start(&mut ada, |it| it.starter = Starter::Far);
    assert_eq!(
        (ada.round().link_turn(), ada.profile().set_aside().len()),
        (Some(LinkTurn::ToSend), 0)
    );
    let mut bo = Page::at(&send(&mut ada));
    bo.visit("rules=oware");
    assert_eq!(bo.profile().opponent(), Opponent::Friend);
    bo.bring_back(0);
    bo.play("a");
    open(&mut ada, &send(&mut bo));
    assert_eq!((ada.moves().as_str(), ada.round().link_turn()), ("a", Some(LinkTurn::Yours)));
}

#[test]
fn an_ending_has_no_analysis_until_it_is_sent_and_only_its_author_sends_it() {
    let (mut ada, mut bo, _) = after_a_turn_each();
    ada.act(Action::Resign(Side::South));
    assert!(ada.profile().forbids_analysis(ada.round()));
    open(&mut bo, &send(&mut ada));
    for page in [&ada, &bo] {
        assert!(!page.profile().forbids_analysis(page.round()));
    }
    assert_eq!([&ada, &bo].map(|it| it.round().can_send_turn()), [true, false]);
    bo.act(Action::Share);
    assert_eq!(bo.last_shared(), "rules=kalah&moves=CFa&resigned=S&opponent=friend");
}

#[test]
fn a_backup_brings_what_was_sent_from_another_device_but_never_the_friends_seat() {
    let (mut ada, mut bo, [_, second]) = after_a_turn_each();
    let mut phone = Page::first_visit();
    open(&mut phone, &second);
    phone.act(Action::Resign(Side::South));
    open(&mut bo, &send(&mut phone));
    ada.import_backup(&phone.export_backup());
    assert_eq!(ada.round().game(), phone.round().game());
    let before = (ada.round().clone(), ada.results());
    ada.import_backup(&bo.export_backup());
    assert_eq!((ada.round().clone(), ada.results()), before);
}

#[test]
fn a_game_that_is_deleted_and_opened_again_counts_once() {
    let (mut ada, mut bo, _) = after_a_turn_each();
    bo.act(Action::Resign(Side::North));
    let link = send(&mut bo);
    open(&mut ada, &link);
    let id = ada.round().id();
    ada.act(Route::Games);
    ada.act(library::Action::Delete(vec![id]));
    open(&mut ada, &link);
    assert_eq!((ada.moves().as_str(), ada.tally().games()), ("CFa", 1));
}

#[test]
fn a_reply_that_takes_the_place_of_an_untouched_game_leaves_nothing_to_go_back_to() {
    let (mut ada, mut bo) = (ada(), Page::first_visit());
    ada.play("CF");
    open(&mut bo, &send(&mut ada));
    bo.play("a");
    start(&mut ada, |it| it.opponent = Opponent::Friend);
    open(&mut ada, &send(&mut bo));
    assert!(!ada.app().play().can_restore_left_game(ada.profile()));
}
