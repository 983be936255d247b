use crate::rules::Rules;

/// The prose under the board.
pub struct Guide {
    pub oware: GameGuide,
    pub kalah: GameGuide,
    pub mangala: GameGuide,
    pub how_to_play_title: &'static str,
    pub how_to_play: [Entry; 7],
    pub tips_title: &'static str,
    pub questions_title: &'static str,
    pub questions: [Entry; 6],
    pub privacy: Entry,
}

pub struct GameGuide {
    pub title: &'static str,
    pub rules: &'static [Entry],
    pub tips: [Entry; 3],
}

/// A few words, then the paragraph they lead.
pub struct Entry(pub &'static str, pub &'static str);

impl Guide {
    pub fn game(&self, rules: Rules) -> &GameGuide {
        match rules {
            Rules::Oware => &self.oware,
            Rules::Kalah => &self.kalah,
            Rules::Mangala => &self.mangala,
        }
    }
}
