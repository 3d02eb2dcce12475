//! Where a page gets series: from the server, from the device's copies when the server is away, or from the player.

use std::{pin::pin, sync::Arc, time::Duration};

use futures::future::{Either, select};
use oracle_quiz::catalog::{Catalog, Series, SeriesCard, is_own};
use oracle_words::Worded;
use oracle_worker::copies::SeriesCopies;
use send_wrapper::SendWrapper;
use serde::{Deserialize, Serialize};

use super::{Books, calls};
use crate::{api::ApiError, browser, urls};

/// Away from home, a call to a home server neither arrives nor fails for a long time.
const PATIENCE: Duration = Duration::from_secs(4);

/// The host's series.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub catalog: Catalog,
    /// Why the catalog has only the series that are on this device.
    pub unreached: Option<ApiError>,
}

impl Books {
    /// It works on the server too.
    pub async fn library(self) -> Result<Library, ApiError> {
        let ask = async { Ok(Library { catalog: calls::catalog().await?, unreached: None }) };
        if cfg!(feature = "ssr") {
            return ask.await;
        }
        let recall = async move |error| {
            let series = self.kept_series().await;
            let has_any = !series.is_empty() || !self.own().list().await.is_empty();
            has_any.then(|| Library { catalog: Catalog { series, ..Catalog::default() }, unreached: Some(error) })
        };
        SendWrapper::new(ask_or_recall(ask, recall)).await
    }

    /// The player's own series, and then the host's.
    pub async fn catalog(self) -> Result<Catalog, ApiError> {
        let mut catalog = self.library().await?.catalog;
        catalog.series.splice(..0, self.own().list().await.into_iter().map(|listing| listing.card));
        Ok(catalog)
    }

    /// The host's series that can be played with no network.
    pub async fn kept_series(self) -> Vec<SeriesCard> {
        copies().whole().await
    }

    /// A series of the host's or, in the browser, of the player's own. It works on the server too.
    pub async fn series(self, id: String) -> Result<Option<Arc<Series>>, ApiError> {
        if cfg!(feature = "ssr") {
            return calls::series(id).await;
        }
        SendWrapper::new(self.series_in_browser(id)).await
    }

    async fn series_in_browser(self, id: String) -> Result<Option<Arc<Series>>, ApiError> {
        if is_own(&id) {
            return self.own().series(id).await.map_err(|error| ApiError::Unavailable(error.message()));
        }
        let recall = async |_| Some(Some(Arc::new(copies().get(&id).await?)));
        let series = ask_or_recall(self.supply().series(id.clone()), recall).await?;
        if series.is_none() {
            copies().forget(&id).await;
        }
        Ok(series)
    }
}

pub(super) fn copies() -> SeriesCopies {
    SeriesCopies(urls::base_path())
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
