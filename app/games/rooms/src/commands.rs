//! The commands that pages post to a room, and the replies that they get.

use oracle_quiz::engine::Action;
use serde::{Deserialize, Serialize};

use crate::{Code, SeatId, Secret, Settings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Make {
    /// The id of a series, a book or a mix that the server has.
    pub series: String,
    #[serde(default)]
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Join {
    /// The page makes it up, and uses the same if it has to try again. A lost reply then costs no second seat.
    pub token: Secret,
    /// By the rules of a name on a board, and unlike any other in the room. The player joins the smallest team.
    pub name: String,
}

/// The way back to a seat, or to the host's screen. The page keeps it in its storage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pass {
    pub code: Code,
    /// The secret that allows commands, so it is sent only in the body of a POST.
    pub token: Secret,
    /// The secret that allows only watching. It goes in URLs, which a proxy may log.
    pub key: Secret,
}

/// What somebody who may join is told first. A room that is locked, full or closed to guests is a refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Door {
    pub series_name: String,
    pub players: u32,
    pub has_begun: bool,
}

/// Whether phones can reach the server, given the address at which the asking page did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reach {
    /// At the page's own origin.
    Here,
    /// The page is on loopback, but phones can use this origin, such as `http://192.168.1.5:3000`. Add the base path.
    At(String),
    /// The server listens on loopback alone. The cure is to start it with `--addr 0.0.0.0:PORT`.
    OnlyThisMachine { port: u16 },
    /// The server would let them in, but its machine is on no network that it knows of, or is a container. The cure
    /// is to open the page at the machine's address on the phones' network.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    pub token: Secret,
    pub command: Command,
}

/// A `turn` is [`RoomView::turn`](crate::RoomView::turn), as the sender saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Command {
    /// `PickBook`, `AddWord` or `PickChapter`. [`View::act`](crate::View::act) makes it.
    Act {
        turn: u32,
        shown_more: u32,
        action: Action,
    },
    /// A player may move their own seat in the lobby. The host may move any, at any time.
    SetTeam {
        seat: SeatId,
        team: u32,
    },
    /// Gives up the sender's seat and score. A host stays the host.
    Leave,

    // The rest are the host's.
    /// Takes a seat, so that the host plays too. The host's [`View`](crate::View) then has a `seat`.
    Play {
        name: String,
    },
    /// Starts the game, closes the open question, or leaves the truth or the standings. On an old turn it does nothing.
    Go {
        turn: u32,
    },
    /// Outside the lobby, only `moves_on` and `guests` may differ.
    Set(Settings),
    /// Whether to refuse newcomers. Those who have a seat can always come back.
    Lock(bool),
    Rename {
        seat: SeatId,
        name: String,
    },
    Remove(SeatId),
    /// From the podium back to the lobby, with the same people, no points and new passages.
    Rematch {
        turn: u32,
    },
    /// Ends the room for everyone, and deletes it.
    Close,
}

impl Make {
    pub fn new(series: String, settings: Settings) -> Self {
        Self { series, settings }
    }
}

impl Join {
    pub fn new(token: Secret, name: String) -> Self {
        Self { token, name }
    }
}

impl Pass {
    pub fn new(code: Code, token: Secret, key: Secret) -> Self {
        Self { code, token, key }
    }

    pub fn request(&self, command: Command) -> Request {
        Request { token: self.token.clone(), command }
    }
}
