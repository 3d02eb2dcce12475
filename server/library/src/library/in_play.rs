//! Gets the series for a run that is under way. This happens for every passage, so it must not scan the books folder.

use std::sync::Arc;

use oracle_games::catalog::Series;

use super::Library;
use crate::Unavailable;
use crate::tree::{LibraryPath, Stamp};

impl Library {
    /// Like [`Self::series`], for a caller who has seen the series and now wants the text of a few of its books.
    ///
    /// `needed` gives their indexes, or `None` if the series is not the one that the caller knows. While those books
    /// are unchanged, no other file is looked at, so the rest of the series may be out of date.
    pub fn series_in_play(
        &self,
        id: &str,
        needed: &dyn Fn(&Series) -> Option<Vec<u32>>,
    ) -> Result<Option<Arc<Series>>, Unavailable> {
        self.as_last_seen(id, needed).map_or_else(|| self.series(id), |series| Ok(Some(series)))
    }

    fn as_last_seen(&self, id: &str, needed: &dyn Fn(&Series) -> Option<Vec<u32>>) -> Option<Arc<Series>> {
        let view = self.watcher.last_view();
        let shelf = self.find(&view, id)?;
        let series = self.built(&shelf, &|_| true).or_else(|| self.build(&shelf).ok())?;
        let mut paths = shelf.series_tomls();
        for book in needed(&series)? {
            let file = shelf.book(&series.books.get(book as usize)?.file.name)?;
            paths.extend(file.embedded.is_none().then(|| file.path.clone()));
        }
        let seen = |path: LibraryPath| (self.books.join(&*path), view.tree.file(&path).map(|file| file.stamp));
        let files: Vec<_> = paths.into_iter().map(seen).collect();
        let are_unchanged = move || {
            files.iter().all(|(path, stamp)| stamp.is_none_or(|stamp| !stamp.is_fresh()) && Stamp::at(path) == *stamp)
        };
        // The index has the text, so a folder that is slow to answer is hardly waited for.
        self.glances.run(self.patience / 8, are_unchanged).unwrap_or(true).then_some(series)
    }
}
