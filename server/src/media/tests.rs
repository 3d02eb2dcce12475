//! A real library, in a temporary folder.

use std::{fs, io::Cursor};

use axum::body::to_bytes;
use image::{ImageFormat, Rgb, RgbImage};
use oracle_games::guess_it::{Clip, Item, Set, h5p};
use tempfile::TempDir;

use super::*;

const BOOK: &str = "book.epub";

fn start(dir: &TempDir) -> Arc<Media> {
    let library = Library::open_to_check(&dir.path().join("books"));
    library.check(|_, _, _| {});
    Media::start(library, &dir.path().join("data")).unwrap()
}

fn write(dir: &TempDir, path: &str, bytes: &[u8]) -> PathBuf {
    let path = dir.path().join("books").join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

fn speckled(width: u32, height: u32) -> Vec<u8> {
    let mut jpeg = Cursor::new(Vec::new());
    let picture = RgbImage::from_fn(width, height, |x, y| Rgb([(x * y % 251) as u8; 3]));
    picture.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    jpeg.into_inner()
}

async fn cover_size(media: &Arc<Media>) -> (u32, u32) {
    let series = media.library.listing().into_iter().find(|series| series.books == [BOOK]).unwrap();
    let (media_type, content) = media.cover(&series.id, BOOK).await.unwrap().unwrap();
    assert_eq!(media_type, "image/jpeg");
    let bytes = to_bytes(content.into_body(), usize::MAX).await.unwrap();
    image::load_from_memory(&bytes).unwrap().to_rgb8().dimensions()
}

#[tokio::test]
async fn a_thumbnail_outlasts_a_restart_and_is_made_again_only_when_its_cover_changes() {
    let dir = TempDir::new().unwrap();
    write(&dir, "Tales/book.epub", oracle_starter::BOOKS[0].bytes);
    let original = speckled(400, 600);
    let cover = write(&dir, "Tales/cover.jpg", &original);
    assert_eq!(cover_size(&start(&dir)).await, (256, 384));

    // With its size and time as they were, only a reader of the file could tell.
    let modified = fs::metadata(&cover).unwrap().modified().unwrap();
    fs::write(&cover, vec![0; original.len()]).unwrap();
    File::options().write(true).open(&cover).unwrap().set_modified(modified).unwrap();
    assert_eq!(cover_size(&start(&dir)).await, (256, 384));

    fs::write(&cover, speckled(400, 400)).unwrap();
    assert_eq!(cover_size(&start(&dir)).await, (256, 256));
}

#[tokio::test]
async fn readers_of_a_recording_have_it_from_the_disk() {
    let dir = TempDir::new().unwrap();
    let sound = [&b"ID3"[..], &vec![7; 200_000]].concat();
    let clip = Clip::of(&sound).unwrap();
    let items = vec![Item { audio: vec![clip.clone()], ..Item::new("A long tale", "") }];
    let package = h5p::write(&Set { items, ..Set::default() }, &[(clip.name.clone(), sound.clone())].into()).unwrap();
    write(&dir, "long.h5p", &package);
    let media = start(&dir);

    let (first, second) = tokio::join!(media.recording("long", &clip.name), media.recording("long", &clip.name));
    for reader in [first, second] {
        let content = reader.unwrap().unwrap();
        assert!(matches!(content, Content::File(..)));
        assert!(to_bytes(content.into_body(), usize::MAX).await.unwrap() == sound);
    }
    for (set, name) in [("bookshelf", clip.name.clone()), ("long", format!("../recordings/{}", clip.name))] {
        assert!(media.recording(set, &name).await.unwrap().is_none(), "{set} {name}");
    }
}

#[tokio::test]
async fn a_copy_of_a_book_takes_its_room_until_it_has_been_sent() {
    let dir = TempDir::new().unwrap();
    let book = write(&dir, "Tales/book.epub", oracle_starter::BOOKS[0].bytes);
    let media = start(&dir);
    let (unread, size) = media.text_only(book.clone()).await.unwrap();
    let _others = media.room_for_copies.try_acquire_many((COPIES_BYTES as u64 - size) as u32).unwrap();

    assert!(media.text_only(book.clone()).await.is_none());
    drop(unread);
    assert!(media.text_only(book).await.is_some());
}
