use std::{fs, path::PathBuf, sync::Arc};

use oracle_library::Library;
use oracle_quiz::{
    engine::{Action, Phase, Place, Prompt, Puzzle, SavedRun, Session},
    scores::Name,
};
use oracle_rounds::{Rounds, TimeZone, Timestamp};
use oracle_store::Store;
use tempfile::TempDir;

pub const SERIES: &str = "Tales";

pub struct Site {
    pub rounds: Rounds,
    pub folder: TempDir,
}

impl Site {
    /// The starter's first two books, in New York.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        (0..2).for_each(|book| add_book(&folder, book));
        Self::open(folder)
    }

    pub fn open(folder: TempDir) -> Self {
        let data = folder.path().join("data");
        let rounds = Rounds {
            store: Arc::new(Store::open_or_create(&data).unwrap()),
            library: Library::open(&folder.path().join("books"), &data),
            zone: TimeZone::get("America/New_York").unwrap(),
            challenge_budget: u64::MAX,
        };
        Self { rounds, folder }
    }

    /// Stops, has its books changed, and starts again.
    pub fn restart(self, change: impl FnOnce(&TempDir)) -> Self {
        drop(self.rounds);
        change(&self.folder);
        Self::open(self.folder)
    }
}

pub fn series_folder(folder: &TempDir) -> PathBuf {
    folder.path().join("books").join(SERIES)
}

pub fn add_book(folder: &TempDir, index: usize) {
    let book = oracle_starter::BOOKS[index];
    fs::create_dir_all(series_folder(folder)).unwrap();
    fs::write(series_folder(folder).join(book.file_name), book.bytes).unwrap();
}

pub fn at(time: &str) -> Timestamp {
    time.parse().unwrap()
}

pub fn name(name: &str) -> Name {
    Name::new(name).unwrap()
}

/// Answers the first `right` questions rightly, and names a wrong book for the rest. Pinpoint then gets the right chapter.
pub fn play(mut session: Session, right: u32, prompt: impl Fn(Place) -> Prompt) -> SavedRun {
    while session.run().phase() != Phase::Over {
        let place = session.run().question().place;
        session.supply(place, prompt(place), 0);
        let chapter = session.series().manifest.book(place.book).unwrap().chapter_of(place.index).unwrap();
        let wrong_book = Action::PickBook(u32::from(place.book == 0));
        let moves = if session.run().standing().asked < right {
            vec![Action::PickBook(place.book), Action::PickChapter(chapter), Action::Next]
        } else if session.saved().level().is_some() {
            vec![wrong_book, Action::PickChapter(chapter), Action::Next]
        } else {
            vec![wrong_book, Action::Next]
        };
        for action in moves {
            session.act(action, 0).unwrap();
        }
    }
    session.saved().clone()
}

pub fn solve(puzzle: &Puzzle, right: u32) -> SavedRun {
    play(puzzle.begin().unwrap(), right, |place| puzzle.prompt(place).unwrap().clone())
}
