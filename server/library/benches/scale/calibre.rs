//! What a request costs the server on a library as Calibre lays it out, with a folder for every book.

use std::fs;
use std::path::Path;
use std::time::Duration;

use oracle_games::catalog::Series;
use oracle_games::quiz::{Level, Order, Seed};
use serde_json::json;

use crate::epub::{package, series_tags};
use crate::server::Server;
use crate::{Result, milliseconds, novels};

const SIZES: [u64; 2] = [300, 3000];
/// Short books are written and indexed sooner, and a passage costs one chunk of its book however long that is.
const CHAPTERS: u64 = 3;
/// More than the server keeps at hand, as in a school where every class plays its own.
const SERIES_PLAYED: u64 = 30;
/// The servers take turns, so that whatever else the machine does falls on both.
const TURNS: u32 = 5;

/// Makes the request of this number.
type Request = fn(&Server, &Series, u32) -> Result<Vec<u8>>;

/// Each with how many make a turn.
const REQUESTS: [(&str, u32, Request); 5] = [
    ("A passage of a classic mode", 900, passage),
    ("The ten passages of Pinpoint", 120, sheet),
    ("A series", 300, |server, series, _| server.get(&format!("/api/series?id={}", series.id))),
    ("The first page", 150, |server, _, _| server.get("/")),
    ("A search", 300, |server, _, n| server.get(&format!("/api/library/shelves?typed=novel+{n}&series=36&books=36"))),
];

pub fn print_costs(root: &Path) -> Result<()> {
    let [small, large] = SIZES.map(|count| start(&root.join(format!("calibre-{count}")), count));
    let sites = [small?, large?];
    println!("\n| CPU for one request, on a Calibre library | {} books | {} books | Times |", SIZES[0], SIZES[1]);
    println!("|---|--:|--:|--:|");
    for (name, count, request) in REQUESTS {
        let mut times = [Duration::ZERO; 2];
        for _ in 0..TURNS {
            for ((server, played), time) in sites.iter().zip(&mut times) {
                let before = server.cpu_time()?;
                for (number, series) in (0..count).zip(played.iter().cycle()) {
                    if request(server, series, number)? == b"null" {
                        return Err(format!("{name}: the server has none for {}", series.id).into());
                    }
                }
                *time += server.cpu_time()?.saturating_sub(before);
            }
        }
        let [small, large] = times.map(|time| time / (TURNS * count));
        let ratio = large.as_secs_f64() / small.as_secs_f64();
        println!("| {name} | {} | {} | {ratio:.1} |", milliseconds(small), milliseconds(large));
    }
    Ok(())
}

fn passage(server: &Server, series: &Series, number: u32) -> Result<Vec<u8>> {
    let (book, index) = (number % 7, number % 101);
    let text = series.manifest.book(book).ok_or("a book is missing")?.text_hash;
    server.get(&format!("/api/prompt?series={}&text={text}&book={book}&kind=passage&index={index}", series.id))
}

fn sheet(server: &Server, series: &Series, number: u32) -> Result<Vec<u8>> {
    let order = Order::new(Seed::new(number.into()), Level::Standard, None);
    let body = json!({ "series": series.id, "fingerprint": series.manifest.fingerprint, "order": order });
    server.post("/api/pinpoint", &body.to_string())
}

/// A server that has indexed so many books, and the series that are played on it.
fn start(folder: &Path, count: u64) -> Result<(Server, Vec<Series>)> {
    let (books, words) = (folder.join("books"), novels::starter_words()?);
    (0..count).try_for_each(|number| write_book(&books, number, &words))?;
    let server = Server::start(&books, &folder.join("data"))?;
    server.wait_for_index()?;
    let mut played = Vec::new();
    for id in (0..SERIES_PLAYED).map(novels::series_id) {
        played.push(serde_json::from_slice(&server.get(&format!("/api/series?id={id}"))?)?);
    }
    Ok((server, played))
}

/// Ten books make a series, and five have one author.
fn write_book(books: &Path, number: u64, words: &[String]) -> Result<()> {
    let author = books.join(format!("Author {}", number / 5));
    let folder = author.join(format!("Novel {number} ({number})"));
    let (book, sidecar) = (folder.join("Novel.epub"), folder.join("metadata.opf"));
    let tags = series_tags(&novels::series_id(number / 10), &(number % 10).to_string());
    fs::create_dir_all(&folder)?;
    fs::write(&book, novels::novel(number, CHAPTERS, words).bytes())?;
    fs::write(&sidecar, package(&format!("<dc:title>Novel {number}</dc:title>{tags}"), ""))?;
    novels::age(&[book.as_path(), sidecar.as_path(), folder.as_path(), author.as_path(), books])
}
