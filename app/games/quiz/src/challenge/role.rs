//! The role that a player has in a challenge. Their list of challenges names each challenge by this role.

use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::who;
use crate::{
    engine::{Mode, Points, RunName},
    scores::Name,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Sent { run: RunName, score: Points },
    Played { run: RunName, from: Option<Name> },
}

impl Role {
    pub fn title(&self) -> Message {
        match self {
            Self::Sent { run, score } => msg!("challenge-role-sent", run = run.title(), points = score.in_words()),
            Self::Played { run, from } => msg!("challenge-role-played", run = run.title(), name = who(from.as_ref())),
        }
    }

    /// Reads what the first release stored: "Timed, from Ada" or "Normal, sent with 3 points".
    pub(super) fn from_label(label: &str) -> Option<Self> {
        let (name, rest) = label.split_once(", ")?;
        let run = match name {
            "Practice" => RunName::Practice,
            _ => RunName::Mode(Mode::ALL.into_iter().find(|mode| mode.name() == name)?),
        };
        if let Some(sender) = rest.strip_prefix("from ") {
            return Some(Self::Played { run, from: Name::new(sender).ok().filter(|_| sender != "A friend") });
        }
        let (figure, _) = rest.strip_prefix("sent with ")?.split_once(' ')?;
        let (whole, half) = figure.strip_suffix(".5").map_or((figure, Points::ZERO), |whole| (whole, Points::HALF));
        Some(Self::Sent { run, score: Points::whole(whole.replace(',', "").parse().ok()?) + half })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_label_gives_the_role_that_reads_the_same() {
        for label in [
            "Timed, from Ada, B",
            "Practice, from A friend",
            "Normal, sent with 1 point",
            "Minimum Context, sent with 1,200 points",
            "Response Descriptor, sent with 2.5 points",
        ] {
            assert_eq!(Role::from_label(label).unwrap().title().to_string(), label);
        }
        assert_eq!(
            Role::from_label("Practice, from A friend"),
            Some(Role::Played { run: RunName::Practice, from: None })
        );
        assert_eq!(Role::from_label("Chess, from Ada"), None);
    }
}
