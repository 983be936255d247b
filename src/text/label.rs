/// A fixed piece of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Title,
    Invitation,
    HowToMove,
    /// The language's name for itself.
    LanguageName,
    Language,
    Rules,
    KalahSeeds,
    Opponent,
    Board,
    NewGame,
    Undo,
    Redo,
    Retry,
    Dismiss,
    SetAside,
    BringBack,
    Tally,
    EmptyTally,
}
