//! Gives Pinpoint access to the library's text, from which it draws its passages.

use oracle_games::catalog::Series;
use oracle_games::quiz::{Guide, Pages, Place, Surroundings};

use crate::{Library, Unavailable};

struct SeriesPages<'a> {
    library: &'a Library,
    series: &'a Series,
}

impl Library {
    pub fn pages<'a>(&'a self, series: &'a Series) -> impl Pages<Error = Unavailable> {
        SeriesPages { library: self, series }
    }
}

impl Pages for SeriesPages<'_> {
    type Error = Unavailable;

    fn guide(&self, book: u32) -> Result<Guide, Unavailable> {
        self.library.guide(self.series, book)
    }

    fn surroundings(&self, place: Place) -> Result<Surroundings, Unavailable> {
        self.library
            .surroundings(self.series, &[place])?
            .pop()
            .ok_or_else(|| Unavailable(oracle_words::msg!("library-text-away")))
    }
}
