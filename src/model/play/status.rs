//! The status line under the board.

use crate::model::board::Board;
use crate::model::game::{Announcement, Match, Round, Seating};
use crate::rules::{Game, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// The headline is whose turn it is, the result, or the move being sown.
    pub headline: Announcement,
    /// The news is what has just happened, or the answer to a read-out request.
    pub news: Vec<Announcement>,
    /// The alert is what came of a press that played nothing, or the hint, or what the mover must know.
    pub alert: Vec<Announcement>,
    /// The ending says why the game is over.
    pub ending: Option<Announcement>,
    /// The headline is the win of someone at this device.
    pub is_celebrated: bool,
}

/// What has happened since a person last acted, the computer's whole reply included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    events: Vec<Announcement>,
    /// The plies from this one on came after those events.
    first_ply: usize,
}

impl News {
    pub fn new(events: Vec<Announcement>, game: &Game) -> News {
        News { events, first_ply: game.moves().len() }
    }
}

impl Status {
    pub(super) fn new(board: &Board, news: &News, hint: Option<Announcement>) -> Status {
        let commentary = board.commentary();
        let shown_plies = board.game().moves().len() - usize::from(board.is_animating());
        let news = match board.read_out() {
            [] => [news.events.clone(), commentary.summarize_plies(news.first_ply..shown_plies)]
                .concat(),
            read_out => read_out.to_vec(),
        };
        if let Some(pit) = board.last_move().filter(|_| board.is_animating()) {
            let player = board.seating().player(pit.side());
            let headline =
                Announcement::Played { player, pit_numbers: vec![pit.number()], captured: 0 };
            // Seeds that leave by themselves need their reason at once.
            let ending = commentary.ending().filter(|_| board.is_sweeping());
            let news = ending.map_or(news, |it| vec![it]);
            return Status {
                headline,
                news,
                alert: Vec::new(),
                ending: None,
                is_celebrated: false,
            };
        }
        // A refusal stands alone, since it often repeats a warning.
        let alert = board.press_feedback().or(hint.map(|it| vec![it]));
        let alert = alert.unwrap_or_else(|| commentary.warnings());
        let (headline, ending) = (commentary.turn_or_result(), commentary.ending());
        let is_celebrated = is_persons_win(board.outcome(), board.seating());
        // An alert or an ending may crowd the news out, but not an answer that was asked for.
        if !board.read_out().is_empty() && (!alert.is_empty() || ending.is_some()) {
            return Status {
                headline,
                news: Vec::new(),
                alert: [news, alert].concat(),
                ending,
                is_celebrated,
            };
        }
        Status { headline, news, alert, ending, is_celebrated }
    }

    /// Adds what the board cannot tell. The result of a match comes before that of its last game.
    pub(super) fn with_outlook(mut self, outlook: Announcement, round: &Round) -> Status {
        match outlook {
            Announcement::MatchWon { .. } | Announcement::MatchDrawn { .. } => {
                self.alert.insert(0, std::mem::replace(&mut self.headline, outlook));
                let series = round.series().map(|it| it.after(round.position().outcome()));
                self.is_celebrated =
                    is_persons_win(series.and_then(Match::outcome), round.seating());
            }
            _ if self.ending.is_some() => self.alert.insert(0, outlook),
            _ => self.headline = outlook,
        }
        self
    }
}

fn is_persons_win(outcome: Option<Outcome>, seating: Seating) -> bool {
    matches!(outcome, Some(Outcome::Win(side)) if seating.is_person(side))
}
