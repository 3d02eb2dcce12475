//! Scores, counted exactly in half points.

use std::{fmt, iter::Sum, ops::Add};

use oracle_words::{Argument, Message, msg};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Written as a plain number, and as an integer when whole: `3`, `2.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points {
    halves: u32,
}

impl Points {
    pub const ZERO: Self = Self::from_halves(0);
    pub const HALF: Self = Self::from_halves(1);
    pub const ONE: Self = Self::whole(1);

    pub const fn from_halves(halves: u32) -> Self {
        Self { halves }
    }

    pub const fn whole(points: u32) -> Self {
        Self::from_halves(points.saturating_mul(2))
    }

    /// `None` unless the number is a whole or half number from zero up.
    pub fn from_f64(points: f64) -> Option<Self> {
        let halves = (points * 2.0) as u32;
        (f64::from(halves) == points * 2.0).then_some(Self { halves })
    }

    pub const fn halves(self) -> u32 {
        self.halves
    }

    pub const fn is_whole(self) -> bool {
        self.halves.is_multiple_of(2)
    }

    /// "1 point", "2.5 points".
    pub fn in_words(self) -> Message {
        msg!("points-count", count = self, number = self)
    }
}

impl From<Points> for Argument {
    fn from(points: Points) -> Self {
        if points.is_whole() { (points.halves / 2).into() } else { Self::Tenths(i64::from(points.halves) * 5) }
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_halves(self.halves.saturating_add(other.halves))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.halves / 2, if self.is_whole() { "" } else { ".5" })
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats don't say which type they hold, so they always get the float that is read back.
        if self.is_whole() && serializer.is_human_readable() {
            serializer.serialize_u32(self.halves / 2)
        } else {
            serializer.serialize_f64(f64::from(self.halves) / 2.0)
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_f64(f64::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("points are a whole or half number from zero up"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_written_as_plain_numbers() {
        let points = [Points::whole(3), Points::from_halves(5)];
        assert_eq!(serde_json::to_string(&points).unwrap(), "[3,2.5]");
        assert_eq!(points.map(|points| points.to_string()), ["3", "2.5"]);
        assert_eq!(serde_json::from_str::<[Points; 2]>("[3.0,2.5]").unwrap(), points);
    }

    #[test]
    fn only_one_point_is_singular() {
        let worded = [0, 1, 2, 3, 4].map(|halves| Points::from_halves(halves).in_words().to_string());
        assert_eq!(worded, ["0 points", "0.5 points", "1 point", "1.5 points", "2 points"]);
    }

    #[test]
    fn other_numbers_are_not_points() {
        for number in [-1.0, 1.25, f64::NAN, f64::INFINITY, 1e12] {
            assert_eq!(Points::from_f64(number), None, "{number}");
        }
    }
}
