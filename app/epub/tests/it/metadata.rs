//! Title, author, series and cover.

use std::io::Cursor;

use oracle_epub::{ErrorKind, Metadata};

use crate::support::*;

fn from_opf(records: &str) -> Metadata {
    let opf = format!(r#"<package xmlns:dc="d" xmlns:opf="o"><metadata>{records}</metadata></package>"#);
    oracle_epub::metadata_from_opf(opf.as_bytes()).unwrap()
}

fn series(records: &str) -> Option<(String, Option<String>)> {
    from_opf(records).series.map(|series| (series.name, series.position))
}

fn collection(id: &str, kind: &str, position: &str) -> String {
    format!(
        r##"<meta property="belongs-to-collection" id="{id}">{id}</meta>
            <meta refines="#{id}" property="collection-type">{kind}</meta>
            <meta refines="#{id}" property="group-position">{position}</meta>"##
    )
}

#[test]
fn a_set_is_never_a_series() {
    let set = collection("Hundred", "set", "7");
    assert_eq!(series(&set), None);
    assert_eq!(series(&(set + &collection("Harbour", "series", "2"))), Some(("Harbour".into(), Some("2".into()))));
}

#[test]
fn positions_are_kept_as_written_but_for_calibre_s_zeros() {
    for (written, kept) in
        [("0", Some("0")), ("2.5", Some("2.5")), ("2.2.1", Some("2.2.1")), ("10.0", Some("10")), ("two", None)]
    {
        let calibre = format!(
            r#"<meta name="calibre:series" content="Harbour"/><meta name="calibre:series_index" content="{written}"/>"#
        );
        let expected = Some(("Harbour".into(), kept.map(String::from)));
        assert_eq!(series(&calibre), expected);
        assert_eq!(series(&collection("Harbour", "series", written)), expected);
    }
}

#[test]
fn the_main_title_and_the_authors_are_picked_from_among_others() {
    let metadata = from_opf(
        r##"<dc:title id="s">A Novel</dc:title><meta refines="#s" property="title-type">subtitle</meta>
            <dc:title>  Salt &amp;
               Rope </dc:title>
            <dc:creator opf:role="ill">A Painter</dc:creator><dc:creator>Ann Author</dc:creator>
            <dc:creator id="t">A Translator</dc:creator><meta refines="#t" property="role">trl</meta>
            <dc:creator opf:role="aut">Co Author</dc:creator><dc:language>en-GB</dc:language>"##,
    );
    let found = [metadata.title, metadata.author, metadata.language].map(Option::unwrap);
    assert_eq!(found, ["Salt & Rope", "Ann Author, Co Author", "en-GB"]);
    assert_eq!(
        from_opf("<dc:title>Unknown</dc:title><dc:creator>Unknown</dc:creator><dc:language>UND</dc:language>"),
        Metadata::default()
    );
}

#[test]
fn a_file_that_is_no_package_has_no_metadata() {
    assert_eq!(oracle_epub::metadata_from_opf(b"hello").unwrap_err().kind, ErrorKind::Damaged);
}

#[test]
fn the_cover_is_found_however_it_is_declared_and_typed_by_its_bytes() {
    for (meta, item) in [
        ("", r#"id="a" properties="cover-image""#),
        (r#"<meta name="cover" content="a"/>"#, r#"id="a""#),
        ("", r#"id="Cover1""#),
    ] {
        let mut epub = Epub::new().chapters(&["1"]);
        epub.metadata += meta;
        epub.manifest = format!(
            r#"<item id="map" href="map.png" media-type="image/png"/><item {item} href="art/front%201.jpg" media-type="image/jpeg"/>"#
        );
        epub.other_files = vec![("OPS/map.png".into(), vec![0]), ("OPS/art/front 1.jpg".into(), b"\x89PNG\r\n".into())];
        let bytes = epub.bytes();

        let metadata = oracle_epub::metadata(Cursor::new(&bytes)).unwrap();
        assert_eq!(metadata, epub.read().metadata);
        let cover = oracle_epub::cover(Cursor::new(&bytes), &metadata.cover.unwrap()).unwrap();
        assert_eq!((cover.media_type, cover.bytes.as_slice()), ("image/png", &b"\x89PNG\r\n"[..]));
        assert!(oracle_epub::cover(Cursor::new(&bytes), "OPS/page0.xhtml").is_err());
    }
}
