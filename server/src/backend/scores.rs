//! Answers the app's server functions about leaderboards and replays.

use std::sync::Arc;

use axum::http::request::Parts;
use leptos::prelude::use_context;
use oracle_app::{
    quiz::scores::{Named, Reply, ScoresBackend},
    ui::set_status,
};
use oracle_edge::Visitor;
use oracle_games::scores::{BoardError, BoardId, Entry, Placing, Showing, Submission};
use oracle_words::msg;

use crate::{
    scores::{off_thread, status},
    state::AppState,
};

impl ScoresBackend for AppState {
    fn board(self: Arc<Self>, id: BoardId) -> Reply<Named<Vec<Entry>>> {
        reply(async move {
            let entries = self.scores.clone().board(id.clone()).await?.entries.clone();
            self.named(id.series_id().to_owned(), entries).await
        })
    }

    fn replay(self: Arc<Self>, id: String) -> Reply<Named<Showing>> {
        reply(async move {
            let showing = self.scores.clone().replay(&id).await?;
            self.named(showing.board.series_id().to_owned(), showing).await
        })
    }

    fn save(self: Arc<Self>, run: Submission, is_pinpoint: bool) -> Reply<Placing> {
        let visitor = use_context::<Parts>().and_then(|request| request.extensions.get::<Visitor>().copied());
        reply(async move {
            let unknown = || BoardError::Unavailable(msg!("score-unknown-sender"));
            self.scores.clone().save_run(visitor.ok_or_else(unknown)?, run, is_pinpoint).await
        })
    }
}

/// Gives an error the status that the JSON API gives it.
fn reply<T>(work: impl Future<Output = Result<T, BoardError>> + Send + 'static) -> Reply<T> {
    Box::pin(async move { work.await.inspect_err(|error| set_status(status(error).as_u16())) })
}

impl AppState {
    /// A series that has left the library goes by its id.
    async fn named<T: Send + 'static>(self: Arc<Self>, series: String, content: T) -> Result<Named<T>, BoardError> {
        off_thread(move || {
            let card = self.library.card(&series);
            Ok(Named { series_name: card.map_or(series, |card| card.name), content })
        })
        .await
    }
}
