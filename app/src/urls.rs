//! Builds every address, so that the site works under any base path.

use std::sync::OnceLock;

use oracle_quiz::{
    catalog::BookFile,
    daily::Day,
    engine::{ChallengeId, Mode},
    scores::{BoardId, ReplayId},
};
use oracle_rooms::{Code, paths};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// The name of the WASM file of the page, and of its JavaScript glue, less the extension.
pub const BUNDLE: &str = "chapter-oracle";

/// Paths that stay the same from build to build, since the browser asks them for news of the next.
pub const SERVICE_WORKER: &str = "/service-worker.js";
pub const WEB_MANIFEST: &str = "/manifest.webmanifest";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// Where the site is. The server knows from its flags, and tells the browser on the `<html>` element.
#[derive(Debug, Default)]
pub struct Location {
    /// Empty, or like `/games/oracle`.
    pub base_path: String,
    /// Names the folder of this build's scripts and styles.
    pub asset_version: String,
    /// The host's place for bugs and wishes, or empty.
    pub feedback: String,
    /// The host's donation page, or empty.
    pub donation: String,
}

static LOCATION: OnceLock<Location> = OnceLock::new();

/// Called once, before anything is rendered.
pub fn set_location(location: Location) {
    LOCATION.get_or_init(|| location);
}

pub fn base_path() -> &'static str {
    LOCATION.get().map_or("", |location| &location.base_path)
}

pub fn asset_version() -> &'static str {
    LOCATION.get().map_or("", |location| &location.asset_version)
}

pub fn feedback() -> Option<&'static str> {
    LOCATION.get().map(|location| location.feedback.as_str()).filter(|address| !address.is_empty())
}

pub fn donation() -> Option<&'static str> {
    LOCATION.get().map(|location| location.donation.as_str()).filter(|address| !address.is_empty())
}

/// The address of one of the site's paths, which starts with a slash.
pub fn to(path: &str) -> String {
    format!("{}{path}", base_path())
}

/// Any text as one segment of a path, or one value of a query.
pub fn escape(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// Any name as one segment of a page's address. [`page_param`] reads it back.
///
/// The router decodes `%25` once too often when it follows a link, so a percent sign is written as `~p`.
pub fn page_segment(name: &str) -> String {
    escape(&name.replace('~', "~t").replace('%', "~p"))
}

/// The name in a route parameter, which the router has already unescaped.
pub fn page_param(param: &str) -> String {
    param.replace("~p", "%").replace("~t", "~")
}

/// Whether a path is the first page or that of a series.
pub fn is_quiz(path: &str) -> bool {
    is_home(path) || path.strip_prefix(base_path()).is_some_and(|path| path.starts_with("/quiz/"))
}

pub fn is_home(path: &str) -> bool {
    matches!(path.strip_prefix(base_path()), Some("" | "/"))
}

pub fn home() -> String {
    to("/")
}

pub fn manual() -> String {
    to("/info")
}

/// `topic` is the name of a file in `docs/manual/`, less its number and its ending.
pub fn manual_topic(topic: &str) -> String {
    to(&format!("/info/{topic}"))
}

pub fn own_books() -> String {
    to("/own")
}

/// Where books are picked for a mix.
pub fn mix() -> String {
    to("/mix")
}

/// The same, with the books of a made-up series picked already.
pub fn mix_of(series_id: &str) -> String {
    format!("{}?books={}", mix(), escape(series_id))
}

pub fn homework() -> String {
    to("/homework")
}

/// The form, with a book chosen by its key in its home series.
pub fn homework_on_book(series_id: &str, key: &str) -> String {
    format!("{}?series={}&book={}", homework(), escape(series_id), escape(key))
}

/// The form, with a Guess It set chosen: `sets/<id>`, `mine/<id>`, or nothing for the first.
pub fn homework_on_set(choice: &str) -> String {
    format!("{}?set={}", homework(), escape(choice))
}

/// The pupils' link.
pub fn homework_to_do(id: oracle_quiz::engine::Token) -> String {
    to(&format!("/homework/do/{id}"))
}

/// The teacher's private link.
pub fn homework_results(secret: &str) -> String {
    to(&format!("/homework/results#{secret}"))
}

pub fn library_check() -> String {
    to("/check")
}

pub fn transfer() -> String {
    to("/transfer")
}

pub fn asset(name: &str) -> String {
    to(&format!("/assets/{}/{name}", asset_version()))
}

/// The host's own themes.
pub fn host_themes() -> String {
    to("/themes.css")
}

/// A book, less its pictures and fonts.
pub fn book(series: &str, file: &BookFile) -> String {
    series_file("books", series, file) + "&only=text"
}

pub fn corrections(series: &str, file: &BookFile) -> String {
    series_file("books", series, file) + "&only=corrections"
}

pub fn cover(series: &str, file: &BookFile) -> String {
    series_file("covers", series, file)
}

fn series_file(folder: &str, series: &str, file: &BookFile) -> String {
    to(&format!("/{folder}/{}/{}?v={}", escape(series), escape(&file.name), escape(&file.version)))
}

/// A series' mode picker.
pub fn series(series: &str) -> String {
    to(&format!("/quiz/{}", page_segment(series)))
}

/// Where the books of Specific Books are ticked.
pub fn book_ticks(series_id: &str) -> String {
    format!("{}/books", series(series_id))
}

pub fn play(series_id: &str, mode: Mode) -> String {
    format!("{}/{}", series(series_id), mode.id())
}

/// Where a player says how far they have read.
pub fn no_spoilers(series_id: &str) -> String {
    format!("{}/read", series(series_id))
}

pub fn map(series_id: &str) -> String {
    to(&format!("/map/{}", page_segment(series_id)))
}

/// Today's daily, whichever day that is.
pub fn daily(series_id: &str) -> String {
    to(&format!("/daily/{}", page_segment(series_id)))
}

pub fn daily_of(series_id: &str, day: Day) -> String {
    format!("{}/{day}", daily(series_id))
}

pub fn challenge(id: ChallengeId) -> String {
    to(&format!("/c/{id}"))
}

/// Makes a room, and goes on to its host's screen.
pub fn new_room(series_id: &str) -> String {
    format!("{}/room", series(series_id))
}

/// Where a room's code is typed.
pub fn join() -> String {
    to("/join")
}

/// A player's screen in a room.
pub fn join_room(code: &Code) -> String {
    to(&paths::join_page(code))
}

pub fn host_room(code: &Code) -> String {
    to(&format!("/host/{code}"))
}

/// The sign-in form, which leads on to the address `next`.
pub fn sign_in_for(next: &str) -> String {
    to(&format!("/sign-in?next={}", escape(next)))
}

pub fn board(series_id: &str, mode: Mode) -> String {
    board_of(&BoardId::new(series_id, mode))
}

pub fn board_of(board: &BoardId) -> String {
    to(&format!("/boards/{}/{}", page_segment(board.series_id()), board.mode_id()))
}

pub fn replay(id: &ReplayId) -> String {
    to(&format!("/replay/{id}"))
}

#[cfg(test)]
mod tests {
    use percent_encoding::percent_decode_str;

    use super::*;

    #[test]
    fn any_name_survives_a_page_address() {
        for name in ["Oz", "100% C# + /?", "~p~t%25~", "草枕"] {
            let segment = page_segment(name);
            assert!(!segment.contains(['/', '?', '#', '+', ' ']) && !segment.contains("%25"), "{segment}");
            assert_eq!(page_param(&percent_decode_str(&segment).decode_utf8().unwrap()), name);
        }
    }
}
