//! The covers that rooms show. A whole hall asks for the same few at once, and each is read from its book only once.

use std::{collections::HashMap, sync::Arc};

use axum::body::Bytes;
use oracle_quiz::catalog::BookFile;
use oracle_rooms::Refusal;
use tokio::sync::Mutex;

use crate::{Books, off_thread};

const KEPT_BYTES: usize = 16 << 20;

/// A cover's media type and its bytes.
type Picture = (&'static str, Bytes);

#[derive(Default)]
pub struct Covers {
    /// By the series' id, and the file's name and version.
    kept: Mutex<HashMap<[String; 3], Picture>>,
}

impl Covers {
    pub async fn get(&self, books: Arc<dyn Books>, series: String, file: BookFile) -> Result<Option<Picture>, Refusal> {
        let key = [series.clone(), file.name.clone(), file.version.clone()];
        // The lock is held throughout, so that waiting requests take none of the threads that write journals.
        let mut kept = self.kept.lock().await;
        if let Some(picture) = kept.get(&key) {
            return Ok(Some(picture.clone()));
        }
        let Some((media_type, bytes)) = off_thread(move || books.cover(&series, &file.name)).await? else {
            return Ok(None);
        };
        if kept.values().map(|(_, bytes)| bytes.len()).sum::<usize>() + bytes.len() > KEPT_BYTES {
            kept.clear();
        }
        let picture = (media_type, Bytes::from(bytes));
        kept.insert(key, picture.clone());
        Ok(Some(picture))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU8, Ordering};

    use futures::future::try_join_all;
    use oracle_quiz::engine::Seed;
    use oracle_rooms::{Deal, Settings};

    use super::*;

    /// Each cover is the number of those that were read before it.
    #[derive(Default)]
    struct Counting(AtomicU8);

    impl Books for Counting {
        fn deal(&self, _: &str, _: &Settings, _: Seed) -> Result<Deal, Refusal> {
            Err(Refusal::NoSuchSeries)
        }

        fn cover(&self, _: &str, _: &str) -> Option<(&'static str, Vec<u8>)> {
            Some(("image/png", vec![self.0.fetch_add(1, Ordering::Relaxed)]))
        }
    }

    #[tokio::test]
    async fn a_cover_is_read_once_for_a_crowd_and_again_when_its_file_changes() {
        let (covers, books) = (Covers::default(), Arc::new(Counting::default()));
        let file = |version: &str| BookFile { name: "0.epub".into(), version: version.into() };
        for (version, reads_before) in [("first", 0), ("second", 1)] {
            let crowd = (0..50).map(|_| covers.get(books.clone(), "tales".into(), file(version)));
            let wanted = Some(("image/png", Bytes::from(vec![reads_before])));
            assert_eq!(try_join_all(crowd).await.unwrap(), vec![wanted; 50]);
        }
    }
}
