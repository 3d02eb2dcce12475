//! Boards and replays, for the app.

use std::sync::Arc;

use axum::http::request::Parts;
use leptos::prelude::use_context;
use oracle_app::quiz::scores::{Named, Reply, ScoresBackend};
use oracle_edge::Visitor;
use oracle_games::scores::{BoardId, Entry, Failure, Placing, Showing, Submission};

use crate::{scores::off_thread, state::AppState};

impl ScoresBackend for AppState {
    fn board(self: Arc<Self>, id: BoardId) -> Reply<Named<Vec<Entry>>> {
        Box::pin(async move {
            let entries = self.scores.clone().board(id.clone()).await?.entries.clone();
            self.named(id.series, entries).await
        })
    }

    fn replay(self: Arc<Self>, id: String) -> Reply<Named<Showing>> {
        Box::pin(async move {
            let showing = self.scores.clone().replay(&id).await?;
            self.named(showing.board.series.clone(), showing).await
        })
    }

    fn save(self: Arc<Self>, run: Submission) -> Reply<Placing> {
        let visitor = use_context::<Parts>().and_then(|request| request.extensions.get::<Visitor>().copied());
        Box::pin(async move {
            let unknown = || Failure::Unavailable("The server can't tell where this score came from.".into());
            self.scores.clone().save_run(visitor.ok_or_else(unknown)?, run).await
        })
    }
}

impl AppState {
    /// A series that has left the library goes by its id.
    async fn named<T: Send + 'static>(self: Arc<Self>, series: String, content: T) -> Result<Named<T>, Failure> {
        off_thread(move || {
            let card = self.library.catalog().series.into_iter().find(|card| card.id == series);
            Ok(Named { series_name: card.map_or(series, |card| card.name), content })
        })
        .await
    }
}
