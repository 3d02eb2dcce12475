//! Live rooms: Pinpoint for many players at once. Nothing here knows Leptos, the network or the clock.
//!
//! A page gets a [`Pass`] by making a room or joining one, and keeps it. With the pass it listens to the room's
//! events, each of which is a whole [`View`], and posts [`Command`]s. [`paths`] has every address, with what is sent
//! and what comes back.
//!
//! The server keeps a [`Room`], which only [`Event`]s change, and makes the views from a [`Scene`] of it.

mod commands;
mod ids;
pub mod paths;
mod presence;
mod refusal;
mod room;
mod scene;
mod settings;
pub mod stored;
mod view;

pub use commands::{Command, Door, Join, Make, Pass, Reach, Request};
pub use ids::{Code, SeatId, Secret};
pub use presence::{HOST_GRACE_MS, Presence, RESTART_GRACE_MS, SEAT_GRACE_MS};
pub use refusal::Refusal;
pub use room::{Changed, Deal, Event, Room, Who};
pub use scene::Scene;
pub use settings::{
    IDLE_HOURS, MAX_AGE_HOURS, MAX_PLAYERS, MAX_SPEED_BONUS, MAX_TEAMS, PASSAGES, REVEAL_MS, SECONDS, STANDINGS_MS,
    Settings, TOP_PLAYERS, team_name,
};
pub use view::{HostView, Phase, Player, RevealView, RoomView, SeatView, Team, View};
