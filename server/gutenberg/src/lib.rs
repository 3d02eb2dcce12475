//! Fills a series folder from a Project Gutenberg mirror. A file gets its name only once it is whole and has opened
//! as a book, so a download can be broken off at any moment and finished by running it again.

mod mirror;
mod series;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use mirror::{DEFAULT_MIRROR, Mirror, MirrorError, Pace, Transfer};
pub use series::{SERIES, Series};

/// Most file systems allow 255.
const TITLE_BYTES: usize = 150;

const NO_EPUB_FOLDER: &str = "the mirror has none of these books, so there is probably no folder cache/epub at its \
                              address. Not every mirror copies that folder";

/// What happens to each book in turn. All but `Transfer` end a book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    AlreadyThere { file: String },
    Transfer { ebook: u32, transfer: Transfer },
    Saved { file: String },
    Skipped { ebook: u32, cause: String },
}

#[derive(Debug, thiserror::Error)]
pub enum GetError {
    #[error("Can't write to {}: {cause}. Name a folder that you may write to with --books.", folder.display())]
    Folder { folder: PathBuf, cause: io::Error },
    #[error("{0} Run the same command again later to finish, or name another mirror with --mirror.")]
    Mirror(MirrorError),
    #[error(
        "{missing} of {of} books are still missing. Run the same command again, or name another mirror with --mirror."
    )]
    Incomplete { missing: usize, of: usize },
}

/// Downloads those books of `series` that its folder lacks, and returns the folder.
pub fn get(
    series: &Series,
    books: &Path,
    mirror: &mut Mirror,
    mut watch: impl FnMut(Event),
) -> Result<PathBuf, GetError> {
    let folder = books.join(series.title);
    let filled = fill(series, &folder, mirror, &mut watch);
    // This works only on an empty folder, which is no use to anybody.
    let _ = fs::remove_dir(&folder);
    filled.map(|()| folder)
}

fn fill(series: &Series, folder: &Path, mirror: &mut Mirror, watch: &mut dyn FnMut(Event)) -> Result<(), GetError> {
    let unwritable = |cause| GetError::Folder { folder: folder.into(), cause };
    let present = fs::create_dir_all(folder).and_then(|()| file_names(folder)).map_err(unwritable)?;
    let (mut asked, mut unknown, mut missing) = (0, 0, 0);
    for (position, &ebook) in (1..).zip(series.ebooks) {
        let prefix = format!("{position:02} - ");
        if let Some(file) = present.iter().find(|name| name.starts_with(&prefix) && opens(&folder.join(name))) {
            watch(Event::AlreadyThere { file: file.clone() });
            continue;
        }
        let fetched = mirror.ebook(ebook, &mut |transfer| watch(Event::Transfer { ebook, transfer }));
        asked += 1;
        unknown += usize::from(matches!(fetched, Err(MirrorError::NotFound)));
        let book = match fetched {
            Ok(bytes) => title_of(&bytes).map(|title| (title, bytes)),
            Err(cause @ (MirrorError::NotFound | MirrorError::TooLarge | MirrorError::Lost)) => Err(cause.to_string()),
            // The next book would fare no better.
            Err(cause) => return Err(GetError::Mirror(cause)),
        };
        match book {
            Ok((title, bytes)) => {
                let file = format!("{prefix}{}.epub", file_stem(&title).unwrap_or_else(|| format!("Ebook {ebook}")));
                save(folder, ebook, &file, &bytes).map_err(unwritable)?;
                watch(Event::Saved { file });
            }
            Err(cause) => {
                missing += 1;
                watch(Event::Skipped { ebook, cause });
            }
        }
    }
    if unknown > 1 && unknown == asked {
        return Err(GetError::Mirror(MirrorError::Connection(NO_EPUB_FOLDER.into())));
    }
    if missing > 0 { Err(GetError::Incomplete { missing, of: series.ebooks.len() }) } else { Ok(()) }
}

fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

fn opens(path: &Path) -> bool {
    oracle_epub::Format::of_name(&path.to_string_lossy()).is_some()
        && File::open(path).is_ok_and(|file| oracle_epub::metadata(file).is_ok())
}

/// Mirrors rebuild their files every month, so there is no checksum to compare: the test is that the book opens.
fn title_of(bytes: &[u8]) -> Result<String, String> {
    match oracle_epub::open(bytes) {
        Ok(book) => Ok(book.metadata.title.unwrap_or_default()),
        Err(_) if bytes.trim_ascii_start().starts_with(b"<") => {
            Err("The mirror sent a web page in place of the book.".into())
        }
        Err(error) => Err(format!("What the mirror sent doesn't open. {error}")),
    }
}

/// A title, without what some file system would refuse.
fn file_stem(title: &str) -> Option<String> {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let words = title.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let stem = words.get(..words.floor_char_boundary(TITLE_BYTES))?.trim_end_matches([' ', '.']);
    (!stem.is_empty()).then(|| stem.to_owned())
}

fn save(folder: &Path, ebook: u32, name: &str, bytes: &[u8]) -> io::Result<()> {
    // The library skips names that start with a dot, and the next try writes over this one.
    let partial = folder.join(format!(".pg{ebook}.part"));
    let write = || {
        let mut file = File::create(&partial)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&partial, folder.join(name))
    };
    write().inspect_err(|_| drop(fs::remove_file(&partial)))
}
