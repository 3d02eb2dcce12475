//! A set while its author edits it. An import drops faulty items, but a draft keeps them for the author to mend.

use oracle_words::{Message, Worded, msg};

use super::{Clip, Item, ItemError, Kind, Set, SetError, Source};

/// Why a draft can't be saved or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum DraftError {
    Item { index: usize, kind: Kind, cause: ItemError },
    Set(#[from] SetError),
}

impl Worded for DraftError {
    fn message(&self) -> Message {
        match self {
            Self::Item { index, kind, cause } => {
                msg!("gi-edit-bad-item", kind, number = (index + 1).to_string(), cause = cause.message())
            }
            Self::Set(error) => error.message(),
        }
    }
}

impl Item {
    /// What its author has to mend. A row with nothing at all in it is just dropped.
    pub fn fault(&self, kind: Kind) -> Option<ItemError> {
        let is_unused = self.text.trim().is_empty() && self.tip.trim().is_empty() && self.audio.is_empty();
        self.tidy(kind).err().filter(|_| !is_unused)
    }
}

impl Set {
    /// A new draft, with one row to fill in.
    pub fn blank(language: &str) -> Self {
        Self { language: language.to_owned(), items: vec![Item::default()], ..Self::default() }
            .with_printed_punctuation()
    }

    /// The draft as it would be saved.
    pub fn checked(self) -> Result<Self, DraftError> {
        let kind = self.kind;
        let mut items = self.items.iter().enumerate().filter(|_| self.source == Source::List);
        match items.find_map(|(index, item)| Some((index, item.fault(kind)?))) {
            Some((index, cause)) => Err(DraftError::Item { index, kind, cause }),
            None => Ok(self.tidy_with_notes()?.0),
        }
    }

    /// Whether saving would lose items that were typed.
    pub fn would_drop_list(&self) -> bool {
        self.source == Source::Player && self.items.iter().any(|item| !item.text.is_empty())
    }

    /// Gives audio back to the item that lost it at `index`. It may have been moved or edited since.
    pub fn restore_audio(&mut self, index: usize, item: &Item, audio: &[Clip]) {
        let moved = self.items.iter().position(|other| other == item).filter(|_| self.items.get(index) != Some(item));
        if let Some(item) = self.items.get_mut(moved.unwrap_or(index)) {
            item.audio = audio.to_vec();
        }
    }

    /// The items take the place of any empty rows.
    pub fn add_items(&mut self, items: Vec<Item>) {
        self.items.retain(|item| *item != Item::default());
        self.items.extend(items);
    }
}
