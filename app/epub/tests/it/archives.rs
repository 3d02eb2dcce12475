//! The ZIP container, and the source that it is read from.

use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};

use oracle_epub::ErrorKind;
use zip::write::SimpleFileOptions;

use crate::support::*;

/// Gives only so many bytes, like a network share that goes away.
struct Share {
    bytes: Cursor<Vec<u8>>,
    allowance: usize,
}

impl Read for Share {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        // Of the kinds of error, this is the one that a damaged file gives too.
        self.allowance = self.allowance.checked_sub(count).ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok(count)
    }
}

impl Seek for Share {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(target)
    }
}

fn book() -> Epub {
    Epub::new().chapters(&["1", "2", "3"])
}

#[test]
fn a_source_that_fails_at_any_point_is_unreadable_and_never_damaged() {
    let bytes = book().bytes();
    let read = |allowance| oracle_epub::read_from(Share { bytes: Cursor::new(bytes.clone()), allowance });
    let failures: Vec<_> = (0..).step_by(100).map_while(|allowance| read(allowance).err()).collect();
    assert!(failures.len() > 20 && failures.iter().all(|error| error.kind == ErrorKind::Unreadable), "{failures:?}");
    assert_eq!(read(failures.len() * 100), Ok(book().read()));
}

#[test]
fn pictures_are_neither_fetched_nor_counted() {
    let mut writer = zip::ZipWriter::new_append(Cursor::new(book().bytes())).unwrap();
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    writer.start_file("OPS/plate.jpg", stored).unwrap();
    writer.write_all(&vec![7; 70 << 20]).unwrap();
    let share = Share { bytes: writer.finish().unwrap(), allowance: 1 << 20 };
    assert_eq!(oracle_epub::read_from(share), Ok(book().read()));
}

#[test]
fn files_are_found_under_the_names_that_archivers_give_them() {
    let epub = Epub::new().raw("caf\u{E9} 1.xhtml", xhtml(&story(3))).entry("1", "").chapters(&["2", "3"]);
    let renamings: [fn(&str) -> String; 5] = [
        |name| name.replace('/', "\\"),
        |name| format!("./{name}"),
        |name| format!("My Book/{}", name.to_uppercase()),
        |name| name.replace('\u{E9}', "e\u{301}"),
        |name| name.replace("OPS/caf", "OPS/Text/caf").replace("META-INF/container.xml", "lost"),
    ];
    for rename in renamings {
        let files: Vec<_> = epub.files().into_iter().map(|(name, bytes)| (rename(&name), bytes)).collect();
        assert_eq!(oracle_epub::read(&zip(&files)), Ok(epub.read()), "{}", files[3].0);
    }
}

#[test]
fn a_missing_page_is_a_warning() {
    let mut files = book().files();
    files.pop();
    let book = oracle_epub::read(&zip(&files)).unwrap();
    assert_eq!((book.chapters.len(), book.warnings[0].contains("page2.xhtml")), (2, true));
}

#[test]
fn the_traces_of_a_lock_that_is_gone_are_no_drm() {
    let mut epub = book();
    let list = r#"<encryption><CipherReference URI="OPS/page0.xhtml"/></encryption>"#;
    epub.other_files =
        vec![("META-INF/encryption.xml".into(), list.into()), ("META-INF/rights.xml".into(), "<rights/>".into())];
    assert_eq!(epub.titles().len(), 3);
}
