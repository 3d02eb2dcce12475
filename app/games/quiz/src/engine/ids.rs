//! Seeds, hashes, ids and indexes. Each has a type of its own, so that one can't be passed for another.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

/// Sixty-four bits, written as 16 hex digits because many JSON readers round numbers of that size.
///
/// Public fields and signatures that have it keep it. Other code uses [`Seed`], [`TextHash`], [`Fingerprint`],
/// [`PlayerId`] and [`ChallengeId`], which are written the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Token(pub u64);

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl TryFrom<String> for Token {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}

macro_rules! tokens {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(Token);

        impl $name {
            pub const fn new(bits: u64) -> Self {
                Self(Token(bits))
            }

            pub const fn bits(self) -> u64 {
                self.0.0
            }
        }

        impl From<Token> for $name {
            fn from(token: Token) -> Self {
                Self(token)
            }
        }

        impl From<$name> for Token {
            fn from(typed: $name) -> Self {
                typed.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(digits: &str) -> Result<Self, Self::Err> {
                u64::from_str_radix(digits, 16).map(Self::new)
            }
        }
    )*};
}

tokens! {
    /// Decides what a run deals. No two runs have the same, so it also names a run.
    Seed;
    /// Names a book by its text, which outlasts a new file name or a new order.
    TextHash;
    /// Two manifests with one fingerprint deal the same runs.
    Fingerprint;
    /// Tells a player's attempt at a challenge from the others.
    PlayerId;
    /// Names a challenge, in its link.
    ChallengeId;
}

impl PlayerId {
    /// A challenge's sender is known by the run that it was made of, so that making it twice changes nothing.
    pub const fn of_sender(run: Seed) -> Self {
        Self::new(run.bits())
    }
}

/// A book's position in its series, from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BookIndex(pub u32);

/// A chapter's position in its book, from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ChapterIndex(pub u32);

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn an_id_is_written_and_read_as_a_token_is() {
        let by_id = BTreeMap::from([(ChallengeId::new(0xab), Seed::new(u64::MAX))]);
        let json = r#"{"00000000000000ab":"ffffffffffffffff"}"#;
        assert_eq!(serde_json::to_string(&by_id).unwrap(), json);
        assert_eq!(serde_json::from_str::<BTreeMap<ChallengeId, Seed>>(json).unwrap(), by_id);
        assert_eq!(TextHash::new(0xab).to_string(), Token(0xab).to_string());
        assert_eq!("00000000000000ab".parse(), Ok(ChallengeId::new(0xab)));
        assert!("a link cut sh".parse::<ChallengeId>().is_err());
    }
}
