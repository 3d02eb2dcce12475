//! The Guess It sets in the books folder, and the examples. A file is read once per version, and its audio stays in it.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::sync::Arc;

use oracle_games::findings::{ActivityFindings, Fault, Findings};
use oracle_games::guess_it::file::{self, Recordings};
use oracle_games::guess_it::{Card, Listing, Note, Set, h5p, limits};
use oracle_words::{Message, Worded, msg};

use super::files::FILE_PATIENCE;
use super::{ActivityFile, Library};
use crate::Unavailable;

#[derive(Clone)]
pub(super) enum Reading {
    Set(Arc<Hosted>),
    Refused(Message),
    /// The JSON of another activity.
    NotASet,
}

pub(super) struct Hosted {
    set: Set,
    notes: Vec<Note>,
    /// The size of each recording, by name.
    recordings: BTreeMap<String, u64>,
}

struct Listed {
    id: String,
    /// `None` for an example.
    file: Option<ActivityFile>,
    hosted: Arc<Hosted>,
}

impl Library {
    /// The host's sets by path, and then the examples.
    pub fn set_listings(&self) -> Vec<Listing> {
        self.sets().iter().map(|listed| listed.hosted.set.listing(&listed.id)).collect()
    }

    pub fn set_cards(&self) -> Vec<Card> {
        self.set_listings().into_iter().map(|listing| listing.card).collect()
    }

    pub fn set(&self, id: &str) -> Option<Set> {
        self.sets().into_iter().find(|listed| listed.id == id).map(|listed| listed.hosted.set.clone())
    }

    /// `None` unless the set has a clip of this name.
    pub fn recording(&self, id: &str, name: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        let Some((file, size)) = self.find_recording(id, name) else { return Ok(None) };
        let name = name.to_owned();
        let read = move || Ok(h5p::recording(BufReader::new(File::open(file.path)?), &name, size));
        self.errands.run(FILE_PATIENCE, read)?
    }

    /// How many bytes [`Self::recording`] would give, without reading them.
    pub fn recording_size(&self, id: &str, name: &str) -> Option<u64> {
        self.find_recording(id, name).map(|(_, size)| size)
    }

    fn find_recording(&self, id: &str, name: &str) -> Option<(ActivityFile, u64)> {
        let listed = self.sets().into_iter().find(|listed| listed.id == id)?;
        listed.file.zip(listed.hosted.recordings.get(name).copied())
    }

    /// Adds the host's sets to a report, with what was left out of them and the files that were refused.
    pub(super) fn report_sets(&self, report: &mut Findings) {
        for (ActivityFile { relative_path: file, .. }, reading) in self.set_files() {
            let problem = |message| Fault::new(file.clone(), message);
            match reading {
                Reading::Set(hosted) => {
                    let Listing { card: Card { title, .. }, about } = hosted.set.listing("");
                    let summary = msg!("check-set", about);
                    report.activities.push(ActivityFindings { file: file.clone(), title, summary });
                    report.problems.extend(in_brief(&hosted.notes).map(problem));
                }
                Reading::Refused(message) => report.problems.push(problem(message)),
                Reading::NotASet => {}
            }
        }
    }

    fn sets(&self) -> Vec<Listed> {
        let mut taken = HashSet::new();
        let mut sets = Vec::new();
        for (file, reading) in self.set_files() {
            let Reading::Set(hosted) = reading else { continue };
            let slug = slug(&file.relative_path);
            let numbered = (2..).map(|number| format!("{slug}-{number}"));
            let id = [slug.clone()].into_iter().chain(numbered).find(|id| taken.insert(id.clone()));
            sets.extend(id.map(|id| Listed { id, file: Some(file), hosted }));
        }
        let examples = file::examples().filter(|(id, _)| !taken.contains(*id));
        sets.extend(examples.map(|(id, example)| Listed {
            id: id.to_owned(),
            file: None,
            hosted: Hosted::new(example.set, example.recordings, Vec::new()),
        }));
        sets
    }

    fn set_files(&self) -> Vec<(ActivityFile, Reading)> {
        let readings = self.read_activities(&self.set_files, read).into_iter();
        readings.map(|(file, reading)| (file, reading.unwrap_or_else(Reading::Refused))).collect()
    }
}

impl Hosted {
    fn new(set: Set, recordings: Recordings, notes: Vec<Note>) -> Arc<Self> {
        let recordings = recordings.into_iter().map(|(name, bytes)| (name, bytes.len() as u64)).collect();
        Arc::new(Self { set, notes, recordings })
    }
}

fn read(file: &ActivityFile) -> io::Result<Reading> {
    let is_json = file.relative_path.to_lowercase().ends_with(".json");
    let mut source = BufReader::new(File::open(&file.path)?);
    if !is_json && source.fill_buf()?.starts_with(b"PK") {
        return read_package(source);
    }
    // Read one byte more than the limit, which is enough to have a file that is too large refused.
    let limit = if is_json { limits::JSON } else { limits::PACKAGE } as u64 + 1;
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes)?;
    if is_json && !file::is_set_json(&bytes) {
        return Ok(Reading::NotASet);
    }
    Ok(match file::open(&bytes) {
        Ok(opened) => Reading::Set(Hosted::new(opened.set, opened.recordings, opened.notes)),
        Err(error) => Reading::Refused(error.for_a_host()),
    })
}

/// A package is mostly sound, so it is never in memory whole.
fn read_package(source: impl Read + Seek) -> io::Result<Reading> {
    let (mut package, mut recordings) = (Watched { source, failure: None }, BTreeMap::new());
    let unpacked = h5p::unpack(&mut package, &mut |name, bytes| {
        recordings.insert(name, bytes.len() as u64);
    });
    match (package.failure, unpacked) {
        (Some(failure), _) => Err(failure),
        (None, Err(error)) => Ok(Reading::Refused(error.for_a_host())),
        (None, Ok((set, notes))) => Ok(Reading::Set(Arc::new(Hosted { set, notes, recordings }))),
    }
}

/// Notes a failure of the disk, which the reader of packages would take for damage.
struct Watched<R> {
    source: R,
    failure: Option<io::Error>,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).map_err(|error| {
            let kind = error.kind();
            self.failure = Some(error);
            kind.into()
        })
    }
}

impl<R: Seek> Seek for Watched<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.source.seek(to)
    }
}

/// `Class 5/Verbs.h5p` is `class-5-verbs`.
fn slug(path: &str) -> String {
    const LENGTH: usize = 48;
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem).to_lowercase();
    let words: Vec<&str> = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "set".to_owned() } else { words.join("-").chars().take(LENGTH).collect() }
}

/// A word list can have thousands of notes, which `inspect` lists.
fn in_brief(notes: &[Note]) -> Option<Message> {
    match notes {
        [] => None,
        [note] => Some(note.message()),
        [first, more @ ..] => Some(msg!(
            "check-more-left-out",
            first = first.message(),
            count = more.len(),
            number = more.len().to_string()
        )),
    }
}
