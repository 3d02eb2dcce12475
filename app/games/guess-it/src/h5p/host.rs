//! What an H5P host asks of a package, and what it drops or changes.

use oracle_words::{Message, Worded, msg};
use serde_json::Value;

use super::{HELP_SINCE, switches};
use crate::description::{escape, unescape};
use crate::{Aid, Extras, Item, Kind, Set, Source, punctuation};

/// Among a set's credits, the minor version that it was imported from or that its author chose.
const VERSION_KEY: &str = "h5pMinorVersion";
const WORDLE_SINCE: u32 = 5;
const ACCENTS_SINCE: u32 = 6;
/// Some hosts take a package only for the very version that they have, and hardly any has one older than this.
const OLDEST_IN_USE: u32 = 5;
const NEWEST: u32 = HELP_SINCE;

const WESTERN_LETTERS: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝŸŒ";
const FEWEST_TRIES: u32 = 6;
const TITLE_BYTES: usize = 255;
const LANGUAGE_LENGTH: usize = 10;

/// The minor version of the activity that the set's package names.
pub fn version(set: &Set) -> u32 {
    chosen_version(set).unwrap_or_else(|| {
        let has_accents = set.kind == Kind::Wordle && words_refused(set, WORDLE_SINCE).ne(words_refused(set, NEWEST));
        let accents = if has_accents { ACCENTS_SINCE } else { 0 };
        settings_since(set).max(accents).max(OLDEST_IN_USE)
    })
}

pub fn chosen_version(set: &Set) -> Option<u32> {
    set.credits.get(VERSION_KEY)?.as_u64()?.try_into().ok()
}

/// With `None`, the version follows from what the set uses.
pub fn choose_version(set: &mut Set, minor: Option<u32>) {
    match minor {
        Some(minor) => set.credits.insert(VERSION_KEY.to_owned(), Value::from(minor)),
        None => set.credits.remove(VERSION_KEY),
    };
}

/// The minor versions to choose from, oldest first.
pub fn versions(set: &Set) -> Vec<u32> {
    (0..=NEWEST).chain(chosen_version(set).filter(|&minor| minor > NEWEST)).collect()
}

/// Something that won't be on a host as it is here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caveat {
    /// The set uses something that came with this minor version.
    NeedsVersion(u32),
    /// The host empties this many words, for their letters.
    WordsEmptied {
        count: usize,
        first: String,
    },
    Tries {
        here: u32,
        there: u32,
    },
    SolutionBecomesHelp,
    /// This many sentences have a slash that a host takes to divide a word.
    Slashes {
        count: usize,
        first: String,
    },
    PunctuationTyped,
    TitleCut(String),
    LanguageCut(String),
}

impl Worded for Caveat {
    fn message(&self) -> Message {
        match self {
            Self::NeedsVersion(minor) => msg!("gi-host-needs-version", version = format!("1.{minor}")),
            Self::WordsEmptied { count, first } => msg!("gi-host-words", count = *count, first),
            Self::Tries { here, there } => msg!("gi-host-tries", here = here.to_string(), there = there.to_string()),
            Self::SolutionBecomesHelp => msg!("gi-host-help"),
            Self::Slashes { count, first } => msg!("gi-host-slashes", count = *count, first),
            Self::PunctuationTyped => msg!("gi-host-punctuation"),
            Self::TitleCut(title) => msg!("gi-host-title", title),
            Self::LanguageCut(tag) => msg!("gi-host-language", tag),
        }
    }
}

pub fn caveats(set: &Set) -> Vec<Caveat> {
    let (minor, needed, is_wordle) = (version(set), settings_since(set), set.kind == Kind::Wordle);
    let emptied = count_and_first(words_refused(set, minor).filter(|_| is_wordle));
    let slashed = count_and_first(set.items.iter().filter(|item| item.has_own_slash()));
    let has_punctuation = set.source == Source::Player || set.items.iter().any(|item| punctuation::is_in(&item.text));
    let here = set.settings.max_tries.unwrap_or(FEWEST_TRIES);
    let there = here.max(FEWEST_TRIES) / 2 * 2;
    let (title, language) = (title(set), language(set));
    [
        (minor < needed).then_some(Caveat::NeedsVersion(needed)),
        emptied.map(|(count, first)| Caveat::WordsEmptied { count, first }),
        (is_wordle && here != there).then_some(Caveat::Tries { here, there }),
        (!is_wordle && set.settings.aid == Aid::Solution && minor >= HELP_SINCE).then_some(Caveat::SolutionBecomesHelp),
        slashed.map(|(count, first)| Caveat::Slashes { count, first }),
        (!is_wordle && set.prints_punctuation() && has_punctuation).then_some(Caveat::PunctuationTyped),
        (unescape(&title) != set.title).then(|| Caveat::TitleCut(unescape(&title))),
        (language != set.language).then(|| Caveat::LanguageCut(language.to_owned())),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn count_and_first<'a>(mut items: impl Iterator<Item = &'a Item>) -> Option<(usize, String)> {
    let first = Item::new(items.next()?.shown(), "").excerpt();
    Some((items.count() + 1, first))
}

fn words_refused(set: &Set, minor: u32) -> impl Iterator<Item = &Item> {
    let is_taken = move |c: char| c.is_ascii_uppercase() || (minor >= ACCENTS_SINCE && WESTERN_LETTERS.contains(c));
    set.items.iter().filter(move |item| !item.text.chars().all(is_taken))
}

/// The lowest minor version that has every setting which the set uses.
fn settings_since(set: &Set) -> u32 {
    let mut settings = set.settings.clone();
    let uses = [
        (set.source == Source::Player, 2),
        (set.clips().next().is_some() || settings.audio_from_start || settings.list_extras != Extras::None, 4),
        (set.kind == Kind::Wordle || settings.aid == Aid::EndGame, WORDLE_SINCE),
        (settings.aid == Aid::Help, HELP_SINCE),
    ];
    let switches = switches(&mut settings).map(|(_, on, since)| (*on, since));
    uses.into_iter().chain(switches).filter_map(|(used, since)| used.then_some(since)).max().unwrap_or(0)
}

/// As much of the title as a host takes.
pub(super) fn title(set: &Set) -> String {
    let mut title = set.title.get(..set.title.floor_char_boundary(TITLE_BYTES)).unwrap_or_default().to_owned();
    loop {
        let kept = title.trim_end();
        // Hosts differ in whether they decode a title, so it is escaped only if it would be misread.
        let written = if unescape(kept) == kept { kept.to_owned() } else { escape(kept) };
        if written.len() <= TITLE_BYTES {
            return written;
        }
        title.pop();
    }
}

/// As many parts of the language tag as a host takes.
pub(super) fn language(set: &Set) -> &str {
    let mut tags = std::iter::successors(Some(set.language.as_str()), |tag| Some(tag.rsplit_once('-')?.0));
    tags.find(|tag| tag.len() <= LANGUAGE_LENGTH).unwrap_or("und")
}
