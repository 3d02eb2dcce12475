//! Players' reports, and the lines that mend them.

use std::fs;

use oracle_games::question_reports::{Counted, QuestionReport, Reason, RemedyKind, Reported};
use oracle_games::quiz::{PlaceKind, Token};

use super::mends::{chapters, toml};
use super::{Epub, Site};

fn report(site: &Site, id: &str, book: usize, kind: PlaceKind, index: u32, reason: Reason) -> Counted {
    let text_hash = site.series(id).manifest.books[book].text_hash;
    let report = QuestionReport { series: id.into(), text_hash, kind, index, reason };
    Counted { number: index, count: 1, complaint: site.library.complaint(&report).unwrap().unwrap() }
}

fn listed(site: &Site, kept: &[Counted]) -> Vec<Reported> {
    let unmended = site.library.unmended(kept);
    assert_eq!(unmended.waiting, 0);
    unmended.reported
}

/// Adds each remedy in turn to `series.toml`, sees it mend the report, and takes it back.
fn try_remedies(site: &Site, kept: Counted) -> Vec<(RemedyKind, Vec<String>)> {
    let (id, kept) = (kept.complaint.series.clone(), [kept]);
    let reported = listed(site, &kept).remove(0);
    let before = fs::read_to_string(site.path(&reported.series_toml)).unwrap_or_default();
    let outcomes = reported.remedies.iter().map(|remedy| {
        site.write(&reported.series_toml, format!("{before}\n{}", remedy.lines));
        assert_eq!(site.problems(&id), [""; 0], "{}", remedy.lines);
        assert_eq!(listed(site, &kept), [], "{}", remedy.lines);
        let outcome = (remedy.kind, chapters(site, &id));
        site.write(&reported.series_toml, &before);
        assert_eq!(listed(site, &kept).len(), 1);
        outcome
    });
    outcomes.collect()
}

fn kinds(outcomes: &[(RemedyKind, Vec<String>)]) -> Vec<RemedyKind> {
    outcomes.iter().map(|(kind, _)| *kind).collect()
}

#[test]
fn only_a_place_that_exists_can_be_reported() {
    let site = Site::new();
    site.add("Saga/a.epub", "A");
    let text_hash = site.series("Saga").manifest.books[0].text_hash;
    let last = QuestionReport {
        series: "Saga".into(),
        text_hash,
        kind: PlaceKind::Passage,
        index: 39,
        reason: Reason::Garbled,
    };
    let exists = |report: QuestionReport| site.library.complaint(&report).unwrap().is_some();
    assert!(exists(last.clone()));
    assert!(!exists(QuestionReport { index: 40, ..last.clone() }));
    assert!(!exists(QuestionReport { kind: PlaceKind::Blank, index: u32::MAX, ..last.clone() }));
    assert!(!exists(QuestionReport { text_hash: Token(1), ..last.clone() }));
    assert!(!exists(QuestionReport { series: "Other".into(), ..last }));
}

#[test]
fn every_remedy_for_every_reason_mends_a_passage_and_a_blank() {
    use RemedyKind::{Ban, Join, LeaveOut, Rename, Start};
    let site = Site::new();
    site.add("Saga/a.epub", "A");
    for kind in [PlaceKind::Passage, PlaceKind::Blank] {
        let outcomes = Reason::ALL.map(|reason| try_remedies(&site, report(&site, "Saga", 0, kind, 14, reason)));
        let expected = [vec![Ban, Start, Join, Rename], vec![Ban, LeaveOut], vec![Ban]];
        assert_eq!(outcomes.each_ref().map(|it| kinds(it)), expected);
        assert_eq!(outcomes[2][0].1, ["The Harbour 10", "The Storm 9", "The Island 10", "The Return 10"]);
        assert_eq!(outcomes[1][1].1, ["The Harbour 10", "The Island 10", "The Return 10"]);
    }
}

#[test]
fn a_chapter_that_was_missed_is_started_at_its_heading() {
    let site = Site::new();
    site.add("Saga/a.epub", "A");
    site.write("Saga/series.toml", toml(&[("join", "chapters = [2, 3]")]));
    let outcomes = try_remedies(&site, report(&site, "Saga", 0, PlaceKind::Passage, 25, Reason::WrongChapter));
    assert_eq!(outcomes[0].0, RemedyKind::Start);
    assert_eq!(outcomes[0].1, ["The Harbour 10", "The Storm 10", "The Island 10", "The Return 10"]);
}

#[test]
fn remedies_fit_an_omnibus_whose_file_and_text_are_awkward_to_quote() {
    let (site, mut epub) = (Site::new(), Epub::titled("A"));
    epub.chapters[3].1[0] = format!("\"Don't\" \\ ''' \"\"\" # {}", "她提着灯笼走过了长长的码头。".repeat(10));
    site.write("Saga/it's [1].epub", epub.bytes());
    let book = "[[book]]\nfile = \"it's [1]\"";
    site.write("Saga/series.toml", format!("{book}\n{book}\nstarts_at = 2\nleave_out = 3"));
    let outcomes = try_remedies(&site, report(&site, "Saga", 1, PlaceKind::Passage, 10, Reason::WrongChapter));
    assert_eq!(kinds(&outcomes), [RemedyKind::Ban, RemedyKind::Rename]);
    assert_eq!(outcomes[0].1, ["The Harbour 10", "The Storm 10", "The Return 9"]);
}

#[test]
fn remedies_say_where_the_file_goes_for_a_series_that_has_no_folder() {
    let site = Site::new();
    site.write("Ann/Dawn/dawn.epub", Epub::titled("Dawn").in_series("Days", "1").bytes());
    site.add("loose.epub", "Loose");
    let starter = oracle_starter::SERIES_ID;
    for (id, path) in [("Days", "Days/series.toml"), ("Books", "series.toml"), (starter, "Fireside Tales/series.toml")]
    {
        let kept = report(&site, id, 0, PlaceKind::Passage, 3, Reason::Garbled);
        assert_eq!(listed(&site, std::slice::from_ref(&kept))[0].series_toml, path);
        assert_eq!(kinds(&try_remedies(&site, kept)), [RemedyKind::Ban]);
    }
}

#[test]
fn a_report_outlasts_the_mending_of_another_and_goes_with_its_book() {
    let site = Site::new();
    site.add("Saga/a.epub", "A");
    site.add("Saga/b.epub", "B");
    let kept = [5, 25].map(|index| report(&site, "Saga", 0, PlaceKind::Passage, index, Reason::WrongChapter));
    let [first, second] = <[Reported; 2]>::try_from(listed(&site, &kept)).unwrap();
    assert!(second.chapter == "The Island" && second.passage.contains("number 6 of The Island"));

    site.write("Saga/series.toml", &first.remedies[0].lines);
    assert_eq!(listed(&site, &kept), [second]);
    assert_eq!(report(&site, "Saga", 0, PlaceKind::Passage, 24, Reason::WrongChapter).complaint, kept[1].complaint);

    fs::remove_file(site.path("Saga/a.epub")).unwrap();
    assert_eq!(listed(&site, &kept), []);
}
