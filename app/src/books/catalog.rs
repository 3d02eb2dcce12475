//! Where a page gets series: from the server, from the device's copies when the server is away, or from the player.

use std::{pin::pin, sync::Arc, time::Duration};

use futures::future::{Either, select};
use oracle_quiz::{
    catalog::{Catalog, Series, SeriesCard, is_own},
    daily::Day,
    made_up::{own_alone, own_book_alone},
    shelves::{BookCard, Shelves},
};
use oracle_words::Worded;
use oracle_worker::copies::SeriesCopies;
use send_wrapper::SendWrapper;
use serde::{Deserialize, Serialize};

use super::{Books, calls};
use crate::{api::ApiError, browser, quiz::shelves, urls};

/// Away from home, a call to a home server neither arrives nor fails for a long time.
const PATIENCE: Duration = Duration::from_secs(4);

/// The host's series and books, or those of them that were asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub shelves: Shelves,
    /// Why the shelves have only the series that are on this device.
    pub unreached: Option<ApiError>,
}

impl Books {
    /// The series and books that match `typed` or, if it is empty, the series and novels. Works on the server too.
    pub async fn library(self, typed: String, most_series: u32, most_books: u32) -> Result<Library, ApiError> {
        let asked = shelves::calls::shelves(typed.clone(), most_series, most_books);
        let ask = async { Ok(Library { shelves: asked.await?, unreached: None }) };
        if cfg!(feature = "ssr") {
            return ask.await;
        }
        let recall = async |error| {
            let mut series = self.stand_ins().await?;
            series.retain(|card| card.matches(&typed));
            Some(Library { shelves: Shelves::of_series(series), unreached: Some(error) })
        };
        SendWrapper::new(ask_or_recall(ask, recall)).await
    }

    /// The player's own series, and then the host's.
    pub async fn catalog(self) -> Result<Catalog, ApiError> {
        let recall = async |_| Some(Catalog { series: self.stand_ins().await?, ..Catalog::default() });
        let mut catalog = ask_or_recall(calls::catalog(), recall).await?;
        catalog.series.splice(..0, self.own().list().await.into_iter().map(|listing| listing.card));
        Ok(catalog)
    }

    /// The cards of those of these series that can still be played, and the server's date if it can be reached.
    pub async fn cards(self, ids: &[String]) -> (Vec<SeriesCard>, Option<Day>) {
        let (own, hosts): (Vec<&str>, Vec<&str>) = ids.iter().map(String::as_str).partition(|id| is_own(id));
        let mut found = (Vec::new(), None);
        if !hosts.is_empty() {
            let recall = async |_| Some((self.kept_series().await, None));
            found = ask_or_recall(shelves::calls::cards(hosts.join("/")), recall).await.unwrap_or_default();
        }
        if !own.is_empty() {
            for listing in self.own().list().await {
                let alone = shelves::own_books(&listing).into_iter().map(BookCard::into_series_card);
                found.0.extend(alone.chain([listing.card]));
            }
        }
        found
    }

    /// The host's series for when the server is away. `None` if this device has nothing at all to play.
    async fn stand_ins(self) -> Option<Vec<SeriesCard>> {
        let series = self.kept_series().await;
        (!series.is_empty() || !self.own().list().await.is_empty()).then_some(series)
    }

    /// The host's series that can be played with no network.
    pub async fn kept_series(self) -> Vec<SeriesCard> {
        copies().whole().await
    }

    /// A series of the host's or, in the browser, of the player's own. It works on the server too.
    pub async fn series(self, id: String) -> Result<Option<Arc<Series>>, ApiError> {
        if cfg!(feature = "ssr") {
            return Ok(calls::series(id, true).await?.map(|sent| sent.series));
        }
        SendWrapper::new(self.series_in_browser(id)).await
    }

    async fn series_in_browser(self, id: String) -> Result<Option<Arc<Series>>, ApiError> {
        if is_own(&id) {
            let home = own_book_alone(&id).map(|(home, _)| home);
            let whole = self.own().series(home.unwrap_or(&id).into()).await;
            let whole = whole.map_err(|error| ApiError::Unavailable(error.message()))?;
            return Ok(if home.is_some() { whole.and_then(|home| own_alone(&home, &id)).map(Arc::new) } else { whole });
        }
        let recall = async |_| Some(Some(Arc::new(copies().get(&id).await?)));
        let supply = self.supply();
        let series = ask_or_recall(supply.series(id.clone()), recall).await?;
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
