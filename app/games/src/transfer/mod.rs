//! The export file: all that a browser holds for the three activities in one file, and how such a file is merged
//! into another browser.
//!
//! An import only adds. It never takes away or replaces what may be newer, so files can be imported in any order and
//! any number of times.

pub mod file;
mod import;
mod rules;
mod sets;
mod tally;
#[cfg(test)]
mod tests;

pub use import::{Import, ImportError, Outcome};
pub use sets::Sets;
pub use tally::{Activity, Tally};

use oracle_words::{Message, msg};

use crate::store::Records;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    /// `localStorage`. Each record is in its own format, with its own version.
    pub records: Records,
    pub sets: Sets,
}

impl Holdings {
    /// What goes into a file, of all that a browser holds, and a note on each thing that should but can't.
    pub fn portable(mut self) -> (Self, Vec<String>) {
        self.records.retain(|key, text| rules::travels(key, text));
        let notes = self.drop_unreadable().into_iter().map(|what| msg!("transfer-part-left-out", what).to_string());
        let notes = notes.collect();
        (self, notes)
    }

    /// Export and import both pass through here, so that no file is written that would be refused.
    fn drop_unreadable(&mut self) -> Vec<Message> {
        let unreadable = self.records.extract_if(.., |key, text| !rules::is_readable(key, text));
        let mut dropped: Vec<_> = unreadable.map(|(key, _)| msg!("transfer-part-record", key)).collect();
        dropped.extend(self.sets.drop_unreadable());
        dropped
    }
}
