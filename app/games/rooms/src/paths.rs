//! The addresses of rooms, under the site's base path.
//!
//! Posts are JSON, with `Content-Type: application/json`. Status 200 has the reply as JSON, and any other status has a
//! [`Refusal`](crate::Refusal), unless it comes from a proxy or from the site's own guards.

use crate::{Code, Pass};

/// POST a [`Make`](crate::Make), and get the host's [`Pass`]. On a site with a password it takes a sign-in.
pub const MAKE: &str = "/api/rooms";

/// GET a [`Reach`](crate::Reach). On a site with a password it takes a sign-in.
pub const REACH: &str = "/api/rooms/reach";

/// The event whose data is a [`View`](crate::View). One comes at once on connecting, and one at each change.
pub const VIEW_EVENT: &str = "view";
/// The event whose data is a [`Refusal`](crate::Refusal): the pass is of no more use. Close the stream.
pub const GONE_EVENT: &str = "gone";
/// An event that comes after [`BEAT_SECONDS`] of quiet. A stream that misses two is dead: open another.
pub const BEAT_EVENT: &str = "beat";
pub const BEAT_SECONDS: u32 = 10;

/// The page that a QR code leads to.
pub fn join_page(code: &Code) -> String {
    format!("/join/{code}")
}

/// GET a [`Door`](crate::Door).
pub fn look_up(code: &Code) -> String {
    format!("{MAKE}/{code}")
}

/// POST a [`Join`](crate::Join), and get a [`Pass`].
pub fn join(code: &Code) -> String {
    format!("{MAKE}/{code}/join")
}

/// POST a [`Request`](crate::Request), and get `null` once it is on disk. What it changed comes as an event. After a
/// failure of the network or a status from 500 up, send the same again: no command counts twice.
pub fn command(code: &Code) -> String {
    format!("{MAKE}/{code}/command")
}

/// For an `EventSource`. A seat counts as connected while it has this open. A browser gives up on a stream once a
/// proxy has answered for a server that is down, so after any error the page should open another itself.
pub fn events(pass: &Pass) -> String {
    format!("{MAKE}/{}/events?key={}", pass.code, pass.key.as_str())
}

/// The results so far, as a download. For the host.
pub fn results(pass: &Pass) -> String {
    format!("{MAKE}/{}/results.csv?key={}", pass.code, pass.key.as_str())
}

/// The cover of a book in play, by its index in the series. Guests can reach no other address of a cover. Whoever
/// could join the room may leave the query out.
pub fn cover(pass: &Pass, book: u32) -> String {
    format!("{MAKE}/{}/covers/{book}?key={}", pass.code, pass.key.as_str())
}

/// [`cover`], less the index at the end of its path.
pub fn covers(pass: &Pass) -> String {
    format!("{MAKE}/{}/covers?key={}", pass.code, pass.key.as_str())
}
