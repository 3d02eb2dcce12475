//! What a screen is sent. Until a question closes, nothing here depends on where its passage is or on how well anyone
//! has answered, but for Pinpoint's own rule that a seat which has chosen a book is shown the right one.

use oracle_quiz::engine::{Action, ClockView, Points, QuestionView, Record, RunView};
use serde::{Deserialize, Serialize};

use crate::{Code, Command, SeatId, Settings};

/// Lobby, then Question, Reveal and Standings for each passage. After the last Reveal comes the Podium.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Lobby,
    Question,
    Reveal,
    Standings,
    /// Each seat has its recap.
    Podium,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    pub room: RoomView,
    /// In Question and Reveal, always a `Pin`. A screen with no seat has it as a player would who did nothing: the
    /// bare passage, and in Reveal the right book's strip and the paragraphs around.
    pub question: Option<QuestionView>,
    /// For a player, and for a host who plays.
    pub seat: Option<SeatView>,
    pub host: Option<HostView>,
}

/// The same on every screen. During a question, a player is sent a view only when their own seat changes, so
/// `players` and `answered` are live on the host's screen alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomView {
    pub code: Code,
    pub series_id: String,
    pub series_name: String,
    pub settings: Settings,
    pub is_locked: bool,
    pub phase: Phase,
    /// Goes up with each change of phase, and never starts again.
    pub turn: u32,
    /// Which passage this is, from one. Zero in the lobby.
    pub number: u32,
    pub length: u32,
    /// The language of the passage. On the Podium, that of all the passages, if they have the same.
    pub language: Option<String>,
    /// Until the question closes, or until the room moves on by itself. Count down from when the view arrived.
    pub clock: Option<ClockView>,
    pub players: u32,
    pub answered: u32,
    /// In Reveal.
    pub reveal: Option<RevealView>,
    /// The best [`TOP_PLAYERS`](crate::TOP_PLAYERS), best first. In the lobby, the first to come. Empty in Question.
    pub top: Vec<Player>,
    /// Best first.
    pub teams: Vec<Team>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RevealView {
    /// As for a player who didn't answer. `spot.chapter` is the true chapter.
    pub truth: Record,
    /// Each chapter that has pins, with how many, in the order of the book.
    pub pins: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    pub id: SeatId,
    pub name: String,
    pub team: Option<u32>,
    /// Of the questions that have closed.
    pub score: Points,
    /// The rank, counted from one. Equal scores share a rank.
    pub rank: u32,
    /// What the last question added, bonus included. Zero while one is open.
    pub gained: Points,
    /// The chapter that they chose. `None` while the question is open.
    pub pin: Option<u32>,
    pub has_answered: bool,
    pub is_connected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Team {
    /// See [`team_name`](crate::team_name).
    pub team: u32,
    pub members: u32,
    /// The members' mean, to the nearest half point.
    pub score: Points,
    pub rank: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatView {
    pub player: Player,
    /// The chapter that this seat has chosen. In Question it means "wait for the others": the run still shows the strip.
    pub pinned: Option<u32>,
    /// The part of `player.gained` that was for speed. A record's points are Pinpoint's alone.
    pub bonus: Points,
    /// On the Podium: every passage of the game. One that wasn't answered has the outcome `Timeout`.
    pub recap: Vec<Record>,
    /// Without its question, which is large and is the same for many seats. See [`View::run`].
    pub(crate) run: Option<RunView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HostView {
    /// Everyone, best first, and among equals in the order that they came.
    pub players: Vec<Player>,
}

impl View {
    /// What the play screen shows a seat, in Question and Reveal. It has feedback in Reveal alone, and the room leaves
    /// that feedback: a seat has no `Next` and no `End`.
    pub fn run(&self) -> Option<RunView> {
        let mut run = self.seat.as_ref()?.run.clone()?;
        run.question.clone_from(&self.question);
        Some(run)
    }

    /// The command for a move on this view's question.
    pub fn act(&self, action: Action) -> Command {
        let shown_more = match &self.question {
            Some(QuestionView::Pin(pin)) => pin.shown_more,
            _ => 0,
        };
        Command::Act { turn: self.room.turn, shown_more, action }
    }

    /// The command of the host's main button.
    pub fn go(&self) -> Command {
        Command::Go { turn: self.room.turn }
    }
}
