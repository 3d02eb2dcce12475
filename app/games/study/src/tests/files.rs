use oracle_words::{Message, Worded, msg};
use serde_json::{Value, json};

use super::*;
use crate::file::{FileError, file_name, is_study_file, read, write};
use crate::link::SharedBookError;
use oracle_common::link::LinkError;

const WAVES: &str = include_str!("samples/book-1.0.6.json");

fn read_json(value: &Value) -> Result<Book, FileError> {
    read(value.to_string().as_bytes()).map(|imported| imported.book)
}

fn with(changes: Value) -> Value {
    let mut file = json!({"name": "N", "chapters": [{"fullname": "A", "tasks": [{"task": 1}]}]});
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    file
}

#[test]
fn the_samples_of_each_family_of_shapes_are_read() {
    let samples: [(&str, &str, &[u32], &str); 4] = [
        (include_str!("samples/book-unversioned.json"), "Knots for Beginners", &[10], "knotsforbeginners.json"),
        (include_str!("samples/book-1.0.1.json"), "Kitchen Chemistry", &[1, 0, 3], "kitchenchemistry.json"),
        (include_str!("samples/book-1.0.3.json"), "Övningar i väderlära", &[0, 4, 2], "vningarivderlra.json"),
        (WAVES, "Waves & Optics 2", &[5, 2, 12, 0, 3], "wavesoptics2.json"),
    ];
    for (text, name, tasks, exported_as) in samples {
        let file::Imported { book, notes } = read(text.as_bytes()).unwrap();
        assert_eq!((book.name.as_str(), counts(&book).as_slice(), notes.len()), (name, tasks, 0));
        assert_eq!(file_name(&book), exported_as);
        assert_eq!(read(write(&book, Kind::Personal).as_bytes()).unwrap().book, book);
        assert!(is_study_file(text.as_bytes()));
    }
}

#[test]
fn a_file_of_version_1_0_6_is_written_back_byte_for_byte() {
    let book = read(WAVES.as_bytes()).unwrap().book;
    assert_eq!(write(&book, Kind::Personal), WAVES);
    assert!(write(&book, Kind::BuiltIn).ends_with("\"custom\": false,\n  \"id\": \"Waves & Optics 2\"\n}"));
}

#[test]
fn a_file_name_has_only_ascii_letters_and_digits() {
    assert_eq!(["Övningar", "Задачи"].map(|name| file_name(&book(name, &[1]))), ["vningar.json", "book.json"]);
}

#[test]
fn every_version_is_read_and_only_1_0_1_loses_its_prefix() {
    let shapes = [
        json!({}),
        json!({"generatorVersion": "1.0.0", "source": ""}),
        json!({"generatorVersion": "1.0.2", "custom": true}),
        json!({"generatorVersion": "1.0.2", "custom": false, "id": "N:false"}),
        json!({"generatorVersion": "1.0.3", "custom": true, "id": "N:true"}),
        json!({"generatorVersion": "1.0.4", "custom": true, "id": "N:[P]"}),
        json!({"generatorVersion": "1.0.5", "custom": false, "id": "N"}),
        json!({"generatorVersion": "7.0", "unknown": {"chapters": 1}}),
        json!({"generatorVersion": 2, "source": null, "previewImagePath": null}),
    ];
    for shape in shapes {
        let mut file = with(shape);
        file["name"] = "(+) N".into();
        assert_eq!(read_json(&file), Ok(book("(+) N", &[1])), "{file}");
    }
    for name in ["(+) N", " (+)\u{a0}N "] {
        assert_eq!(read_json(&with(json!({"name": name, "generatorVersion": "1.0.1"}))), Ok(book("N", &[1])));
    }
}

#[test]
fn chapters_are_taken_in_file_order_and_counted_by_their_lists() {
    let chapters =
        json!([{"fullname": "A", "number": 9, "tasks": [7, null]}, {"fullname": "B", "number": 1, "tasks": []}]);
    assert_eq!(read_json(&with(json!({"chapters": chapters}))), Ok(book("N", &[2, 0])));
}

#[test]
fn an_address_that_is_not_on_the_web_is_dropped_with_a_note() {
    let file = with(json!({"previewImagePath": "/covers/a.png", "source": "javascript:alert(1)"}));
    let imported = read(file.to_string().as_bytes()).unwrap();
    assert_eq!(imported.book, book("N", &[1]));
    assert!(matches!(&imported.notes[..], [cover, source] if cover.contains("cover") && source.contains("source")));
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let second = |chapter: Value| with(json!({"chapters": [{"fullname": "A", "tasks": []}, chapter]}));
    let chapters =
        |count, tasks| with(json!({"chapters": vec![json!({"fullname": "A", "tasks": vec![0; tasks]}); count]}));
    let cases: [(Value, FileError); 15] = [
        (json!([with(json!({}))]), FileError::NotAnObject),
        (json!("N"), FileError::NotAnObject),
        (json!(null), FileError::NotAnObject),
        (json!({}), BookError::NoName.into()),
        (with(json!({"name": " \t"})), BookError::NoName.into()),
        (with(json!({"name": "n".repeat(501)})), BookError::LongName.into()),
        (with(json!({"chapters": []})), BookError::NoChapters.into()),
        (with(json!({"chapters": {}})), BookError::NoChapters.into()),
        (second(json!({"tasks": []})), BookError::NoTitle(2).into()),
        (second(json!(5)), BookError::NoTitle(2).into()),
        (second(json!({"fullname": "B"})), FileError::NoTaskList(2)),
        (second(json!({"fullname": "B", "tasks": 5})), FileError::NoTaskList(2)),
        (chapters(1_500, 0), BookError::TooManyChapters.into()),
        (chapters(1, 10_001), BookError::Count(1).into()),
        (chapters(21, 10_000), BookError::TooManyTasks.into()),
    ];
    for (file, refusal) in cases {
        assert_eq!(read_json(&file), Err(refusal));
    }
    assert_eq!(read(b" \r\n"), Err(FileError::Empty));
    assert_eq!(read(&vec![b' '; file::MAX_BYTES + 1]), Err(FileError::TooLarge));
    assert!(read(b"{\n\"name\": \"N\",\n}").unwrap_err().to_string().contains("line 3 column 1"));
}

#[test]
fn a_player_is_told_of_broken_json_in_our_words_and_a_host_in_the_parsers() {
    let [comma, cut] = ["{\n\"name\": \"N\",\n}", "{\"name\""].map(|text| read(text.as_bytes()).unwrap_err());
    let told = |detail: Message| msg!("study-file-not-json", detail);
    assert_eq!(comma.message(), told(msg!("study-json-mistake", line = "3", column = "1")));
    assert_eq!(cut.message(), told(msg!("transfer-damage-cut-short")));
    assert!(comma.to_string().contains("trailing comma"));
}

#[test]
fn every_cut_of_a_file_is_refused_and_deep_nesting_is_harmless() {
    for end in 1..WAVES.len() {
        assert!(matches!(read(&WAVES.as_bytes()[..end]), Err(FileError::NotJson(_))));
    }
    let nested = format!("{{\"chapters\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    assert_eq!(read(nested.as_bytes()), Err(BookError::NoTitle(1).into()));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = include_str!("samples/book-1.0.3.json");
    let windows = format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n").replace("  ", "\t"));
    let saved = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        clean.chars().map(|c| c as u8).collect(),
        // On one line, with its keys sorted.
        serde_json::from_str::<Value>(clean).unwrap().to_string().into_bytes(),
    ];
    for bytes in saved {
        assert_eq!(read(&bytes), read(clean.as_bytes()));
    }
}

#[test]
fn the_largest_book_can_be_exported_and_imported() {
    let largest = book("Largest", &[200; 1_000]);
    let text = write(&largest, Kind::Personal);
    assert!(text.len() * 2 < file::MAX_BYTES);
    assert_eq!(read(text.as_bytes()).unwrap().book, largest);
}

#[test]
fn a_damaged_book_file_is_still_known_as_one() {
    assert!(is_study_file(&WAVES.as_bytes()[..200]));
    assert!(!is_study_file(br#"{"title": "chapters", "items": []}"#));
    assert!(!is_study_file(b"PK\x03\x04 \"chapters\""));
}

#[test]
fn a_book_fits_in_a_link_of_version_1() {
    let waves = read(WAVES.as_bytes()).unwrap().book;
    assert_eq!(link::decode(include_str!("samples/link-1.txt")), Ok(waves.clone()));
    assert_eq!(link::decode(&link::encode(&waves).unwrap()), Ok(waves));
}

#[test]
fn a_link_is_checked_as_a_file_is() {
    let scripted = Book { source: Some("javascript:alert(1)".into()), ..kitchen() };
    assert_eq!(link::decode(&link::encode(&scripted).unwrap()), Err(SharedBookError::Book(BookError::Source)));
    assert_eq!(link::decode("s1.eNqr"), Err(SharedBookError::Link(LinkError::Damaged)));
}
