//! Kindle files: MOBI, KF8 and both in one, however they are packed.

use std::io::Cursor;

use oracle_epub::{Book, Damage, Limit, OtherFormat, Refusal};

use crate::kindle_writer::{self, Kind, Kindle, Packing, database, put};
use crate::support::*;

const KINDS: [Kind; 3] = [Kind::Mobi, Kind::Kf8, Kind::Combined];
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n a cover";

/// Long enough to fill several records, with characters of several bytes to straddle them.
fn chapter(label: &str) -> String {
    let speech = "<p>“Naïve,” said Zoë — «совсем» 草枕, and the rope ran out between her hands like an eel.</p>";
    heading(label) + &story(4) + &speech.repeat(90)
}

fn novel(kind: Kind, packing: Packing) -> Kindle {
    let labels = ["The Ferry", "The Bar", "The Gulls"];
    labels.iter().fold(Kindle::new(kind, packing), |book, label| book.page(label, chapter(label)))
}

#[track_caller]
fn open(book: &Kindle) -> Book {
    oracle_epub::open(&book.bytes()).unwrap()
}

#[track_caller]
fn refusal(records: &[Vec<u8>]) -> Refusal {
    oracle_epub::open(&database(records)).map(|book| titles_of(&book)).unwrap_err()
}

fn record_that_starts(records: &[Vec<u8>], start: &[u8]) -> usize {
    records.iter().position(|record| record.starts_with(start)).unwrap()
}

#[test]
fn every_kind_and_packing_reads_as_the_epub_does() {
    let pages = [
        ("Copyright", other(4)),
        ("Part One", heading("Part One")),
        (">Chapter 1", chapter("Chapter 1")),
        (">Chapter 2", chapter("Chapter 2")),
        ("Part Two", heading("Part Two")),
        (">Chapter 3", chapter("Chapter 3")),
        ("About the Author", other(4)),
    ];
    let epub = pages.iter().fold(Epub::new(), |epub, (label, body)| epub.page(label, body)).read();
    assert_eq!(epub.chapters.len(), 3);
    for kind in KINDS {
        for packing in [Packing::None, Packing::PalmDoc, Packing::Huffman] {
            let book = pages.iter().fold(Kindle::new(kind, packing), |book, (label, body)| book.page(label, &**body));
            let book = open(&book);
            assert!(book.chapters == epub.chapters, "{kind:?} {packing:?}: {:?}", titles_of(&book));
            assert_eq!((&book.metadata, &book.warnings), (&epub.metadata, &epub.warnings));
        }
    }
}

#[test]
fn without_contents_the_headings_give_the_chapters() {
    for kind in KINDS {
        let pages = ["Chapter 1", "Chapter 2", "Chapter 3"].map(chapter);
        let book = Kindle::new(kind, Packing::PalmDoc);
        for book in
            [pages.iter().fold(book.clone(), |book, page| book.unlisted(&**page)), book.unlisted(pages.concat())]
        {
            assert_eq!(titles_of(&open(&book)), ["Chapter 1", "Chapter 2", "Chapter 3"]);
        }
    }
}

#[test]
fn a_mobi_without_an_index_is_read_by_the_links_of_its_contents_page() {
    let labels = ["The Ferry", "The Bar", "The Gulls"];
    let write = |places: [usize; 4]| {
        let links = labels.iter().zip(&places[1..]).map(|(label, at)| format!("<a filepos={at:010}>{label}</a><br>"));
        let guide = format!(r#"<guide><reference type="toc" filepos={:010} /></guide>"#, places[0]);
        let book = Kindle::new(Kind::Mobi, Packing::None).unlisted(guide);
        let book = book.unlisted(format!("<p id=0>{}", links.collect::<String>()));
        book.unlisted((1..4).map(|number| format!("<p id={number}>{}", story(4))).collect::<String>())
    };
    let text = &write([0; 4]).records()[1];
    let place = |number| text.windows(8).position(|tag| tag == format!("<p id={number}>").as_bytes()).unwrap();
    let book = open(&write([0, 1, 2, 3].map(place)));
    assert_eq!(titles_of(&book), labels);
    assert_eq!(passage_counts(&book), [4, 4, 4]);
}

#[test]
fn text_is_decoded_by_the_code_page_in_the_header() {
    // In the second, the bytes of É” are also one character of UTF-8.
    let cases: [(usize, &[u8], &str); 3] = [
        (1252, b"Caf\xE9 \x96 \x93no\x94", "Café – “no”"),
        (1252, b"\x93CAF\xC9\x94 it said", "“CAFÉ” it said"),
        (1251, b"\xCF\xE0\xF0\xEE\xEC", "Паром"),
    ];
    for (code_page, written, read) in cases {
        let body = [story(4).as_bytes(), b"<p>", written, b"</p>", story(1).as_bytes()].concat();
        let mut book = Kindle::new(Kind::Mobi, Packing::PalmDoc)
            .page("The Ferry", story(4))
            .page("", body)
            .page("The Bar", story(4));
        book.pages[1].entry = Some((0, written.into()));
        let book = open(&Kindle { code_page, extras: vec![(100, written.into())], name: written.into(), ..book });
        assert!(paragraphs_of(&book).contains(&read), "{:?}", paragraphs_of(&book));
        assert_eq!(book.chapters[1].title, read);
        assert_eq!([book.metadata.title.unwrap(), book.metadata.author.unwrap()], [read, read]);
    }
}

#[test]
fn metadata_and_cover_are_read_even_with_drm() {
    for kind in KINDS {
        let extras = [(503, "Salt &amp; Rope&#8217;s End"), (100, "Ann Author"), (100, "Bo Writer"), (524, "de")];
        let extras = extras.map(|(number, value)| (number, value.into())).into();
        let bytes = Kindle { extras, cover: Some(PNG.into()), has_drm: true, ..novel(kind, Packing::PalmDoc) }.bytes();
        assert_eq!(oracle_epub::open(&bytes), Err(Refusal::Drm));
        let metadata = oracle_epub::metadata(Cursor::new(&bytes)).unwrap();
        assert_eq!(metadata.title.unwrap(), "Salt & Rope’s End");
        assert_eq!(metadata.author.unwrap(), "Ann Author, Bo Writer");
        assert_eq!(metadata.language.unwrap(), "de");
        assert_eq!(oracle_epub::cover(Cursor::new(&bytes), &metadata.cover.unwrap()).unwrap().bytes, PNG);
    }
}

#[test]
fn a_copy_of_the_text_reads_the_same_and_has_no_pictures() {
    for kind in KINDS {
        let book = Kindle { cover: Some([PNG, &[7; 100_000]].concat()), ..novel(kind, Packing::Huffman) };
        let mut copy = Cursor::new(Vec::new());
        oracle_epub::copy_text_only(Cursor::new(book.bytes()), &mut copy).unwrap();
        assert!(copy.get_ref().len() < book.bytes().len() - 100_000);
        assert_eq!(oracle_epub::open(copy.get_ref()), Ok(open(&book)));
    }
}

#[test]
fn a_combined_file_whose_kf8_half_was_cut_out_is_read() {
    let mut records = novel(Kind::Combined, Packing::PalmDoc).records();
    records.truncate(record_that_starts(&records, b"BOUNDARY"));
    assert_eq!(oracle_epub::open(&database(&records)).unwrap().chapters.len(), 3);
}

#[test]
fn broken_contents_cost_only_a_warning() {
    let mut records = novel(Kind::Mobi, Packing::PalmDoc).records();
    let index = record_that_starts(&records, b"INDX");
    put(&mut records[index], 24, 0xFFFF_FFF0);
    let book = oracle_epub::open(&database(&records)).unwrap();
    assert_eq!(titles_of(&book), ["The Ferry", "The Bar", "The Gulls"]);
    assert!(book.warnings[0].contains("contents is broken"), "{:?}", book.warnings);
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    for kind in KINDS {
        let book = Kindle { cover: Some(PNG.into()), ..novel(kind, Packing::PalmDoc) };
        let (bytes, last) = (book.bytes(), book.records().pop().unwrap());
        for length in (68..bytes.len() - last.len()).step_by(53) {
            assert_eq!(oracle_epub::open(&bytes[..length]), Err(Damage::CutShort.into()));
        }
    }
}

#[test]
fn a_file_that_is_cut_short_within_its_last_text_is_damaged() {
    let book = ["Chapter 1", "Chapter 2"]
        .iter()
        .fold(Kindle::new(Kind::Mobi, Packing::None), |book, label| book.unlisted(heading(label) + &story(6)));
    let mut records = book.records();
    put(&mut records[0], 240, 0);
    records[1].truncate(1_500);
    assert_eq!(refusal(&records), Damage::CutShort.into());
}

#[test]
fn a_print_replica_is_refused_by_name() {
    let mut records = novel(Kind::Mobi, Packing::None).records();
    records[1][..4].copy_from_slice(b"%MOP");
    assert_eq!(refusal(&records), OtherFormat::PrintReplica.into());
}

#[test]
fn phrases_that_hold_themselves_or_multiply_are_stopped() {
    let code = |phrase: u8| 255 - phrase;
    let looping = vec![vec![code(1)], vec![code(0)]];
    let mut multiplying: Vec<_> = (1..20).map(|next| vec![code(next); 100]).collect();
    multiplying.push(kindle_writer::spell_in_huffman(b"boom"));
    for phrases in [looping, multiplying] {
        let mut records = novel(Kind::Mobi, Packing::Huffman).records();
        let tables = record_that_starts(&records, b"HUFF");
        records.splice(tables..tables + 3, kindle_writer::huffman_tables_with(&phrases));
        records[1..tables].fill([&[code(0)], b"\x00??\x83".as_slice()].concat());
        assert_eq!(refusal(&records), Damage::Text.into());
    }
}

#[test]
fn text_that_unpacks_past_the_limit_is_stopped_whatever_it_declares() {
    let mut records = Kindle::new(Kind::Mobi, Packing::Huffman).unlisted(vec![b' '; 3_000 * 4096]).records();
    let tables = record_that_starts(&records, b"HUFF");
    let phrases = [vec![254; 600], kindle_writer::spell_in_huffman(&[b' '; 100])];
    records.splice(tables..tables + 3, kindle_writer::huffman_tables_with(&phrases));
    records[1..tables].fill(b"\xFF\x00??\x83".into());
    for declared in [1_000, 0x7FFF_FFFF] {
        put(&mut records[0], 4, declared);
        assert_eq!(refusal(&records), Limit::Text.into());
    }
}

#[test]
fn tables_that_lead_to_the_same_bytes_again_are_damaged() {
    let mut bytes = novel(Kind::Mobi, Packing::PalmDoc).bytes();
    bytes.copy_within(86..90, 102);
    assert_eq!(oracle_epub::open(&bytes), Err(Damage::Tables.into()));

    // The second page's skeleton starts where the first one's does.
    let mut records = Kindle::new(Kind::Kf8, Packing::None).unlisted("<br/>").unlisted(story(4)).records();
    let skeletons = records.last_mut().unwrap();
    let name = skeletons.windows(14).position(|name| name == b"SKEL0000000001").unwrap();
    skeletons[name + 16] = 0x80;
    assert_eq!(refusal(&records), Damage::Tables.into());
}

#[test]
fn the_limits_on_markup_hold() {
    for kind in [Kind::Mobi, Kind::Kf8] {
        let page = |body: String| refusal(&Kindle::new(kind, Packing::None).unlisted(body).records());
        assert_eq!(page("<div>".repeat(5_001)), Limit::Nesting.into());
        assert_eq!(page("<a/>".repeat(3_000_001)), Limit::Tags.into());
    }
    let pages = Kindle::new(Kind::Mobi, Packing::None).unlisted("<mbp:pagebreak/>".repeat(50_001));
    assert_eq!(refusal(&pages.records()), Limit::Items.into());
}
