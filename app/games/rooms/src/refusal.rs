//! The reasons for which a room refuses a request. A refusal leaves the room unchanged.

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use crate::{Code, IDLE_HOURS, MAX_PLAYERS, MAX_TEAMS, PASSAGES, SECONDS};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.message())]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    NotACode,
    /// The room never existed, or has been closed or cleared away.
    NoSuchRoom,
    /// The pass isn't this room's, or its seat was removed or given up.
    NoSeat,
    /// To make a room, or to join one that has no guests.
    SignIn,
    TooManyTries {
        seconds: u32,
    },
    TooManyRooms,
    TooManyScreens,
    Full,
    Locked,
    /// What is wrong with the name.
    Name(Message),
    NameTaken,
    HostOnly,
    NoSuchPlayer,
    NoPlayers,
    LobbyOnly,
    NotOver,
    TooLate,
    Answered,
    /// Why the engine refused the move.
    Move(Message),
    Passages,
    Seconds,
    Teams,
    NoSuchSeries,
    /// Why no passages could be drawn.
    Books(Message),
    /// The server can't write to its disk, or is stopping. The same request may work later.
    NotSaved,
    BadRequest,
}

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::NotACode => msg!("rooms-not-a-code", length = Code::LENGTH),
            Self::NoSuchRoom => msg!("rooms-no-such-room", hours = IDLE_HOURS),
            Self::NoSeat => msg!("rooms-no-seat"),
            Self::SignIn => msg!("rooms-sign-in"),
            Self::TooManyTries { seconds } => msg!("rooms-too-many-tries", seconds = *seconds),
            Self::TooManyRooms => msg!("rooms-too-many-rooms"),
            Self::TooManyScreens => msg!("rooms-too-many-screens"),
            Self::Full => msg!("rooms-full", most = MAX_PLAYERS),
            Self::Locked => msg!("rooms-locked"),
            Self::NameTaken => msg!("rooms-name-taken"),
            Self::HostOnly => msg!("rooms-host-only"),
            Self::NoSuchPlayer => msg!("rooms-no-such-player"),
            Self::NoPlayers => msg!("rooms-no-players"),
            Self::LobbyOnly => msg!("rooms-lobby-only"),
            Self::NotOver => msg!("rooms-not-over"),
            Self::TooLate => msg!("rooms-too-late"),
            Self::Answered => msg!("rooms-answered-already"),
            Self::Passages => msg!("rooms-bad-passages", least = *PASSAGES.start(), most = *PASSAGES.end()),
            Self::Seconds => msg!("rooms-bad-seconds", least = *SECONDS.start(), most = *SECONDS.end()),
            Self::Teams => msg!("rooms-bad-teams", most = MAX_TEAMS),
            Self::NoSuchSeries => msg!("rooms-no-such-series"),
            Self::NotSaved => msg!("rooms-not-saved"),
            Self::BadRequest => msg!("rooms-bad-request"),
            Self::Name(why) | Self::Move(why) | Self::Books(why) => why.clone(),
        }
    }
}
