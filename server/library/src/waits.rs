//! The books that callers are waiting for, and which to read next.
//!
//! A request goes on after its visitor has left, so the order must not favour whoever came first. The shortest wait
//! and the newest take turns: neither a few books nor a visitor who is still there stands behind a long, old request.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::shelf::ShelvedBook;

pub(crate) type Ticket = u64;

#[derive(Default)]
pub(crate) struct Waits {
    /// The oldest first. None is empty.
    waits: Vec<(Ticket, VecDeque<Arc<ShelvedBook>>)>,
    last_ticket: Ticket,
    is_turn_of_newest: bool,
}

impl Waits {
    pub fn add(&mut self, books: Vec<Arc<ShelvedBook>>) -> Ticket {
        self.last_ticket += 1;
        if !books.is_empty() {
            self.waits.push((self.last_ticket, books.into()));
        }
        self.last_ticket
    }

    pub fn has(&self, ticket: Ticket) -> bool {
        self.waits.iter().any(|(other, _)| *other == ticket)
    }

    pub fn withdraw(&mut self, ticket: Ticket) {
        self.waits.retain(|(other, _)| *other != ticket);
    }

    /// The book stays in its wait until [`Self::note_read`].
    pub fn next_book(&mut self) -> Option<(Ticket, Arc<ShelvedBook>)> {
        self.is_turn_of_newest = !self.is_turn_of_newest;
        let shortest = || self.waits.iter().min_by_key(|(_, books)| books.len());
        let (ticket, books) = if self.is_turn_of_newest { self.waits.last() } else { shortest() }?;
        Some((*ticket, books.front()?.clone()))
    }

    pub fn note_read(&mut self, ticket: Ticket) {
        if let Some((_, books)) = self.waits.iter_mut().find(|(other, _)| *other == ticket) {
            books.pop_front();
        }
        self.waits.retain(|(_, books)| !books.is_empty());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many books are read before the wait at `position` is over, among waits of these lengths.
    fn books_read_for(position: usize, lengths: &[usize]) -> usize {
        let mut waits = Waits::default();
        let tickets: Vec<_> = lengths.iter().map(|&length| waits.add(vec![Arc::default(); length])).collect();
        let mut read = 0;
        while waits.has(tickets[position]) {
            let (ticket, _) = waits.next_book().unwrap();
            waits.note_read(ticket);
            read += 1;
        }
        read
    }

    #[test]
    fn a_short_wait_passes_long_ones_whenever_they_came() {
        assert_eq!(books_read_for(2, &[600, 600, 3]), 3);
        assert_eq!(books_read_for(1, &[600, 3, 600, 600]), 6);
    }

    #[test]
    fn the_newest_wait_has_half_the_turns_however_many_are_older() {
        assert!(books_read_for(4, &[90, 90, 90, 90, 100]) <= 200);
    }
}
