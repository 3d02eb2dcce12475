//! The host's settings for live rooms, and the library as they draw from it.

use std::{net::SocketAddr, path::Path, sync::Arc};

use axum::response::{IntoResponse, Response};
use futures::future::BoxFuture;
use oracle_games::quiz::{Seed, SharedSheet};
use oracle_library::{Library, Unavailable};
use oracle_room_server::{Books, Config, Rooms};
use oracle_rooms::{Deal, Refusal, Settings};
use oracle_words::Worded;

use super::books::cover_from;
use crate::{media::Media, state::AppState};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Live rooms")]
pub struct RoomOptions {
    /// How many rooms there may be at once; 0 allows none
    #[arg(long, env = "CHAPTER_ORACLE_MAX_ROOMS", value_name = "COUNT", default_value_t = Config::MAX_ROOMS)]
    max_rooms: usize,
    /// New rooms a minute from one address; 0 is no limit
    #[arg(long, env = "CHAPTER_ORACLE_ROOM_RATE", value_name = "COUNT", default_value_t = Config::ROOMS_A_MINUTE)]
    room_rate: u32,
}

impl RoomOptions {
    pub fn open(self, state: &AppState, data: &Path, address: SocketAddr, origin: Option<String>) -> Arc<Rooms> {
        let mut config = Config::new(data.join("rooms"), address);
        (config.max_rooms, config.rooms_a_minute, config.public_origin) = (self.max_rooms, self.room_rate, origin);
        Rooms::open(config, Arc::new(RoomBooks(state.library.clone(), state.media.clone())))
    }
}

struct RoomBooks(Arc<Library>, Arc<Media>);

impl Books for RoomBooks {
    fn deal(&self, series: &str, settings: &Settings, seed: Seed) -> Result<Deal, Refusal> {
        let unreadable = |error: Unavailable| Refusal::Books(error.message());
        let (series, order) =
            (self.0.series(series).map_err(unreadable)?.ok_or(Refusal::NoSuchSeries)?, settings.order(seed));
        let sheet = order.fill(&series.manifest, &self.0.pages(&series)).map_err(unreadable)?;
        SharedSheet::new(&series, &order, sheet).map(Arc::new).map_err(|error| Refusal::Books(error.message()))
    }

    fn cover(&self, series: String, file: String) -> BoxFuture<'_, Response> {
        Box::pin(async move { cover_from(&self.1, &series, &file).await.into_response() })
    }
}
