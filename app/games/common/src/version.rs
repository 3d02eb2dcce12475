//! The version field of a stored format.

use std::cmp::Ordering;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Written as the number `N`. Reading any other number fails, so data of another format is never half understood.
/// Older data is first brought up to `N` by [`Stored::migrate`](crate::stored::Stored::migrate).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version<const N: u32>;

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(N)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)?.cmp(&N) {
            Ordering::Equal => Ok(Self),
            Ordering::Greater => Err(D::Error::custom("it is from a newer release")),
            Ordering::Less => Err(D::Error::custom("it is from an older release, and has not been migrated")),
        }
    }
}
