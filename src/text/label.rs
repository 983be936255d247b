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
    Rematch,
    Undo,
    /// The whole name of a button that shows only its first word.
    UndoInFull,
    Redo,
    RedoInFull,
    Retry,
    Dismiss,
    SetAside,
    BringBack,
    GoBackInFull,
    Tally,
    EmptyTally,
    GamePanel,
    OptionsPanel,
    ReadRules,
    BackToBoard,
    Speed,
    /// The twelve buttons, as a group.
    Pits,
    /// The same, with a hint for the start of a game.
    PitsAndKeys,
    /// Headings, for those who skim by them.
    ToolbarHeading,
    ReadingsHeading,
    GuideHeading,
    Accessibility,
    OwnRow,
    OtherRow,
    Score,
    LastMove,
    MovesPanel,
    KeysPanel,
    /// When the keys work.
    KeysScope,
    /// On a player's plate.
    ToMove,
    Winner,
    Loser,
    Draw,
}
