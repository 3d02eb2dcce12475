//! Boards, replays, and getting a finished run onto its board.

mod board;
mod calls;
mod name;
mod outbox;
mod replay;
mod save;

pub use board::BoardPage;
pub use calls::{CallError, Named, Reply, ScoresBackend};
pub use name::NameField;
pub use outbox::{enter_on_board, player_name, send_waiting_scores};
pub use replay::ReplayPage;
pub use save::{NameForm, SaveScore};
