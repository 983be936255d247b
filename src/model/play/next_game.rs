//! Making the game that follows the one on the board.

use crate::model::context::Context;
use crate::model::game::{
    Clock, Correspondence, GameChoice, GameId, Match, Opponent, Round, Seating, Starter,
    random_start,
};
use crate::rules::Side;

/// The same choice again changes nobody's seat. Another one seats the person at South.
pub fn chosen(choice: GameChoice, cx: &mut Context) -> Round {
    let (last, is_repeat) = (cx.profile().round(), choice == cx.profile().last_choice());
    let seating =
        if is_repeat { last.seating() } else { Seating::new(choice.opponent, Side::South) };
    let started = last.game().start().turn();
    let first = match choice.starter {
        Starter::Near => seating.near_side(),
        Starter::Far => seating.near_side().other(),
        // Choosing another game before playing does not use up a turn to start.
        Starter::Alternate if last.is_untouched() && !is_repeat => started,
        Starter::Alternate => started.other(),
    };
    let number = cx.draw_number();
    make(choice, seating, first, number, cx)
}

/// Returns the next game of a match or of a game by link, in which the other side starts whatever the
/// setting. After any other game, the last choice is made again.
pub fn rematch(cx: &mut Context) -> Round {
    let (last, choice) = (cx.profile().round(), cx.profile().last_choice());
    let (seating, first) = (last.seating(), last.game().start().turn().other());
    if let Some(series) = last.match_to_go_on() {
        let round = make(choice, seating, first, cx.draw_number(), cx);
        Round { id: cx.new_id(), series: Some(series), ..round }
    } else if let Some(number) = last.correspondence.as_ref().map(Correspondence::rematch_number) {
        make(choice, seating, first, number, cx)
    } else {
        chosen(choice, cx)
    }
}

/// All that is left to chance follows from `number`.
fn make(choice: GameChoice, seating: Seating, first: Side, number: u64, cx: &Context) -> Round {
    let mut round = match choice.has_random_start {
        true => Round::at_random(random_start(number, choice.variant, first), seating),
        false => Round::opening(choice.variant, first, seating),
    };
    round.names = choice.names;
    round.names.rotate_left(seating.near_side() as usize);
    if choice.opponent == Opponent::Link {
        let id = format!("{number:016x}");
        round.id = GameId { begun: cx.now(), serial: Correspondence::serial(&id) };
        round.correspondence = Some(Correspondence { id, shared: None });
        return round;
    }
    round.has_no_help = choice.has_no_help;
    round.series =
        choice.match_games.map(|games| Match { serial: number as u32, games, half_points: [0; 2] });
    round.clock = choice.time_control.filter(|_| seating == Seating::Friends).map(Clock::new);
    round
}
