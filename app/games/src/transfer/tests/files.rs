use super::*;
use crate::study::Shelf;
use crate::transfer::file::FileError;

fn refusal(text: &str) -> FileError {
    file::read(text.as_bytes()).unwrap_err()
}

#[test]
fn version_1_opens_with_all_that_it_holds() {
    let mut browser = Browser::default();
    let outcome = browser.import(VERSION_1);
    let all = "3 best scores, 1 run in progress, 1 daily, 1 challenge, 1 map, 1 No spoilers setting, 1 set, 1 draft, \
               1 recording, 1 game in progress, 1 book, 3 completed tasks";
    assert_eq!((listed(&outcome.gains).as_str(), outcome.notes), (all, Vec::new()));
    assert_eq!(listed(&Tally::of(&browser.holdings())), all);
    assert_eq!(browser.records.get(BEST).as_deref(), Some("12"));
    assert_eq!(browser.records.get("chapterOracle_name").as_deref(), Some("Zoë"));
    assert_eq!(Shelf(&browser.records).settings().volume.percent(), 40);
    assert!(browser.sets.recordings.values().eq([TONE]));
    assert_eq!(browser.export(), VERSION_1.trim_end());
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let whole = file::read(VERSION_1.as_bytes()).unwrap();
    let reordered = serde_json::from_str::<Value>(VERSION_1).unwrap().to_string().replace('ë', "\\u00eb");
    let from_notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16 = from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [reordered.into_bytes(), from_notepad.into_bytes(), utf16] {
        assert_eq!(file::read(&bytes).as_ref(), Ok(&whole));
    }
}

#[test]
fn a_cut_or_changed_file_is_never_misread() {
    let whole = file::read(VERSION_1.as_bytes()).unwrap();
    let bytes = VERSION_1.trim_end().as_bytes();
    for at in 0..bytes.len() {
        assert!(file::read(&bytes[..at]).is_err(), "cut at {at}");
        let mut changed = bytes.to_vec();
        changed[at] ^= 1;
        assert!(file::read(&changed).ok().is_none_or(|read| read == whole), "changed at {at}");
    }
    for at in 50..bytes.len() {
        let refusal = file::read(&bytes[..at]).unwrap_err().to_string();
        assert!(refusal.starts_with("It is damaged (its end is missing"), "cut at {at}: {refusal}");
    }
    for (sound, broken) in [("\"records\":", "\"records\""), ("\"records\"", "\"other\"")] {
        assert!(refusal(&VERSION_1.replace(sound, broken)).to_string().contains("changed after it was exported"));
    }
    assert!(refusal(&VERSION_1.replace("\"12\"", "\"13\"")).to_string().contains("changed after it was exported"));
}

#[test]
fn other_files_are_told_where_they_belong() {
    for text in ["[]", "7", "{}", "Dear diary", "PK\x03\x04mimetype", r#"{"format": 1, "version": "x"}"#] {
        assert_eq!(refusal(text), FileError::NotAnExport, "{text}");
    }
    assert_eq!(refusal(include_str!("../../../study/src/tests/samples/book-1.0.6.json")), FileError::StudyBook);
    assert_eq!(refusal(&set("Harbour", None)), FileError::GuessItSet);
    let package = include_bytes!("../../../guess-it/src/tests/samples/wordle.h5p");
    assert_eq!(file::read(package), Err(FileError::GuessItSet));
    assert_eq!(refusal(r#"{"format": "chapter-oracle-export", "version": 2, "records": 7}"#), FileError::Newer);
}

#[test]
fn one_thing_that_cannot_be_read_is_left_out_of_an_export_and_fails_an_import() {
    let mut newer_run = run(1);
    newer_run["version"] = json!(99);
    let records = [
        (BEST, "-1"),
        (RUN, &newer_run.to_string()),
        ("study.books", r#"{"version": 2}"#),
        ("study.progress.personal.A", "{"),
        ("guessIt.progress.sets/a", "[]"),
    ];
    let mut flawed: Vec<_> = records.iter().map(|&record| Browser::with(&[record]).holdings()).collect();
    let tone = Clip::of(TONE).unwrap().name;
    let sets = [
        Sets { saved: [("a".into(), "{}".into())].into(), ..Sets::default() },
        Sets { saved: [("../a".into(), set("A", None))].into(), ..Sets::default() },
        Sets { drafts: [("new".into(), "".into())].into(), ..Sets::default() },
        Sets {
            saved: [("a".into(), set("A", Some(TONE)))].into(),
            recordings: [(tone, b"RIFF\0\0\0\0WAVE".to_vec())].into(),
            ..Sets::default()
        },
    ];
    flawed.extend(sets.map(|sets| Holdings { sets, ..Holdings::default() }));
    for holdings in flawed {
        assert!(matches!(refusal(&file::write(holdings.clone()).unwrap()), FileError::Unreadable(_)), "{holdings:?}");
        let (portable, notes) = holdings.portable();
        assert_eq!(notes.len(), 1);
        assert!(file::read(file::write(portable).unwrap().as_bytes()).is_ok());
    }
}

#[test]
fn own_books_text_and_what_is_not_the_players_stay_behind() {
    let mut own_run = run(7);
    own_run["series"] = json!("own-0123456789abcdef");
    let own_best = ("chapterOracle_hs:own-0123456789abcdef:normal", "3");
    let browser = Browser::with(&[
        own_best,
        ("chapterOracle_run:own-0123456789abcdef:minimum", &own_run.to_string()),
        ("chapterOracle_run:own-0123456789abcdef:normal", &own_run.to_string()[1..]),
        ("chapterOracle_lastRun", &json!({"run": own_run, "previous_best": null}).to_string()),
        ("chapterOracle_unreadable:1:chapterOracle_wait", "?"),
        ("study.built-in", "{}"),
        ("another app on this host", "its secret"),
    ]);
    assert_eq!(browser.holdings().portable().0, Browser::with(&[own_best]).holdings());

    let foreign = file::write(Browser::with(&[("another app on this host", "")]).holdings()).unwrap();
    assert!(matches!(refusal(&foreign), FileError::Unreadable(_)));
}

#[test]
fn no_file_is_written_that_is_too_large_to_import() {
    let recordings = [("a.wav".to_owned(), vec![0; file::MAX_BYTES + 1])].into();
    let sets = Sets { recordings, ..Sets::default() };
    assert_eq!(file::write(Holdings { sets, ..Holdings::default() }), Err(file::TooLarge));
}

#[test]
fn no_two_kinds_of_stored_value_share_a_key() {
    for entry in rules::entries() {
        let owners = rules::entries().filter(|other| other.has(entry.pattern)).count();
        assert_eq!(owners, 1, "{}", entry.pattern);
    }
}

#[test]
fn a_record_of_a_later_release_is_carried_along() {
    let record = ("chapterOracle_waitingList", "Ada, Zoë");
    let mut browser = Browser::default();
    browser.import(&Browser::with(&[record]).export());
    assert_eq!(browser.holdings(), Browser::with(&[record]).holdings());
}
