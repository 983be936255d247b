//! Defines the annotation marks that rate a move.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Dubious,
}

impl Mark {
    /// The marks, in the order of their codes `$1` to `$6`.
    const ALL: [Mark; 6] = [
        Mark::Good,
        Mark::Mistake,
        Mark::Brilliant,
        Mark::Blunder,
        Mark::Interesting,
        Mark::Dubious,
    ];

    pub fn sign(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    pub(super) fn parse(text: &str) -> Option<Mark> {
        let number = text.strip_prefix('$').and_then(|it| it.parse().ok());
        Mark::ALL.into_iter().find(|&it| it.sign() == text || number == Some(it as usize + 1))
    }
}
