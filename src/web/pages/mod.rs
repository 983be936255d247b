//! One component for each screen. A page draws its screen's state, and sends that screen's actions.

mod analysis;
mod editor;
mod exercise;
mod import;
mod lessons;
mod library;
mod play;
mod puzzles;
mod study_layout;
mod task_list;

pub use analysis::AnalysisPage;
pub use editor::EditorPage;
pub use exercise::ExercisePage;
pub use import::ImportPage;
pub use lessons::LessonsPage;
pub use library::LibraryPage;
pub use play::{Options, PlayPage, leave_rules, use_return_to_game};
pub use puzzles::PuzzlesPage;
pub use study_layout::StudyLayout;
