//! The summary of one set that is shown in a list of sets.

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Set, Source};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    #[serde(flatten)]
    pub card: Card,
    /// The card's `contents`, for a page to word.
    pub about: Message,
}

/// The part of a [`Listing`] that programs read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: String,
    pub title: String,
    /// "12 sentences, with audio".
    pub contents: String,
}

impl Listing {
    pub fn new(id: &str, title: String, about: Message) -> Self {
        Self { card: Card { id: id.to_owned(), title, contents: about.to_string() }, about }
    }
}

impl Set {
    pub fn listing(&self, id: &str) -> Listing {
        let (kind, count) = (self.kind, self.items.len());
        let items = msg!("gi-card-items", kind, count, number = count.to_string());
        let about = match self.source {
            Source::Player => msg!("gi-card-own", kind),
            Source::List if self.clips().next().is_some() => msg!("gi-card-with-audio", items),
            Source::List => items,
        };
        Listing::new(id, self.title.clone(), about)
    }

    pub fn card(&self, id: &str) -> Card {
        self.listing(id).card
    }
}
