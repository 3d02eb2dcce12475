//! The server's peak memory while a crowd fetches covers or a recording, beside the same server with no crowd. It runs
//! the binary that `CHAPTER_ORACLE_BIN` names, and reads its memory from `/proc`.

#[allow(dead_code, clippy::unwrap_used, reason = "the tests' EPUB writer, of which this needs a part")]
#[path = "../src/tests/epub.rs"]
mod epub;
#[allow(dead_code, reason = "the other benchmark's server, of which this needs a part")]
#[path = "scale/server.rs"]
mod server;

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use epub::Epub;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use oracle_games::guess_it::{Clip, Item, Set, h5p};
use server::Server;
use xxhash_rust::xxh64::xxh64;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const COVERS: usize = 24;
const COVER_BYTES: usize = 2_000_000;
const PLAYERS: usize = 100;
/// As many as a browser opens.
const CONNECTIONS: usize = 6;
const READERS: usize = 30;
const RECORDING_BYTES: usize = 31 << 20;
const TARGET_MB: f64 = 100.0;

fn main() -> Result<()> {
    let root = tempfile::tempdir()?;
    let (shelf, sets) = (root.path().join("shelf"), root.path().join("sets"));
    let cover_mb = write_shelf(&shelf.join("books/Shelf"))? as f64 / 1e6;
    let recording = write_set(&sets.join("books"))?;

    println!(
        "### A crowd\n\n| Crowd | Peak memory | Baseline: idle | Time | Under {TARGET_MB} MB |\n|---|--:|--:|--:|---|"
    );
    let server = Server::start(&shelf.join("books"), &shelf.join("data"))?;
    server.wait_for_index()?;
    measure(&format!("{PLAYERS} players on a cold shelf of {COVERS} covers of {cover_mb:.1} MB"), server, load_shelf)?;

    let server = Server::start(&sets.join("books"), &sets.join("data"))?;
    let name = format!("{READERS} slow readers of a recording of {} MiB", RECORDING_BYTES >> 20);
    measure(&name, server, |site| listen(&format!("{site}/api/guess-it/audio/long/{recording}")))
}

fn measure(name: &str, server: Server, crowd: impl FnOnce(&str) -> Result<()>) -> Result<()> {
    let (idle, started) = (server.memory_mb("VmRSS")?, Instant::now());
    crowd(&format!("http://{}", server.address))?;
    let (peak, seconds) = (server.memory_mb("VmHWM")?, started.elapsed().as_secs_f64());
    let verdict = if peak < TARGET_MB { "met" } else { "MISSED" };
    println!("| {name} | {peak:.0} MB | {idle:.0} MB | {seconds:.1} s | {verdict} |");
    Ok(())
}

fn load_shelf(site: &str) -> Result<()> {
    let fetch = |connection: usize| -> Result<()> {
        let client = client();
        for book in (connection % CONNECTIONS..COVERS).step_by(CONNECTIONS) {
            let cover = client.get(format!("{site}/covers/Shelf/{book}.epub")).call()?.body_mut().read_to_vec()?;
            if cover.len() >= COVER_BYTES {
                return Err("a cover was not shrunk".into());
            }
        }
        Ok(())
    };
    at_once(PLAYERS * CONNECTIONS, fetch).map(drop)
}

/// Nobody reads until all have been answered. Then they take turns, so that all are unfinished until the end.
fn listen(address: &str) -> Result<()> {
    const TURN_BYTES: u64 = 256 << 10;
    let mut readers = at_once(READERS, |_| Ok(client().get(address).call()?.into_body().into_reader()))?;
    for _ in 0..RECORDING_BYTES as u64 / TURN_BYTES {
        for reader in &mut readers {
            if io::copy(&mut reader.by_ref().take(TURN_BYTES), &mut io::sink())? != TURN_BYTES {
                return Err("the recording was cut short".into());
            }
        }
    }
    Ok(())
}

fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|number| scope.spawn(move || work(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|_| Err("a client panicked".into()))).collect()
    })
}

fn client() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).timeout_global(Some(Duration::from_secs(120))).build().new_agent()
}

/// Gives the size of a cover.
fn write_shelf(folder: &Path) -> Result<usize> {
    let grain = |x: u32, y: u32| xxh64(&(x * 10_000 + y).to_le_bytes(), 0) as u8 / 4;
    let picture = RgbImage::from_fn(1600, 2400, |x, y| Rgb([x / 9, y / 13, 90].map(|tint| tint as u8 + grain(x, y))));
    let mut jpeg = Vec::new();
    for quality in (70..=100).step_by(2) {
        if jpeg.len() < COVER_BYTES {
            jpeg.clear();
            JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(&picture)?;
        }
    }
    fs::create_dir_all(folder)?;
    for number in 0..COVERS {
        let book = Epub { has_cover: true, ..Epub::titled(&format!("Novel {number}")) }.bytes();
        let mut book = ZipArchive::new(Cursor::new(book))?;
        let small_cover = book.index_for_name("cover.png");
        let mut copy = ZipWriter::new(File::create(folder.join(format!("{number}.epub")))?);
        for index in (0..book.len()).filter(|&index| Some(index) != small_cover) {
            copy.raw_copy_file(book.by_index_raw(index)?)?;
        }
        // A cover's bytes tell its format. The last makes each differ from the others.
        copy.start_file("cover.png", SimpleFileOptions::default().compression_level(Some(1)))?;
        copy.write_all(&jpeg)?;
        copy.write_all(&[number as u8])?;
        copy.finish()?;
    }
    Ok(jpeg.len())
}

/// Gives the recording's name.
fn write_set(folder: &Path) -> Result<String> {
    let mut sound = b"ID3".to_vec();
    sound.resize(RECORDING_BYTES, 7);
    let clip = Clip::of(&sound).ok_or("the recording has no known format")?;
    let items = vec![Item { audio: vec![clip.clone()], ..Item::new("A long tale", "") }];
    let package = h5p::write(&Set { items, ..Set::default() }, &[(clip.name.clone(), sound)].into())?;
    fs::create_dir_all(folder)?;
    fs::write(folder.join("long.h5p"), package)?;
    Ok(clip.name)
}
