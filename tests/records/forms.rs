//! Checks that random games of all three rules are read back from each way of writing moves, and
//! that no dressing makes the reader drop a move.

use awale::record::{self, Cause, Note, RecordError};
use awale::rules::{Event, Game, Pit, Place, RuleSet, Rules, Side, letters};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::random::{Rng, random_games, rng};
use crate::{moves, read, read_all};

/// The ways to write one ply. Those from `OneToSix` on are figures.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Form {
    Letters,
    Screen,
    TurkishScreen,
    PlayStrategy,
    Capitals,
    SmallLetters,
    OneToSix,
    ZeroToFive,
    OneToTwelve,
    WithStores,
}
use Form::*;

const NUMBERINGS: [Form; 4] = [OneToSix, ZeroToFive, OneToTwelve, WithStores];
const LETTERED: [Form; 6] = [Letters, Screen, TurkishScreen, PlayStrategy, Capitals, SmallLetters];

fn square(pit: Pit) -> &'static str {
    ["a1 b1 c1 d1 e1 f1", "f2 e2 d2 c2 b2 a2"][pit.side() as usize]
        .split(' ')
        .nth(usize::from(pit.number() - 1))
        .unwrap()
}

fn write_ply(form: Form, position: &awale::rules::Position, pit: Pit) -> String {
    let (north, number) = (u8::from(pit.side() == Side::North), pit.number());
    match form {
        Letters => pit.to_string(),
        Screen => format!("{}{number}", ["S", "N"][usize::from(north)]),
        TurkishScreen => format!("{}{number}", ["G", "K"][usize::from(north)]),
        PlayStrategy => {
            let mut last = pit;
            let watch = |event| {
                if let Event::Drop(Place::Pit(pit)) = event {
                    last = pit
                }
            };
            position.play_with_events(pit, watch).unwrap();
            format!("{}{}", square(pit), square(last))
        }
        Capitals => pit.to_string().to_uppercase(),
        SmallLetters => pit.to_string().to_lowercase(),
        OneToSix => number.to_string(),
        ZeroToFive => (number - 1).to_string(),
        OneToTwelve => (number + 6 * north).to_string(),
        WithStores => (number + 7 * north).to_string(),
    }
}

fn write_plies(form: Form, game: &Game) -> Vec<String> {
    game.positions().iter().zip(game.moves()).map(|(at, &pit)| write_ply(form, at, pit)).collect()
}

/// Returns the game that these plies make in a form, if they are legal.
fn play(form: Form, plies: &[String], rules: RuleSet) -> Option<Game> {
    Side::BOTH.into_iter().find_map(|side| {
        let shows_side = matches!(form, Letters | OneToTwelve | WithStores);
        let mut game = Game::new(awale::rules::Setup::opening(rules.into(), side));
        for ply in plies {
            let at = *game.position();
            game.play(at.legal_moves().find(|&pit| write_ply(form, &at, pit) == *ply)?).ok()?;
        }
        (shows_side || side == Side::South).then_some(game)
    })
}

fn layouts(form: Form, plies: &[String]) -> Vec<String> {
    let pairs = |within: &str, number: &str, between: &str| {
        let pair = |(index, pair): (usize, &[String])| {
            number.replace('#', &(index + 1).to_string()) + &pair.join(within)
        };
        plies.chunks(2).enumerate().map(pair).collect::<Vec<_>>().join(between)
    };
    let mut all = vec![
        plies.join(" "),
        plies.join(", ") + ".",
        pairs(" ", "#. ", " ") + " *",
        pairs(" ", "#.", "\r\n") + "\r\n0-1",
        pairs("\t", "#) ", "\n"),
        pairs(" {[%clk 0:14:58]} ", "#. ", " "),
        plies.join("\n"),
    ];
    if form >= OneToSix {
        all.extend([pairs("-", "#. ", "\n") + " 1-0", plies.join("-"), pairs(" ", "#) ", " ")]);
    }
    all
}

/// Returns games from the usual start, whole and cut short.
fn games(count: u64, rng: &mut Rng) -> Vec<Game> {
    let usual = random_games(count).filter(|game| game.start().variant().seeds_per_pit() == 4);
    let cut = |mut game: Game| {
        let length = *[3, 4, 5, 8, 13, 24, 60, 999].choose(rng).unwrap();
        while game.moves().len() > length {
            game.undo();
        }
        game
    };
    usual.map(cut).collect()
}

fn tags(game: &Game) -> String {
    format!("[Variant \"{}\"]\n[South \"Zoé\"]\n\n", game.position().rule_set().code())
}

fn main_lines(text: &str, rules: Option<RuleSet>) -> Result<Vec<Game>, RecordError> {
    record::read(text, rules).map(|it| it.map(|it| it.record.game_to(it.record.end()))).collect()
}

#[test]
fn a_form_in_letters_gives_the_same_game_unless_it_is_legal_as_written() {
    for game in games(40, &mut rng(6)) {
        for form in LETTERED {
            let plies = write_plies(form, &game);
            let expected =
                play(Letters, &plies, game.position().rule_set()).unwrap_or(game.clone());
            for text in layouts(form, &plies) {
                assert_eq!(
                    main_lines(&(tags(&game) + &text), None),
                    Ok(vec![expected.clone()]),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn pit_numbers_give_the_same_game_exactly_when_the_legal_numberings_agree() {
    let (mut taken, mut ambiguous) = (0, 0);
    for game in games(40, &mut rng(7)) {
        for form in NUMBERINGS {
            let (plies, rules) = (write_plies(form, &game), game.position().rule_set());
            let agree =
                NUMBERINGS.iter().filter_map(|&it| play(it, &plies, rules)).all(|it| it == game);
            for text in layouts(form, &plies) {
                for found in
                    [main_lines(&(tags(&game) + &text), None), main_lines(&text, Some(rules))]
                {
                    match found {
                        Ok(games) if agree && games == [game.clone()] => taken += 1,
                        Err(RecordError::At { cause: Cause::AmbiguousNumbering(..), .. })
                            if !agree =>
                        {
                            ambiguous += 1
                        }
                        other => {
                            panic!("{text}\n{rules:?} {form:?}: {:?}", other.map(|it| it.len()))
                        }
                    }
                }
            }
        }
    }
    assert!(ambiguous > 0 && taken > 2 * ambiguous, "{taken} {ambiguous}");
}

#[test]
fn without_a_tag_other_rules_are_never_taken_in_silence() {
    let mut assumed = 0;
    // No moves tell a game's other rules from its usual ones.
    for game in games(100, &mut rng(8)).into_iter().filter(|it| it.position().rule_set().is_usual())
    {
        for form in [Letters, Screen, Capitals, OneToSix, OneToTwelve] {
            let text = write_plies(form, &game).join(" ");
            let Ok(parsed) = record::read(&text, None).next().unwrap() else { continue };
            let is_assumed = parsed.notes.contains(&Note::Assumed(Rules::Oware));
            assert!(is_assumed || parsed.record.game_to(parsed.record.end()) == game, "{text}");
            assumed += usize::from(is_assumed);
        }
    }
    assert!(assumed > 0);
    assert_eq!(read("F f").notes, [Note::Assumed(Rules::Oware)]);
    assert_eq!(read("[Variant \"Oware\"] F f").notes, []);
    assert_eq!(read("1. F f 2. B e 3. B c 4. D a+2").notes, []);
}

#[test]
fn no_dressing_gives_another_game() {
    const DRESSINGS: [&str; 11] = [
        "[03/02/2026, 09:15] Zoé: #",
        "3/2/26, 9:15 - Kofi: #",
        "Zoé:#",
        "Zoé: # et voilà",
        "then #",
        "*#*",
        "**#**",
        "_#_",
        "* #",
        "; puis #",
        "- #",
    ];
    let mut rng = rng(9);
    for game in games(30, &mut rng) {
        let rules = game.position().rule_set();
        for form in LETTERED.into_iter().chain(NUMBERINGS) {
            let plies = write_plies(form, &game);
            let Ok(plain) = main_lines(&plies.join(" "), Some(rules)) else { continue };
            for dressing in DRESSINGS {
                let (width, is_numbered) = (*[1, 2, 2, 6].choose(&mut rng).unwrap(), rng.random());
                // A comment that mentions one move is a comment.
                if dressing.starts_with(';') && (width == 1 || plies.len() % width == 1) {
                    continue;
                }
                let number = |rank| {
                    if is_numbered && width == 2 {
                        format!("{}. ", rank + 1)
                    } else {
                        String::new()
                    }
                };
                let lines =
                    plies.chunks(width).enumerate().map(|(rank, it)| number(rank) + &it.join(" "));
                let lines: Vec<_> = lines.collect();
                for chosen in [
                    0..1,
                    lines.len() / 2..lines.len() / 2 + 1,
                    lines.len() - 1..lines.len(),
                    0..lines.len(),
                ] {
                    let mut lines = lines.clone();
                    lines[chosen].iter_mut().for_each(|line| *line = dressing.replace('#', line));
                    for text in [lines.join("\n"), tags(&game) + &lines.join("\n")] {
                        let found = main_lines(&text, Some(rules));
                        let played = |games: &Vec<Game>| {
                            games.iter().map(|it| letters(it.moves())).collect::<Vec<_>>()
                        };
                        assert!(
                            found.iter().all(|it| *it == plain),
                            "{text}\n{:?}",
                            found.map(|it| played(&it))
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn other_forms_keep_their_names_annotations_and_starts() {
    for (text, written) in [
        ("[P1 \"Zoé\"] 1. f1c2 { [%clk 0:14:58] } a2d1 1-0", "1. F {[%clk 0:14:58]} f 1-0"),
        (
            "1. 6! 6 (1... 1 {x} 2. 2) 2. 2 5 3. 2 3 4. 4 1+2",
            "1. F ! f (1... a {x} 2. B) 2. B e 3. B c 4. D a+2 *",
        ),
        ("1\nS6\n2\nN6\n3\nS2", "1. F f 2. B *"),
        ("1S6 2N6 3S2", "1. F f 2. B *"),
        ("N6 S6", "1. f F *"),
        ("12 6 7", "1. f F 2. a *"),
        ("[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\"] 6 6 1", "1. f F 2. a *"),
        ("6-6 2-5 1-0", "1. F f 2. B e 1-0"),
        ("[Result \"3-2\"] 6 6 3-2", "1. F f 3-2"),
        ("1.\n6 6\n2.\n2 5", "1. F f 2. B e *"),
        ("FFBEBCDA", "1. F f 2. B e 3. B c 4. D a+2 *"),
        ("[Variant \"Kalah\"] C F A", "1. C+1 F+1 2. a *"),
    ] {
        let text = read(text).record.to_string();
        assert_eq!(text.split_once("\n\n").unwrap().1.trim_end(), written);
    }
    let tags = read("[P1 \"Zoé\"] [P2 \"Kofi\"] f1c2").record.tags;
    assert_eq!([tags.player(Side::South), tags.player(Side::North)], [Some("Zoé"), Some("Kofi")]);
    let games = read_all("1. 6 6\n1. 6 1 *\n6 2\n[Event \"x\"] S1\n[Event \"y\"] A");
    assert!(games.iter().map(|it| moves(&it.record)).eq(["Ff", "Fa", "Fb", "A", "A"]));
}
