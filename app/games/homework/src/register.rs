//! A homework's dates and its pupils. No other stored value has their names.

use oracle_common::version::Version;
use oracle_quiz::engine::Token;
use serde::{Deserialize, Serialize};

use crate::{DAY, HomeworkError, Millis, calls::Draft, class_list, limits, names};

/// How many browsers are remembered for one pupil.
const KEYS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Register {
    version: Version<1>,
    pub title: String,
    pub due: Option<Millis>,
    /// When it is deleted.
    pub expires: Millis,
    pub is_closed: bool,
    offers_names: bool,
    /// A seat's number is its place here.
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// Whether the teacher gave the name.
    pub is_listed: bool,
    /// One key for each browser that has used this seat. Each browser generates its own key.
    pub keys: Vec<Token>,
}

/// What came of giving a name. The last two are questions, and a pupil who insists gets the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    Seated,
    NotListed,
    Taken,
}

impl Register {
    /// `title` is for a draft that has none. The homework is kept for `days_kept` after it is due.
    pub fn new(draft: &Draft, title: &str, now: Millis, days_kept: u32) -> Result<Self, HomeworkError> {
        let due = draft.due.unwrap_or(now + limits::DAYS_WITHOUT_DUE_DATE * DAY);
        let expires = due.saturating_add(u64::from(days_kept) * DAY);
        if due > now + limits::DAYS_AHEAD * DAY {
            return Err(HomeworkError::DueTooLate);
        } else if expires <= now {
            return Err(HomeworkError::DueLongAgo);
        }
        let typed = names::one_line(&draft.title);
        let title = if typed.is_empty() { title } else { &typed }.chars().take(limits::TITLE).collect();
        let seats = class_list::read(&draft.names)?.into_iter();
        let seats = seats.map(|name| Seat { name, is_listed: true, keys: Vec::new() }).collect();
        let offers_names = draft.offers_names;
        Ok(Self { version: Version, title, due: draft.due, expires, is_closed: false, offers_names, seats })
    }

    pub fn has_list(&self) -> bool {
        self.seats.first().is_some_and(|seat| seat.is_listed)
    }

    pub fn check_open(&self) -> Result<(), HomeworkError> {
        if self.is_closed { Err(HomeworkError::Closed) } else { Ok(()) }
    }

    pub fn seat_of(&self, key: Token) -> Option<u32> {
        self.seats.iter().position(|seat| seat.keys.contains(&key)).map(|seat| seat as u32)
    }

    pub fn seat(&mut self, typed: &str, key: Token, insists: bool) -> Result<Seating, HomeworkError> {
        if self.seat_of(key).is_some() {
            return Ok(Seating::Seated);
        }
        self.check_open()?;
        let name = names::checked(typed)?;
        let found = find(&self.spellings(), &name)?;
        let (has_list, is_full) = (self.has_list(), self.seats.len() >= limits::PUPILS);
        match found.and_then(|seat| self.seats.get_mut(seat)) {
            Some(seat) if !seat.keys.is_empty() && !insists => return Ok(Seating::Taken),
            Some(seat) => {
                seat.keys.push(key);
                seat.keys.drain(..seat.keys.len().saturating_sub(KEYS));
            }
            None if has_list && !insists => return Ok(Seating::NotListed),
            None if is_full => return Err(HomeworkError::Full),
            None => self.seats.push(Seat { name, is_listed: false, keys: vec![key] }),
        }
        Ok(Seating::Seated)
    }

    /// The names that a pupil may pick from, if the teacher allows that: each just long enough to tell it apart.
    pub fn offered_names(&self) -> Vec<String> {
        if !self.offers_names || self.is_closed {
            return Vec::new();
        }
        let spellings = self.spellings();
        let shortest = |(at, seat): (usize, &Seat)| {
            let mut forms = names::short_forms(&seat.name).into_iter();
            forms.find(|form| find(&spellings, form).ok() == Some(Some(at))).unwrap_or_else(|| seat.name.clone())
        };
        self.seats.iter().enumerate().filter(|(_, seat)| seat.is_listed).map(shortest).collect()
    }

    /// Each seat's words, and whether it is listed.
    fn spellings(&self) -> Vec<(Vec<String>, bool)> {
        self.seats.iter().map(|seat| (names::words(&seat.name), seat.is_listed)).collect()
    }
}

/// Part of a name will do for one on the teacher's list, as long as it fits no other.
fn find(spellings: &[(Vec<String>, bool)], name: &str) -> Result<Option<usize>, HomeworkError> {
    let typed = names::words(name);
    if let Some(seat) = spellings.iter().position(|(words, _)| *words == typed) {
        return Ok(Some(seat));
    }
    for fits in [names::is_part_of, names::is_short_for] {
        let mut seats = spellings.iter().enumerate().filter(|(_, (words, listed))| *listed && fits(&typed, words));
        match (seats.next(), seats.next()) {
            (Some(_), Some(_)) => return Err(HomeworkError::NameFitsSeveral),
            (Some((seat, _)), None) => return Ok(Some(seat)),
            (None, _) => {}
        }
    }
    Ok(None)
}
