//! FictionBook (FB2), plain and zipped.

use std::io::Cursor;

use oracle_epub::{Book, Damage, Limit, Refusal, SeriesTag};

use crate::support::*;

const TITLE_INFO: &str = "<author><first-name>Ann</first-name><last-name>Author</last-name></author>
    <book-title>The Twelfth Crate</book-title><lang>en</lang>";

fn fb2(description: &str, rest: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
        <FictionBook xmlns="http://www.gribuser.ru/xml/fictionbook/2.0" xmlns:l="http://www.w3.org/1999/xlink">
        <description>{description}</description>{rest}</FictionBook>"#
    )
}

fn with_bodies(bodies: &str) -> String {
    fb2(&format!("<title-info>{TITLE_INFO}</title-info>"), bodies)
}

fn section(title: &str, inside: &str) -> String {
    format!("<section><title><p>{title}</p></title>{inside}</section>")
}

fn chapters(titles: &[&str]) -> String {
    titles.iter().map(|title| section(title, &story(4))).collect()
}

fn body(inside: &str) -> String {
    format!("<body>{inside}</body>")
}

#[track_caller]
fn open(bytes: impl AsRef<[u8]>) -> Book {
    oracle_epub::open(bytes.as_ref()).unwrap()
}

#[test]
fn nested_sections_read_as_the_parts_and_chapters_of_an_epub() {
    let page = |epub: Epub, label: &str| epub.page(label, &(heading(&label[1..]) + &story(4)));
    let epub = [">Chapter 1", ">Chapter 2"].into_iter().fold(Epub::new().divider("Part One"), page);
    let epub = page(epub.divider("Part Two"), ">Chapter 1").read();
    let parts =
        section("Part One", &chapters(&["Chapter 1", "Chapter 2"])) + &section("Part Two", &chapters(&["Chapter 1"]));
    let book = open(with_bodies(&body(&format!("<title><p>The Twelfth Crate</p></title>{parts}"))));
    assert_eq!(book.chapters, epub.chapters);
    assert_eq!(book.metadata, epub.metadata);
}

#[test]
fn sections_without_titles_are_scenes_in_a_chapter_and_wrappers_around_one() {
    let scenes = format!("<section>{0}</section><section>{0}</section>", story(3));
    let inside = section("The Ferry", &scenes) + &section("The Bar", &scenes);
    for inside in [format!("<section>{inside}</section>"), inside] {
        let book = open(with_bodies(&body(&inside)));
        assert_eq!(titles_of(&book), ["The Ferry", "The Bar"]);
        assert_eq!(passage_counts(&book), [6, 6]);
    }
}

#[test]
fn notes_and_their_numbers_are_left_out_whatever_their_body_is_called() {
    let noted = section("1", &(story(4) + r##"<p>It sank.<a l:href="#n1" type="note">[1]</a></p>"## + &story(1)));
    for name in ["notes", "Примечания"] {
        let notes =
            format!(r#"<body name="{name}"><section id="n1"><title><p>1</p></title>{}</section></body>"#, other(4));
        let book = open(with_bodies(&(body(&(noted.clone() + &chapters(&["2"]))) + &notes)));
        assert_eq!(passage_counts(&book), [5, 4]);
        assert!(paragraphs_of(&book).contains(&"It sank."));
        assert_eq!(book.left_out.last().unwrap().title, name);
    }
}

#[test]
fn long_sections_read_the_same_beside_broken_empty_and_commented_ones() {
    let long = |title: &str, extra: &str| section(title, &(story(9) + extra));
    let inside = [
        long("Chapter 1", r##"<p>R & D<a l:href="#n" type="note">1</a></p>"##),
        format!("<!-- {} -->", section("Draft", &other(9))),
        long("Chapter 2", &format!("<section/>{}", story(9))),
        long("Chapter 3", r#"<lifted-section n="0"/>"#),
    ];
    let book = open(with_bodies(&body(&inside.concat())));
    assert_eq!(titles_of(&book), ["Chapter 1", "Chapter 2", "Chapter 3"]);
    assert_eq!(passage_counts(&book), [9, 18, 9]);
    assert!(paragraphs_of(&book).contains(&"R & D"));
}

#[test]
fn a_later_body_of_story_is_kept() {
    let volume = |title| body(&format!("<title><p>{title}</p></title>{}", chapters(&["Chapter 1", "Chapter 2"])));
    assert_eq!(passage_counts(&open(with_bodies(&(volume("Book One") + &volume("Book Two"))))), [4; 4]);
}

#[test]
fn the_story_has_its_own_authors_series_and_cover() {
    let description = format!(
        r##"<title-info>{TITLE_INFO}<author><nickname>Bo</nickname></author><translator><last-name>Cy</last-name></translator>
        <coverpage><image l:href="#cover.png"/></coverpage><sequence name="Crates" number="12"/></title-info>
        <document-info><author><nickname>scanner</nickname></author></document-info>
        <publish-info><sequence name="Pocket Classics" number="3"/></publish-info>"##
    );
    let pictures = r#"<binary id="plate.png">AAAA</binary><binary content-type="image/png" id="cover.png">iVBORw&#13;
        0KGgp=</binary>"#;
    let plain = fb2(&description, &(body(&chapters(&["1", "2"])) + pictures));
    for bytes in [zip(&[("Crate/book.FB2", &*plain), ("readme.txt", "")]), plain.into_bytes()] {
        let book = open(&bytes);
        assert_eq!(oracle_epub::metadata(Cursor::new(&bytes)).unwrap(), book.metadata);
        assert_eq!(book.metadata.author.as_deref(), Some("Ann Author, Bo"));
        assert_eq!(book.metadata.series, Some(SeriesTag { name: "Crates".into(), position: Some("12".into()) }));
        let cover = oracle_epub::cover(Cursor::new(&bytes), book.metadata.cover.as_ref().unwrap()).unwrap();
        assert_eq!(cover.bytes, b"\x89PNG\r\n\x1a\n");

        let mut copy = Cursor::new(Vec::new());
        oracle_epub::copy_text_only(Cursor::new(&bytes), &mut copy).unwrap();
        assert!(copy.get_ref().len() < bytes.len());
        assert_eq!(open(copy.get_ref()), book);
    }
}

#[test]
fn no_copy_is_made_that_would_not_open() {
    let root_comes_last = format!("{}<binary/><FictionBook>", body(&chapters(&["1"])));
    assert_eq!(open(&root_comes_last).chapters.len(), 1);
    assert!(oracle_epub::copy_text_only(Cursor::new(&root_comes_last), Cursor::new(Vec::new())).is_err());
}

#[test]
fn legacy_encodings_and_html_entities_are_read() {
    let text = with_bodies(&body(
        &(section("Паром", &(story(4) + "<p>Да&nbsp;&mdash; нет & R&amp;D</p>")) + &chapters(&["Бар"])),
    ));
    let encoded = |encoding: &'static encoding_rs::Encoding| {
        encoding.encode(&text.replace("utf-8", encoding.name())).0.into_owned()
    };
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encoded(encoding_rs::WINDOWS_1251), encoded(encoding_rs::KOI8_R), utf16] {
        let book = open(bytes);
        assert_eq!(titles_of(&book), ["Паром", "Бар"]);
        assert!(paragraphs_of(&book).contains(&"Да — нет & R&D"), "{:?}", paragraphs_of(&book));
    }
}

#[test]
fn an_epub_that_carries_its_fb2_is_read_as_an_epub() {
    let mut epub = Epub::new().chapters(&["1", "2", "3"]);
    epub.other_files.push(("source.fb2".into(), with_bodies(&body(&chapters(&["A"]))).into()));
    assert_eq!(epub.read().chapters.len(), 3);
}

#[test]
fn what_cannot_be_read_says_why() {
    let whole = with_bodies(&body(&chapters(&["1", "2"])));
    let refusal = |bytes: &[u8]| oracle_epub::open(bytes).map(|book| titles_of(&book)).unwrap_err();
    assert_eq!(refusal(&whole.as_bytes()[..whole.len() - 200]), Damage::CutShort.into());
    assert_eq!(refusal(&zip(&[("1.fb2", &whole), ("2.fb2", &whole)])), Refusal::Zipped);

    let inside = |markup: String| refusal(with_bodies(&body(&markup)).as_bytes());
    assert_eq!(inside("<section>".repeat(5_001)), Limit::Nesting.into());
    assert_eq!(inside("<section/>".repeat(50_001)), Limit::Entries.into());
    assert_eq!(inside("<p/>".repeat(3_000_001)), Limit::Tags.into());
    let bomb = zip(&[("book.fb2", with_bodies(&body(&" ".repeat(65 << 20))))]);
    assert_eq!(refusal(&bomb), Limit::Document.into());
}

#[test]
fn entities_that_multiply_stay_small() {
    let laughs: String =
        (1..12).map(|n| format!(r#"<!ENTITY e{n} "{}">"#, format!("&e{};", n - 1).repeat(10))).collect();
    let text = with_bodies(&body(&section("1", &(story(4) + "<p>&e11;</p>"))));
    let book = open(text.replacen("?>", &format!(r#"?><!DOCTYPE FictionBook [<!ENTITY e0 "ha">{laughs}]>"#), 1));
    assert!(paragraphs_of(&book).concat().len() < 2_000);
}
