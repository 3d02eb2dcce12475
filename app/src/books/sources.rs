//! Where the browser gets a series: from the server, from its copies when the server is away, or from the player.

use std::{pin::pin, sync::Arc, time::Duration};

use futures::future::{Either, select};
use oracle_quiz::catalog::{Catalog, Series, is_own};

use super::{Library, copies, expected, own, server_catalog, server_series};
use crate::{api::ApiError, browser};

/// Away from home, a call to a home server neither arrives nor fails for a long time.
const PATIENCE: Duration = Duration::from_secs(4);

pub async fn library() -> Result<Library, ApiError> {
    let ask = async { Ok(Library { catalog: server_catalog().await?, unreached: None }) };
    let recall = async |error| {
        let series = copies::whole_series().await;
        let has_any = !series.is_empty() || !own::list().await.is_empty();
        has_any.then(|| Library { catalog: Catalog { series, ..Catalog::default() }, unreached: Some(error) })
    };
    ask_or_recall(ask, recall).await
}

pub async fn series(id: String) -> Result<Option<Arc<Series>>, ApiError> {
    if is_own(&id) {
        return own::series(id)
            .await
            .map_err(|error| ApiError::Unavailable(oracle_words::Message::verbatim(error.to_string())));
    }
    let recall = async |_| Some(Some(Arc::new(copies::series(&id).await?)));
    let ask = async {
        match expected::take_series(&id).await {
            None => server_series(id.clone()).await,
            series => Ok(series),
        }
    };
    let series = ask_or_recall(ask, recall).await?;
    if series.is_none() {
        copies::forget_series(&id).await;
    }
    Ok(series)
}

/// The server's answer or, if that fails or takes too long, what is on the device.
async fn ask_or_recall<T>(
    ask: impl Future<Output = Result<T, ApiError>>,
    recall: impl AsyncFn(ApiError) -> Option<T>,
) -> Result<T, ApiError> {
    let answer = match select(pin!(ask), pin!(browser::sleep(PATIENCE))).await {
        Either::Left((answer, _)) => answer,
        Either::Right((_, ask)) => match recall(ApiError::Offline).await {
            Some(recalled) => Ok(recalled),
            None => ask.await,
        },
    };
    match answer {
        Err(error) => recall(error.clone()).await.ok_or(error),
        answer => answer,
    }
}
