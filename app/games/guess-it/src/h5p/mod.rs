//! Packages of the H5P activity `H5P.GuessIt`: a ZIP archive with `h5p.json`, `content/content.json` and recordings.

mod archive;
mod host;
mod read;
mod write;

pub use archive::recording;
pub use host::{Caveat, caveats, choose_version, chosen_version, version, versions};
pub(super) use read::open;
pub use read::{read, unpack};
pub use write::{WriteError, write};

use super::{Extras, Settings};

const LIBRARY: &str = "H5P.GuessIt";
const MANIFEST: &str = "h5p.json";
const CONTENT: &str = "content/content.json";
/// Our own field of an item, which hosts ignore: its text, where `sentence` can't express that.
const EXACT_TEXT: &str = "chapterOracleText";
/// Our own field of `behaviour`.
const PRINTS_PUNCTUATION: &str = "chapterOraclePrintedPunctuation";
/// From this minor version on, the solution button reveals one blank at a time.
const HELP_SINCE: u32 = 9;

/// The fields of `h5p.json` that say whose work the activity is. We only carry them.
const CREDITS: [&str; 11] = [
    "a11yTitle",
    "author",
    "authorComments",
    "authors",
    "changes",
    "license",
    "licenseExtras",
    "licenseVersion",
    "source",
    "yearFrom",
    "yearTo",
];

/// The nested objects of wording in `content.json`.
const DIALOGS: [&str; 2] = ["confirmEndGame", "confirmResetGame"];
/// Top-level text in `content.json` that isn't wording.
const NOT_WORDING: [&str; 4] = ["description", "text", "playMode", "playModeW"];

const EXTRAS: [(&str, Extras); 4] = [
    ("none", Extras::None),
    ("audioAndTip", Extras::AudioAndTip),
    ("tipOnly", Extras::TipOnly),
    ("audioOnly", Extras::AudioOnly),
];

/// The plain switches of `behaviour`, each with the minor version that brought it.
fn switches(settings: &mut Settings) -> [(&'static str, &mut bool, u32); 6] {
    [
        ("caseSensitive", &mut settings.case_sensitive, 0),
        ("enableNumChoice", &mut settings.choose_blanks, 0),
        ("listGuessedSentences", &mut settings.list_finished, 0),
        ("enableItemCountChoice", &mut settings.choose_count, 6),
        ("enableWordListValidation", &mut settings.only_listed_words, 7),
        ("enableWordLengthChoice", &mut settings.choose_length, 8),
    ]
}
