//! What the app does about a site's password.

/// Call it once, when the app starts.
pub fn follow() {}

/// The server has answered a call with status 401.
pub fn note_refusal() {}
