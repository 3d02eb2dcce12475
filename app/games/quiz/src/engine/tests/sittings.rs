use std::rc::Rc;

use oracle_common::{store::Memory, stored::Keeper};

use super::*;
use crate::play::{Cure, Device, NoSitting, Sequel, Sitting, Slot};

const NORMAL: Slot = Slot::Mode(Mode::Normal);

pub(super) fn keeper() -> Keeper {
    Keeper::new(Some(Rc::new(Memory::default())), Box::new(|trouble| panic!("{trouble}")))
}

/// The play page, with all text at hand.
pub(super) struct Page<'a> {
    shelf: &'a Shelf,
    device: Device<'a>,
    pub sitting: Sitting<'a>,
    finished: Vec<SavedRun>,
}

impl<'a> Page<'a> {
    pub fn open(device: Device<'a>, shelf: &'a Shelf, slot: Slot) -> Result<Self, NoSitting> {
        Ok(Self::of(device, shelf, device.open(&shelf.series, slot, &|| Seed::new(7), 0)?))
    }

    fn of(device: Device<'a>, shelf: &'a Shelf, sitting: Sitting<'a>) -> Self {
        let mut page = Self { shelf, device, sitting, finished: Vec::new() };
        page.go_on();
        page
    }

    fn go_on(&mut self) {
        let sequel = self.sitting.go_on(&|place| Some(self.shelf.prompt(place)), 0);
        self.follow(sequel);
    }

    pub fn act(&mut self, action: Action) {
        let now = self.sitting.session().saved().moves.len() as u64;
        let sequel = self.sitting.act(action, &|place| Some(self.shelf.prompt(place)), now).unwrap();
        self.follow(sequel);
    }

    fn follow(&mut self, Sequel { answer, finished, .. }: Sequel) {
        answer.into_iter().for_each(|answer| answer.note(self.device));
        self.finished.extend(finished);
    }

    pub fn score(&mut self, times: u32) {
        for _ in 0..times {
            let run = self.sitting.session().run();
            let (book, chapter) = (run.question().place.book, run.true_chapter().unwrap());
            if run.phase() == Phase::Book {
                self.act(Action::PickBook(book));
            }
            self.act(Action::PickChapter(chapter));
            self.act(Action::Next);
        }
    }
}

#[test]
fn every_move_is_saved_and_the_next_visit_resumes_there() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let mut page = Page::open(device, &shelf, NORMAL).unwrap();
    page.score(2);
    assert_eq!(device.mode_status(&shelf.series, Mode::Normal).resumes_at, Some(Points::whole(2)));
    let resumed = device.open(&shelf.series, NORMAL, &|| panic!("a seed was spent"), 0).unwrap();
    assert_eq!(resumed.session().view(0), page.sitting.session().view(0));
}

#[test]
fn a_run_that_was_only_looked_at_is_not_offered_again() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    Page::open(device, &shelf, NORMAL).unwrap();
    assert!(device.run("Shelf", NORMAL).is_some());
    assert_eq!(device.mode_status(&shelf.series, Mode::Normal).resumes_at, None);
    assert_eq!(device.run("Shelf", NORMAL), None);
}

#[test]
fn the_end_frees_the_slot_and_is_recorded_once() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let mut page = Page::open(device, &shelf, NORMAL).unwrap();
    page.score(3);
    page.act(Action::End);
    assert_eq!(page.sitting.act(Action::End, &|_| None, 0).unwrap_err(), Refused::Over);
    page.go_on();
    let history = device.history("Shelf");
    let answers: u32 = (0..2).flat_map(|book| history.tallies(&shelf.series, book)).map(|tally| tally.right).sum();
    assert_eq!((page.finished.len(), history.runs().len(), answers, device.run("Shelf", NORMAL)), (1, 1, 3, None));
}

#[test]
fn only_a_higher_score_is_a_new_best() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let recaps = [0, 2, 2, 1].map(|score| {
        let mut page = Page::open(device, &shelf, NORMAL).unwrap();
        page.score(score);
        page.act(Action::End);
        device.recap("Shelf", NORMAL).unwrap()
    });
    assert_eq!(recaps.each_ref().map(|recap| recap.is_new_best), [false, true, false, false]);
    assert_eq!(recaps[3].facts().to_string(), "1 of 1 right · Your best is 2");
    assert_eq!(device.best("Shelf", NORMAL), Some(Points::whole(2)));
    assert!(device.recap("Shelf", Slot::Mode(Mode::Timed)).is_none() && device.recap("Other", NORMAL).is_none());
}

#[test]
fn with_no_spoilers_a_mode_has_its_own_run_and_best() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    Page::open(device, &shelf, NORMAL).unwrap().score(2);
    device.mark_read(&shelf.series, 1, 1);
    let mut page = Page::open(device, &shelf, NORMAL).unwrap();
    page.score(1);
    page.act(Action::End);
    assert_eq!(
        device.recap("Shelf", NORMAL).unwrap().facts().to_string(),
        "1 of 1 right · Your best with no spoilers is 1"
    );
    device.set_reading("Shelf", None);
    let status = device.mode_status(&shelf.series, Mode::Normal);
    assert_eq!((status.best, status.resumes_at), (None, Some(Points::whole(2))));
}

#[test]
fn a_run_that_cannot_start_names_what_to_change() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let why = |slot| Page::open(device, &shelf, slot).err().unwrap();
    assert_eq!(why(Slot::Practice), NoSitting::NotStarted);
    assert_eq!(why(Slot::Mode(Mode::Descriptor)), NoSitting::CantStart(SetupError::NothingToAsk, Cure::Mode));
    device.set_ticks("Shelf", Vec::new());
    assert_eq!(why(Slot::Mode(Mode::Specific)), NoSitting::CantStart(SetupError::NoBooks, Cure::Ticks));
    device.set_reading("Shelf", Some(Reading::default()));
    assert_eq!(why(NORMAL), NoSitting::CantStart(SetupError::NothingRead, Cure::Reading));
}

#[test]
fn practice_whose_books_changed_ends_with_its_score() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let places = [0, 1].map(|index| Place { book: 0, kind: PlaceKind::Passage, index }).to_vec();
    device.start_practice(&shelf.series, device.practice_setup(&shelf.series, Seed::new(1)), places).unwrap();
    assert!(!device.has_practice_to_resume("Shelf"));
    Page::open(device, &shelf, Slot::Practice).unwrap().score(1);
    assert!(device.has_practice_to_resume("Shelf"));

    let mended = Shelf::new(vec![plain_book("A", &[6])]);
    assert_eq!(Page::open(device, &mended, Slot::Practice).err(), Some(NoSitting::Ended));
    let recap = device.recap("Shelf", Slot::Practice).unwrap();
    assert_eq!(
        (recap.run.standing.score, recap.is_new_best, device.history("Shelf").runs().len()),
        (Points::ONE, false, 1)
    );
}

#[test]
fn a_puzzle_is_only_resumed_and_leaves_its_result_to_its_own_page() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let place = Place { book: 0, kind: PlaceKind::Passage, index: 0 };
    let setup = shelf.setup(Mode::Normal, 1).with_round(Occasion::Challenge { forgiving: false }, vec![place]);
    let (slot, puzzle) =
        (Slot::of(&setup), Puzzle::new(&shelf.series, setup.clone(), vec![shelf.prompt(place)]).unwrap());
    assert!(device.open_puzzle(&puzzle, slot, 0).is_none());
    device.set_run(Session::begin(puzzle.series.clone(), setup).unwrap().saved(), slot);
    let mut page = Page::of(device, &shelf, device.open_puzzle(&puzzle, slot, 0).unwrap());
    page.score(1);
    assert_eq!((page.finished.len(), device.best("Shelf", NORMAL)), (1, None));
    assert!(device.recap("Shelf", slot).is_none());
}
