//! Study books in the books folder.

use super::Site;

fn book(name: &str, cover: &str) -> String {
    format!(
        r#"{{"name": "{name}", "previewImagePath": "{cover}", "chapters": [{{"fullname": "A", "tasks": [1, 2]}}]}}"#
    )
}

fn names(site: &Site) -> Vec<String> {
    site.library.study_books().into_iter().map(|book| book.name).collect()
}

#[test]
fn a_study_file_is_built_in_and_takes_the_place_of_the_examples() {
    let site = Site::new();
    site.write("settings.json", r#"{"name": "Not a book"}"#);
    assert_eq!(names(&site), ["Example: First Calculus", "Example: Twelve Scales"]);
    site.write("Physics/Waves.JSON", book("Waves", ""));
    assert_eq!(names(&site), ["Waves"]);
    site.write("Physics/Waves.JSON", book("Waves, corrected", ""));
    assert_eq!(names(&site), ["Waves, corrected"]);
}

#[test]
fn the_report_names_study_books_what_they_lost_and_what_was_refused() {
    let site = Site::new();
    site.write("a.json", book("Waves", "cover.png"));
    site.write("b.json", book("Waves", ""));
    site.write("c.json", &book("Cut", "")[..60]);
    assert_eq!(names(&site), ["Waves"]);

    let report = site.library.report();
    let activities: Vec<_> = report.activities.iter().map(|book| (book.file.as_str(), book.summary.as_str())).collect();
    assert_eq!(activities, [("a.json", "Study book: 2 tasks in 1 chapter")]);
    let expected =
        ["a.json: The cover was left out", "b.json: a.json has a Study book", "c.json: The file is not JSON"];
    assert_eq!(report.problems.len(), expected.len());
    for (problem, start) in report.problems.iter().zip(expected) {
        assert!(format!("{}: {}", problem.file, problem.message).starts_with(start), "{problem:?}");
    }
}
