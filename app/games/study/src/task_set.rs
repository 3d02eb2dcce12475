//! A set of task numbers, at one bit each.

use serde::{Deserialize, Serialize};

use super::book::{index, limits};

/// Stored as hexadecimal digits of four tasks each, from task 1 on: `"f2"` is tasks 1 to 4 and 6.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TaskSet {
    /// Never ends in a zero, so that equal sets are equal here too.
    digits: Vec<u8>,
}

impl TaskSet {
    pub fn contains(&self, number: u32) -> bool {
        let (at, bit) = place(number);
        self.digits.get(at).is_some_and(|digit| digit & bit != 0)
    }

    pub fn len(&self) -> u32 {
        self.digits.iter().map(|digit| digit.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.digits.is_empty()
    }

    pub(super) fn set(&mut self, number: u32, member: bool) {
        if !(1..=limits::TASKS_IN_CHAPTER).contains(&number) {
            return;
        }
        let (at, bit) = place(number);
        self.digits.resize(self.digits.len().max(at + 1), 0);
        self.digits[at] = if member { self.digits[at] | bit } else { self.digits[at] & !bit };
        self.trim();
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        self.digits.resize(self.digits.len().max(other.digits.len()), 0);
        for (digit, other) in self.digits.iter_mut().zip(&other.digits) {
            *digit |= other;
        }
    }

    /// Drops the numbers above `last`.
    pub(super) fn keep_up_to(&mut self, last: u32) {
        let whole_digits = last as usize / 4;
        self.digits.truncate(whole_digits + 1);
        if let Some(digit) = self.digits.get_mut(whole_digits) {
            *digit &= (1 << (last % 4)) - 1;
        }
        self.trim();
    }

    fn trim(&mut self) {
        while self.digits.pop_if(|digit| *digit == 0).is_some() {}
    }
}

fn place(number: u32) -> (usize, u8) {
    (index(number) / 4, 1 << (index(number) % 4))
}

impl FromIterator<u32> for TaskSet {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Self {
        let mut set = Self::default();
        numbers.into_iter().for_each(|number| set.set(number, true));
        set
    }
}

impl From<TaskSet> for String {
    fn from(set: TaskSet) -> Self {
        set.digits.iter().filter_map(|&digit| char::from_digit(digit.into(), 16)).collect()
    }
}

impl TryFrom<String> for TaskSet {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.chars().map(|c| c.to_digit(16).map(|digit| digit as u8)).collect::<Option<_>>();
        let mut set = Self { digits: digits.ok_or("not hexadecimal")? };
        set.keep_up_to(limits::TASKS_IN_CHAPTER);
        Ok(set)
    }
}
