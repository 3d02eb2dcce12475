//! Boards, replays, and getting a finished run onto its board.

mod board;
mod calls;
mod outbox;
mod replay;
mod save;
mod wording;

pub use board::BoardPage;
pub use calls::{Named, Reply, ScoresBackend};
pub use outbox::send_waiting_scores;
pub use replay::ReplayPage;
pub use save::SaveScore;
