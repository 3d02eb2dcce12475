//! The server's reply to a submitted run. The browser keeps it, so that the end screen has it after a reload.

use oracle_common::version::Version;
use serde::{Deserialize, Serialize};

use super::{Name, Placing, ReplayId, Submission};
use crate::engine::{Points, Seed, Token};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    version: Version<1>,
    pub seed: Token,
    pub name: Name,
    pub rank: Option<u32>,
    pub best: Option<Points>,
    /// This run became the name's entry.
    pub improved: bool,
    pub replay: Option<ReplayId>,
}

impl Receipt {
    pub fn new(run: &Submission, placing: &Placing) -> Self {
        Self::of(run.setup.seed(), run.name.clone(), placing)
    }

    pub fn of(seed: Seed, name: Name, placing: &Placing) -> Self {
        let entry = placing.entries.iter().find(|entry| placing.improved && Some(entry.rank) == placing.rank);
        Self {
            version: Version,
            seed: seed.into(),
            name,
            rank: placing.rank,
            best: placing.best,
            improved: placing.improved,
            replay: entry.and_then(|entry| entry.replay.clone()),
        }
    }

    pub fn seed(&self) -> Seed {
        self.seed.into()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_receipt_of_the_first_format_is_read_and_a_later_one_is_not() {
        let kept = r#"{"version":1,"seed":"0000000000000007","name":"Ada","rank":2,"best":1.5,"improved":true,
            "replay":"0123456789abcdef"}"#;
        let receipt = Receipt::from_json(kept).unwrap();
        assert_eq!((receipt.seed, receipt.rank, receipt.best), (Token(7), Some(2), Some(Points::from_halves(3))));
        assert_eq!(Receipt::from_json(&kept.replace(r#""version":1"#, r#""version":2"#)), None);
    }
}
