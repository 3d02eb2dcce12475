//! The server's side of live rooms. `oracle-rooms` has the rules and the protocol.
//!
//! One task owns each room. It takes all the requests that are waiting, applies them, writes their events to the
//! room's journal in one go, and only then tells the screens and answers the requests.

mod audience;
mod clock;
mod journal;
mod owner;
mod reach;
mod rooms;
mod routes;
#[cfg(test)]
mod tests;

use std::{net::SocketAddr, path::PathBuf};

use axum::response::Response;
use futures::future::BoxFuture;
use oracle_quiz::engine::Seed;
use oracle_rooms::{Deal, Refusal, Settings};
pub use rooms::Rooms;

/// The source of books for the rooms.
pub trait Books: Send + Sync {
    /// It may block.
    fn deal(&self, series: &str, settings: &Settings, seed: Seed) -> Result<Deal, Refusal>;

    /// The reply with a book's cover, or with the reason why there is none.
    fn cover(&self, series: String, file: String) -> BoxFuture<'_, Response>;
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where the journals are. It is made with the first room.
    pub folder: PathBuf,
    /// Where the server listens.
    pub address: SocketAddr,
    /// Where players open the site, without the base path, if the host has said.
    pub public_origin: Option<String>,
    pub max_rooms: usize,
    /// How many rooms one IP address may make in a minute. Zero means no limit.
    pub rooms_a_minute: u32,
}

impl Config {
    pub const MAX_ROOMS: usize = 200;
    pub const ROOMS_A_MINUTE: u32 = 12;

    pub fn new(folder: PathBuf, address: SocketAddr) -> Self {
        Self { folder, address, public_origin: None, max_rooms: Self::MAX_ROOMS, rooms_a_minute: Self::ROOMS_A_MINUTE }
    }
}

fn random<const N: usize>() -> Result<[u8; N], Refusal> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(not_saved)?;
    Ok(bytes)
}

fn not_saved(error: impl std::fmt::Display) -> Refusal {
    tracing::error!("A room can't be saved: {error}");
    Refusal::NotSaved
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(not_saved)
}
