//! The version field of a stored format.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Written as the number `N`. Reading any other number fails, so data from a newer release is never half understood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version<const N: u32>;

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(N)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if u32::deserialize(deserializer)? == N {
            Ok(Self)
        } else {
            Err(D::Error::custom("it is from a newer release"))
        }
    }
}
