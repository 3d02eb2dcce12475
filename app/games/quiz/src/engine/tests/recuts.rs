//! A book's chapters come out differently, while its file keeps its name.

use std::collections::BTreeSet;

use super::{
    histories::{answer, misses, tallies},
    sittings::{Page, keeper},
    *,
};
use crate::{
    history::History,
    play::{Device, Slot},
};

/// The book's sections are `a` to `f`, and have this many passages.
const LENGTHS: [u32; 6] = [3, 2, 4, 5, 7, 6];

/// One cut of the book. `"a bc D"` has three chapters, of which one joins two sections and one has another title.
fn cut(chapters: &str) -> Shelf {
    let section = |name: char| {
        let name = name.to_ascii_lowercase();
        (0..LENGTHS[name as usize - 'a' as usize]).map(move |n| passage(&format!("{name}.{n}")))
    };
    let chapters = chapters
        .split(' ')
        .map(|names| chapter(&format!("A{}", &names[..1]), names.chars().flat_map(section).collect()));
    Shelf::new(vec![book(chapters.collect())])
}

fn read_after(before: &Shelf, read: u32, after: &Shelf) -> (u32, bool) {
    let mut reading = Reading::default();
    reading.set(&before.series, 0, read);
    (reading.chapters(&after.series, 0), reading.is_in_doubt(&after.series, 0))
}

#[test]
fn a_limit_follows_its_last_chapter() {
    for (before, read, after, expected) in [
        ("a b c d e", 3, "b c d e", 2),
        ("b c d e", 2, "a b c d e", 3),
        ("a b c d e", 3, "ab c d e", 2),
        ("a b c d e", 3, "a bc d e", 2),
        ("ab c d e", 2, "a b c d e", 3),
        ("a b c d e", 3, "a b C d e", 3),
        ("a b c d e", 3, "A B C D E", 3),
        ("a b c d e", 3, "a b c de f", 3),
        ("a b c e", 3, "a b c d e", 3),
        ("a b c d e", 3, "a b c e", 3),
    ] {
        assert_eq!(read_after(&cut(before), read, &cut(after)), (expected, false), "{before} to {after}");
    }
}

#[test]
fn a_limit_that_falls_inside_a_chapter_stops_short_and_is_in_doubt() {
    for (before, read, after, expected) in [
        ("a b c d e", 3, "a b cd e", 2),
        // The player knew the chapter by its title, and may not have read the one that was hidden in it.
        ("a b cd e", 3, "a b c d e", 3),
        ("a b c d e", 1, "b c d e", 0),
        ("a b c d e", 3, "B C D E", 0),
    ] {
        assert_eq!(read_after(&cut(before), read, &cut(after)), (expected, true), "{before} to {after}");
    }
}

#[test]
fn between_any_two_cuts_a_limit_reveals_nothing_beyond_what_was_read() {
    let grow = |cuts: Vec<String>, name: char| -> Vec<String> {
        let ways = [String::new(), format!("{name}"), format!(" {name}"), format!(" {}", name.to_ascii_uppercase())];
        cuts.iter().flat_map(|start| ways.iter().map(move |way| format!("{start}{way}").trim().to_owned())).collect()
    };
    let cuts: BTreeSet<String> = "abcd".chars().fold(vec![String::new()], grow).into_iter().collect();
    let cuts: Vec<_> =
        cuts.iter().filter(|names| !names.is_empty()).map(|names| (names.to_lowercase(), cut(names))).collect();
    let reach = |names: &str, read: u32| names.split(' ').take(read as usize).flat_map(str::chars).max();
    for (old, before) in &cuts {
        for read in 1..before.series.chapter_count(0) {
            for (new, after) in &cuts {
                let (now_read, _) = read_after(before, read, after);
                assert!(reach(new, now_read) <= reach(old, read), "{read} of {old} became {now_read} of {new}");
            }
        }
    }
}

#[test]
fn a_limit_follows_chapters_that_share_a_title_or_are_numbered_anew() {
    let retitled = |names: &str, title: fn(usize) -> String, numbered_only: bool| {
        let mut book = cut(names).books[0].book().clone();
        for (n, chapter) in book.chapters.iter_mut().enumerate() {
            (chapter.title, chapter.numbered_only) = (title(n), numbered_only);
        }
        Shelf::new(vec![book])
    };
    let titles: [fn(usize) -> String; 2] = [|_| "Mara".into(), |n| format!("Chapter {n}")];
    for (title, numbered) in titles.into_iter().zip([false, true]) {
        assert_eq!(
            read_after(&retitled("a b c d", title, numbered), 3, &retitled("b c d", title, numbered)),
            (2, false)
        );
    }
}

#[test]
fn a_limit_of_the_first_release_is_trusted_on_a_changed_book_only_if_the_book_was_seen_before_it_changed() {
    let (keeper, shelf) = (keeper(), Shelf::of_two());
    let device = Device::new(&keeper);
    let mended = Shelf::new(vec![plain_book("A", &[6]), plain_book("B", &[2, 4])]);
    device.set_reading("Shelf", Some(sample(include_str!("samples/reading-1.json"))));
    assert_eq!(device.reading_limit(&mended.series), Some(vec![1, 0]));
    assert!(device.reading("Shelf").unwrap().is_in_doubt(&mended.series, 1));

    assert_eq!(device.reading_limit(&shelf.series), Some(vec![2, 1]));
    assert_eq!(device.reading_limit(&mended.series), Some(vec![1, 1]));
    assert_eq!(device.reading("Shelf"), Some(sample(include_str!("samples/reading-1-layouts.json"))));
}

#[test]
fn a_damaged_layout_reveals_nothing() {
    let damaged = include_str!("samples/reading-1-layouts.json").replace("\"layout\":\"", "\"layout\":\"é ");
    let mended = Shelf::new(vec![plain_book("A", &[6]), plain_book("B", &[2, 4])]);
    assert_eq!(sample::<Reading>(&damaged).chapters(&mended.series, 1), 0);
}

#[test]
fn a_saved_run_keeps_its_score_and_records_and_goes_on_within_what_was_read() {
    let (keeper, before, after) = (keeper(), cut("a b c d e"), cut("ab cd e"));
    let (device, slot) = (Device::new(&keeper), Slot::Mode(Mode::Normal));
    device.mark_read(&before.series, 0, 2);
    let mut page = Page::open(device, &before, slot).unwrap();
    page.score(2);
    let saved = page.sitting.session().saved().clone();
    assert_eq!(Session::resume(after.series.clone(), &saved, 0).unwrap_err(), SetupError::NothingRead);

    Page::open(device, &after, slot).unwrap().score(3);
    let run = device.recap("Shelf", slot).unwrap().run;
    assert_eq!((run.standing.score, &run.records[..2]), (Points::whole(5), &saved.records[..]));
    let name =
        |record: &Record| if let Prompt::Passage(text) = &record.prompt { text[..3].to_owned() } else { panic!() };
    assert_eq!(
        run.records.iter().map(name).collect::<BTreeSet<_>>(),
        ["a.0", "a.1", "a.2", "b.0", "b.1"].map(String::from).into()
    );
}

#[test]
fn a_blank_is_not_asked_again_because_its_chapter_has_another_number() {
    let talk = dialogue_book(&[("hissed", 2)]).chapters.remove(0);
    let before = Shelf::new(vec![book(vec![talk.clone()])]);
    let after = Shelf::new(vec![book(vec![chapter("The preface", vec![passage("P")]), talk])]);
    let mut player = before.play(Mode::Descriptor);
    player.act(Action::Guess("hissed".into()));
    let mut player = after.seat(Session::resume(after.series.clone(), player.session.saved(), 0).unwrap(), 0);
    player.act(Action::Guess("hissed".into()));
    player.act(Action::Next);
    assert_eq!((player.phase(), player.standing().asked), (Phase::Over, 2));
}

/// Answers a passage by its index. The right chapter is taken from the manifest, since titles here don't tell it.
fn note(history: &mut History, shelf: &Shelf, index: u32, right: bool, at: WallTime) {
    let place = Place { book: 0, kind: PlaceKind::Passage, index };
    let mut player = shelf.begin(shelf.setup(Mode::Normal, 1).with_round(Occasion::Practice, vec![place]));
    let truth = player.session.run().true_chapter().unwrap();
    player.act(Action::PickChapter(if right { truth } else { u32::from(truth == 0) }));
    history.add_answer(&shelf.series, player.last(), at);
}

/// On `"a b c d"`: `a` right, `b` wrong, `c` right twice, `d` wrong.
fn history() -> History {
    let (shelf, mut history) = (cut("a b c d"), History::default());
    for (at, (index, right)) in (1..).zip([(0, true), (3, false), (5, true), (6, true), (9, false)]) {
        note(&mut history, &shelf, index, right, at);
    }
    history
}

#[test]
fn the_map_follows_its_chapters() {
    let history: History = sample(include_str!("samples/history-1-layouts.json"));
    assert_eq!(history, self::history());
    let map = |names| tallies(&history, &cut(names), 0);
    assert_eq!(map("b c d"), [(0, 1), (2, 2), (0, 1)]);
    assert_eq!(map("b c d e"), [(0, 1), (2, 2), (0, 1), (0, 0)]);
    assert_eq!(map("a bc d"), [(1, 1), (2, 3), (0, 1)]);
    assert_eq!(map("a c d"), [(1, 1), (2, 2), (0, 1)]);
    assert_eq!(map("A B C D"), [(1, 1), (0, 1), (2, 2), (0, 1)]);
    assert_eq!(map("f a b c d"), [(0, 0), (1, 1), (0, 1), (2, 2), (0, 1)]);
}

#[test]
fn misses_are_kept_while_passages_keep_their_indexes() {
    let (mut history, joined) = (history(), cut("a bc d"));
    let to_redo = |history: &History, shelf: &Shelf| misses(history, shelf, &shelf.setup(Mode::Normal, 1));
    assert_eq!(to_redo(&history, &joined), [(0, 9), (0, 3)]);
    assert_eq!([to_redo(&history, &cut("b c d")), to_redo(&history, &cut("f a b c d"))], [[], []]);
    note(&mut history, &joined, 3, true, 9);
    assert_eq!(to_redo(&history, &joined), [(0, 9)]);
}

#[test]
fn answers_from_before_and_after_a_mend_add_up_also_across_devices_and_when_it_is_undone() {
    let (mut phone, mut laptop, joined) = (history(), History::default(), cut("a bc d"));
    note(&mut laptop, &joined, 9, true, 9);
    phone.merge(laptop);
    assert_eq!(tallies(&phone, &joined, 0), [(1, 1), (2, 3), (1, 2)]);
    assert_eq!(tallies(&phone, &cut("a b c d"), 0), [(1, 1), (0, 1), (2, 2), (1, 2)]);
}

#[test]
fn answers_of_the_first_release_stay_with_their_chapter_s_number() {
    let mut history: History = sample(include_str!("samples/history-1.json"));
    let split = Shelf::new(vec![plain_book("A", &[3, 2, 1])]);
    answer(&mut history, &split, (0, 5), true, 1_799_000_000_000);
    assert_eq!(tallies(&history, &split, 0), [(0, 0), (1, 2), (1, 1)]);
    assert_eq!(history.runs().len(), 1);
}
