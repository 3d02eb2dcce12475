//! The library as a player looks through it: series and books, a few at a time, and found by their words.

mod directory;
mod search;

pub use directory::Directory;
use oracle_words::Message;
pub use search::{Terms, plain};
use serde::{Deserialize, Serialize};

use crate::{
    catalog::{BookFile, SeriesCard, has_boards},
    daily::{Day, Diary},
};

/// One book, which can be played alone or put in a mix.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BookCard {
    /// That of the series which is this book alone.
    pub id: String,
    pub title: String,
    pub author: Option<String>,
    pub language: Option<String>,
    /// The id of the series that has its file.
    pub series: String,
    /// `None` for a novel that belongs to no series.
    pub series_name: Option<String>,
    pub cover: Option<BookFile>,
}

impl BookCard {
    pub fn new(id: String, title: String, series: &str) -> Self {
        Self { id, title, series: series.into(), ..Self::default() }
    }

    /// The card of the series that is this book alone.
    pub fn into_series_card(self) -> SeriesCard {
        let Self { id, title: name, author, cover, .. } = self;
        SeriesCard { id, name, author, book_count: 1, problem_count: 0, covers: cover.into_iter().collect() }
    }

    /// Whether every term stands in its title or its author.
    pub fn matches(&self, terms: &Terms) -> bool {
        terms.are_in(&plain(&[&self.title, self.author.as_deref().unwrap_or_default()]))
    }
}

/// What a look at the library found. The lists may be only the first of those that are counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shelves {
    pub series: Vec<SeriesCard>,
    pub series_count: u32,
    pub books: Vec<BookCard>,
    pub book_count: u32,
    /// As in [`Catalog`](crate::catalog::Catalog).
    pub starter_only: bool,
    pub notices: Vec<String>,
    /// The same notices, for a page to word.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notice_messages: Vec<Message>,
}

impl Shelves {
    pub fn of_series(series: Vec<SeriesCard>) -> Self {
        Self { series_count: series.len() as u32, series, ..Self::default() }
    }

    pub fn of_books(books: Vec<BookCard>) -> Self {
        Self { book_count: books.len() as u32, books, ..Self::default() }
    }
}

/// The series whose daily the first page offers: that with the longest streak to keep up, or else the first that has
/// a daily. `played` starts with the series that was played last.
pub fn their_daily(played: &[(SeriesCard, Diary)], today: Day) -> Option<&(SeriesCard, Diary)> {
    let with_daily = played.iter().filter(|(card, _)| has_boards(&card.id) && card.book_count > 0);
    with_daily.min_by_key(|(_, diary)| std::cmp::Reverse(diary.streak(today)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{catalog::own_id, daily::Attempt};

    fn offered(played: &[(&str, &[u8])]) -> Option<String> {
        let day = |number| Day::new(2026, 12, number).unwrap();
        let one = |(id, days): &(&str, &[u8])| {
            let mut diary = Diary::default();
            for number in *days {
                diary.add(day(*number), Attempt { points: vec![], on_the_day: true, moves: vec![], entered_as: None });
            }
            (SeriesCard { id: (*id).into(), book_count: 1, ..SeriesCard::default() }, diary)
        };
        their_daily(&played.iter().map(one).collect::<Vec<_>>(), day(20)).map(|(card, _)| card.id.clone())
    }

    #[test]
    fn a_streak_keeps_its_daily_on_the_first_page_until_it_is_broken() {
        assert_eq!(offered(&[("Oz", &[]), ("Anne", &[18, 19])]).unwrap(), "Anne");
        assert_eq!(offered(&[("Oz", &[]), ("Anne", &[17, 18])]).unwrap(), "Oz");
    }

    #[test]
    fn a_players_own_series_has_no_daily_to_offer() {
        assert_eq!(offered(&[(&own_id(1), &[]), ("Oz", &[])]).unwrap(), "Oz");
        assert_eq!(offered(&[(&own_id(1), &[])]), None);
    }
}
