use crate::text::Caption;

pub fn caption(caption: Caption) -> &'static str {
    match caption {
        Caption::Game => "Game",
        Caption::BackToGame => "Back to the game",
        Caption::Screens => "Study tools",

        Caption::Steps => "Step through the game",
        Caption::First => "Start",
        Caption::Back => "Back",
        Caption::Forward => "Next",
        Caption::Last => "End",
        Caption::Return => "Leave the variation",
        Caption::Flip => "Flip",
        Caption::OtherMoves => "Recorded lines:",
        Caption::MainLine => "main",
        Caption::Values => "Value of each move",
        Caption::ShowValues => "Calculate",
        Caption::ValuesPurpose => {
            "A value is the final margin expected for the player to move. The sign ≈ marks an estimate."
        }
        Caption::Move => "Move",
        Caption::Value => "Value",
        Caption::Line => "Expected line",
        Caption::BestMove => "best move",
        Caption::ReadBest => "Best move",
        Caption::Moves => "Moves",
        Caption::NoMoves => "No moves yet: play some on the board.",
        Caption::Annotated => "annotated",
        Caption::Actions => "Play, share, keep",
        Caption::Export => "Export (OGN)",
        Caption::Keep => "Keep in My games",
        Caption::NotKept => "The moves that you have tried are not kept yet.",
        Caption::ShareGame => "Share the game",
        Caption::SharePosition => "Share the position",
        Caption::Link => "Link",
        Caption::Tags => "Game details",
        Caption::Keys => {
            "By keyboard: Page Up and Page Down change move, as do the left and right arrows outside \
             the board. On the board, Z goes back, Y goes on and H reads the best move; the other \
             keys are those of the game."
        }

        Caption::Review => "Review",
        Caption::StartReview => "Review the game",
        Caption::CancelReview => "Cancel the review",
        Caption::ReviewAgain => "Review again",
        Caption::BackToReview => "Back to the review",
        Caption::Graph => "Graph of the advantage, described below",
        Caption::GraphInWords => "The graph, in words",
        Caption::See => "See",
        Caption::Retry => "Try again",
        Caption::Solution => "Show the solution",
        Caption::NextMistake => "Next mistake",
        Caption::Mistake => "mistake",
        Caption::Blunder => "blunder",

        Caption::AllRules => "All",
        Caption::Search => "Search for a name",
        Caption::NoGames => {
            "No games yet. Those that you finish, set aside or import will be kept here."
        }
        Caption::UnreadableGame => "Unreadable game: damaged, or from a newer version",
        Caption::OnBoard => "On the board.",
        Caption::MoreActions => "More",
        Caption::ListMore => "Show more",
        Caption::ExportListed => "Export these games (OGN)",
        Caption::Delete => "Delete",
        Caption::ConfirmDelete => "Yes, delete",
        Caption::DeleteQuestion => "Delete this game for good?",

        Caption::SetUpPurpose => "Fill in each pit, or paste a position.",
        Caption::Turn => "Side to move",
        Caption::QuietPlies => "Moves since the last capture",
        Caption::Notation => "Position as text",
        Caption::NotationPurpose => "South’s pits 1 to 6, North’s, the two scores, then S or N.",
        Caption::Opening => "Starting position",
        Caption::Empty => "Empty all",
        Caption::Impossible => "This position is impossible.",
        Caption::AnalyseDraft => "Analyse",

        Caption::ImportPurpose => {
            "An OGN file, the format of Aualé, may hold one game or many. They are added to “My games”."
        }
        Caption::ChooseFile => "Choose a file",
        Caption::Paste => "Or paste a game, moves or a link",
        Caption::ImportPasted => "Import this text",
        Caption::AssumedRules => "Game, if the text does not say",
        Caption::AnyRules => "Work it out",
    }
}
