//! One result in the outbox, and how far its delivery to the server has got.

use oracle_words::Message;
use serde::{Deserialize, Serialize};

use crate::{stored::Stored, version::Version};

/// A call that is ready to be made, so that whoever makes it need not know what kind of result it carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    version: Version<1>,
    /// Names the result, such as `score:` and a run's seed.
    pub id: String,
    /// Such as `/api/scores/save`.
    pub endpoint: String,
    /// JSON. It is dropped on delivery.
    pub body: String,
    /// A sentence that says which result hasn't arrived.
    pub missing: Message,
    /// The address of the page that shows the result. It may be empty.
    pub page: String,
    /// The name under which it is sent. It may be empty.
    pub name: String,
    /// Of the results with the same group, the server keeps only that of the highest [`worth`](Self::worth).
    pub group: String,
    pub worth: u32,
    pub wants_reply: bool,
    /// The server's JSON, if it was wanted and the parcel is among the latest.
    pub reply: String,
    pub stage: Stage,
    /// Why the last try failed.
    pub cause: Option<Message>,
    /// Random, and the same on every try. By it the server knows a repeat.
    pub ticket: String,
    pub(super) posted_at: u64,
    /// When the next try is due. While it is being sent, when another tab may take over.
    pub(super) due: u64,
    pub(super) failures: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    Waiting,
    /// The server has said how long to wait, so an earlier try is of no use.
    PutOff,
    Sending,
    Delivered,
    Refused,
    /// The server refused the parcel, and the player has seen why.
    Dismissed,
}

impl Parcel {
    pub fn new(id: String, endpoint: &str, body: String, missing: Message) -> Self {
        Self {
            version: Version,
            id,
            endpoint: endpoint.to_owned(),
            body,
            missing,
            page: String::new(),
            name: String::new(),
            group: String::new(),
            worth: 0,
            wants_reply: false,
            reply: String::new(),
            stage: Stage::Waiting,
            cause: None,
            ticket: String::new(),
            posted_at: 0,
            due: 0,
            failures: 0,
        }
    }

    pub const fn is_on_the_way(&self) -> bool {
        matches!(self.stage, Stage::Waiting | Stage::PutOff | Stage::Sending)
    }

    pub const fn is_delivered(&self) -> bool {
        matches!(self.stage, Stage::Delivered)
    }

    pub const fn is_refused(&self) -> bool {
        matches!(self.stage, Stage::Refused | Stage::Dismissed)
    }
}

/// Each has a key, so that two tabs never write over each other's.
pub struct Parcels;

impl Stored for Parcels {
    type Value = Parcel;
    const KEY: &'static str = "chapterOracle_outbox:*";

    fn is_sound(id: &str, parcel: &Parcel) -> bool {
        // A parcel may come from an imported file, so check that its addresses lead only to this site.
        let is_path = |path: &str| path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_".contains(&byte));
        let is_here =
            |page: &str| page.starts_with('/') && !page.starts_with("//") && !page.contains(['\\', '\t', '\n', '\r']);
        parcel.id == id
            && parcel.endpoint.strip_prefix("/api/").is_some_and(is_path)
            && (parcel.page.is_empty() || is_here(&parcel.page))
            && parcel.ticket.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    fn is_private(parcel: &Parcel) -> bool {
        !parcel.is_on_the_way()
    }
}
