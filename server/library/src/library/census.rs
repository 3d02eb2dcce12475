//! How much the books folder holds, with no book opened.

use super::Library;
use crate::notices;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The starter series doesn't count.
    pub series: u32,
    /// Files, some of which may turn out to be copies or damaged.
    pub books: u32,
    /// What is wrong with the folder, or with files that belong to no series.
    pub notices: Vec<String>,
}

impl Library {
    pub fn census(&self) -> Census {
        let view = self.watcher.view([], self.patience);
        let sizes = view.shelves.series.iter().map(|shelf| shelf.books.len() as u32).filter(|books| *books > 0);
        let mut notices = notices::about_folders(&self.books, &view);
        notices.extend(notices::about_strays(&view.shelves.strays));
        Census {
            series: sizes.clone().count() as u32,
            books: sizes.sum(),
            notices: notices.iter().map(ToString::to_string).collect(),
        }
    }
}
