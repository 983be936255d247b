use awale::model::board::Seeds;
use awale::model::play::Action;
use awale::rules::{Pit, Place, Rules, Side};

use crate::harness::{Page, pit};

#[test]
fn a_seed_keeps_its_place_until_its_pit_is_emptied() {
    for rules in Rules::ALL {
        let mut page = Page::at(&format!("rules={}&opponent=friend", rules.code()));
        let mut before = page.board().seeds().clone();
        while let Some(next) = Pit::all().find(|&pit| page.board().can_play(pit)) {
            for frame in page.sow(next.letter()) {
                for place in Seeds::places() {
                    let now = frame.seeds.lying(place);
                    assert!(now.starts_with(before.lying(place)) || frame.at == place);
                }
                before = frame.seeds;
            }
        }
        assert!(page.board().outcome().is_some());
    }
}

#[test]
fn a_seed_is_counted_once_it_has_landed() {
    let counts = |seeds: &Seeds| ['E', 'F', 'a'].map(|it| seeds.lying(Place::Pit(pit(it))).len());
    let frames = Page::at("opponent=friend").sow('E');
    let seen: Vec<_> = frames.iter().map(|frame| counts(&frame.seeds)).collect();
    assert_eq!(seen[..4], [[0, 4, 4], [0, 4, 4], [0, 5, 4], [0, 5, 5]]);
}

#[test]
fn captured_seeds_travel_to_their_owner() {
    let mut page = Page::at("position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S");
    let victims = page.board().seeds().lying(Place::Pit(pit('c'))).to_vec();
    let falling = page.sow('F').pop().unwrap().seeds.falling().to_vec();
    let basket = Place::Store(Side::South);
    assert!(falling.iter().map(|it| (it.to, it.rank)).eq((12..15).map(|rank| (basket, rank))));
    assert_eq!(page.board().seeds().lying(basket)[12..14], victims);
}

#[test]
fn undo_redo_and_a_reload_find_each_seed_where_it_was() {
    let mut page = Page::at("rules=kalah&opponent=friend");
    page.play("CFb");
    let earlier = page.board().seeds().clone();
    page.play("a");
    let later = page.board().seeds().clone();
    assert_ne!(earlier, later);
    page.act(Action::Undo);
    assert_eq!(*page.board().seeds(), earlier);
    page.act(Action::Redo);
    assert_eq!(*page.board().seeds(), later);
    assert_eq!(*page.reloaded().board().seeds(), later);
}
