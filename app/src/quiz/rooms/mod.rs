//! Quiz night: the pages of live rooms. The rules and the protocol are in [`oracle_rooms`].
//!
//! A [`Room`](room::Room) is a screen's live copy of a room. The host's screen and a player's are drawn from it.

mod ask;
mod calls;
mod countdown;
mod events;
mod host;
mod join;
mod lobby;
mod make;
mod passes;
mod pins;
mod player;
mod players;
mod podium;
mod room;
mod screen;
mod seat;
mod settings;
mod spoilers;
mod standings;
mod tv;

pub use host::HostPage;
pub use join::{CodePage, PlayerPage};
pub use make::MakePage;
