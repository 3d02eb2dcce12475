//! Guess It sets in the books folder.

use super::Site;

const FRENCH: &[u8] = include_bytes!("../../../../app/games/guess-it/src/tests/samples/french.h5p");
const WORDLE: &[u8] = include_bytes!("../../../../app/games/guess-it/src/tests/samples/wordle.h5p");

fn json_set(title: &str) -> String {
    format!(r#"{{"format": "guess-it", "version": 1, "title": "{title}", "items": [{{"text": "a"}}]}}"#)
}

fn cards(site: &Site) -> Vec<String> {
    site.library.set_cards().into_iter().map(|card| format!("{}: {}", card.id, card.title)).collect()
}

#[test]
fn sets_appear_under_their_paths_and_follow_their_files() {
    let site = Site::new();
    site.write("Class 5/Été.h5p", FRENCH);
    site.write("Class 5/Été.json", json_set("Same name"));
    site.write("lighthouse.json", json_set("Mine"));
    site.write("study.json", r#"{"name": "Not a set"}"#);
    let expected = [
        "lighthouse: Mine",
        "class-5-été: Accents et morceaux de mots",
        "class-5-été-2: Same name",
        "bookshelf: Words from the bookshelf",
    ];
    assert_eq!(cards(&site), expected);

    site.write("lighthouse.json", json_set("Mine, corrected"));
    assert_eq!(site.library.set("lighthouse").unwrap().title, "Mine, corrected");
    assert_eq!(site.library.set("study"), None);
}

#[test]
fn a_recording_is_taken_from_its_package() {
    let site = Site::new();
    site.write("french.h5p", FRENCH);
    let name = site.library.set("french").unwrap().items[0].audio[0].name.clone();
    assert_eq!(site.library.recording("french", &name).unwrap().map(|bytes| bytes.len()), Some(4044));
    assert_eq!(site.library.recording_size("french", &name), Some(4044));
    assert_eq!(site.library.recording_size("bookshelf", &name), None);
    assert_eq!(site.library.recording("french", "../h5p.json"), Ok(None));
    assert_eq!(site.library.recording("bookshelf", &name), Ok(None));
}

#[test]
fn the_report_names_sets_what_they_lost_and_what_was_refused() {
    let site = Site::new();
    site.write("broken.h5p", "not a ZIP archive");
    site.write("words.h5p", WORDLE);
    let report = site.library.report();
    let activities: Vec<_> = report.activities.iter().map(|set| (set.file.as_str(), set.summary.as_str())).collect();
    assert_eq!(activities, [("words.h5p", "Guess It set: Wordle, 5 words")]);
    let problems: Vec<_> =
        report.problems.iter().map(|problem| format!("{}: {}", problem.file, problem.message)).collect();
    assert!(problems[0].starts_with("broken.h5p: This is neither"), "{problems:?}");
    assert!(problems[1].starts_with("words.h5p: “cat” was left out"), "{problems:?}");
}
