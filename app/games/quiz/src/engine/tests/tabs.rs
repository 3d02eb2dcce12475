//! Two tabs on one device, and runs that are left.

use super::{
    sittings::{Page, keeper},
    *,
};
use crate::play::{Device, Overtaken, Slot};

const NORMAL: Slot = Slot::Mode(Mode::Normal);

fn try_to(page: &mut Page, action: Action) -> Option<Overtaken> {
    page.sitting.act(action, &|_| None, 0).unwrap().overtaken
}

#[test]
fn a_tab_that_is_behind_saves_nothing_and_ends_nothing() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let mut first = Page::open(device, &shelf, NORMAL).unwrap();
    first.score(2);
    Page::open(device, &shelf, NORMAL).unwrap().score(3);
    assert_eq!([Action::PickBook(0), Action::End].map(|it| try_to(&mut first, it)), [Some(Overtaken::PlayedOn); 2]);
    assert_eq!(device.run("Shelf", NORMAL).unwrap().standing.score, Points::whole(5));
}

#[test]
fn a_run_that_ended_in_one_tab_does_not_go_on_in_another() {
    for before in [0, 1] {
        let (keeper, shelf) = (keeper(), Shelf::of_two());
        let device = Device::new(&keeper);
        let mut first = Page::open(device, &shelf, NORMAL).unwrap();
        first.score(before);
        Page::open(device, &shelf, NORMAL).unwrap().act(Action::End);
        assert_eq!(
            (try_to(&mut first, Action::PickBook(0)), device.run("Shelf", NORMAL)),
            (Some(Overtaken::Ended), None)
        );
    }
}

#[test]
fn a_run_that_another_tab_dropped_as_unbegun_can_still_be_played() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let mut page = Page::open(device, &shelf, NORMAL).unwrap();
    device.drop_unbegun(&shelf.series, NORMAL);
    page.score(1);
    assert_eq!(device.runs_to_continue().iter().map(|run| (run.slot, run.answered)).collect::<Vec<_>>(), [(NORMAL, 1)]);
}

#[test]
fn a_timed_run_that_was_left_ends_with_its_clock_and_counts() {
    let (keeper, shelf, timed) = (keeper(), Shelf::of_two(), Slot::Mode(Mode::Timed));
    let device = Device::new(&keeper);
    Page::open(device, &shelf, timed).unwrap().score(2);
    assert_eq!(device.end_timed_out_runs(59_000), []);
    let [run] = &device.end_timed_out_runs(61_000)[..] else { panic!("one run should have ended") };
    assert_eq!((device.best("Shelf", timed), device.runs_to_continue()), (Some(Points::whole(2)), vec![]));
    let submission = crate::scores::Submission::new(run, crate::scores::Name::new("Ada").unwrap());
    assert!(submission.into_score(&shelf.series, |_| None).unwrap().checked_questions.is_some());
}
