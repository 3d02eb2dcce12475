//! Downloads from a mirror on loopback that misbehaves on cue.

use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use oracle_starter::BOOKS;
use tempfile::TempDir;

use super::*;

const TALES: Series = Series { name: "tales", title: "Tales", author: "", ebooks: &[7, 8, 9] };
const FILES: [&str; 3] =
    ["01 - Cinderella.epub", "02 - Jack and the Beanstalk.epub", "03 - Little Red Riding Hood.epub"];
const PACE: Pace =
    Pace { pause: Duration::from_millis(20), stall: Duration::from_secs(60), longest_wait: Duration::from_secs(5) };

#[derive(Clone, Copy)]
enum Reply {
    Book(usize),
    /// A status, and any headers.
    Bare(&'static str),
    WebPage,
    HangUpHalfway,
    StallHalfway,
}
use Reply::*;

struct Request {
    head: String,
    came: Instant,
}

struct Outcome {
    result: Result<PathBuf, GetError>,
    events: Vec<Event>,
    requests: Vec<Request>,
}

/// Runs `get` against a mirror that gives these replies, in this order.
fn get_with(books: &TempDir, pace: Pace, replies: &[Reply]) -> Outcome {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut mirror = Mirror::new(&format!("http://{}/pub", listener.local_addr().unwrap()), pace).unwrap();
    let requests = Arc::new(Mutex::new(Vec::new()));
    let (log, replies) = (requests.clone(), replies.to_vec());
    thread::spawn(move || {
        for (reply, stream) in replies.into_iter().zip(listener.incoming()) {
            let stream = stream.unwrap();
            let lines = BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
            let head = lines.collect::<Vec<_>>().join("\n");
            log.lock().unwrap().push(Request { head, came: Instant::now() });
            thread::spawn(move || answer(stream, reply));
        }
    });
    let mut events = Vec::new();
    let result = get(&TALES, books.path(), &mut mirror, |event| events.push(event));
    let requests = std::mem::take(&mut *requests.lock().unwrap());
    Outcome { result, events, requests }
}

fn answer(mut stream: TcpStream, reply: Reply) -> io::Result<()> {
    let (status, body): (_, &[u8]) = match reply {
        Book(book) => ("200 OK", BOOKS[book].bytes),
        Bare(status) => (status, b""),
        WebPage => ("200 OK", b"\n<!doctype html><title>Checking your browser</title>"),
        HangUpHalfway | StallHalfway => ("200 OK", BOOKS[0].bytes),
    };
    write!(stream, "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len())?;
    let sent = if matches!(reply, HangUpHalfway | StallHalfway) { body.len() / 2 } else { body.len() };
    stream.write_all(&body[..sent])?;
    if matches!(reply, StallHalfway) {
        stream.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}

fn files(books: &TempDir) -> Vec<String> {
    let mut names = file_names(&books.path().join("Tales")).unwrap_or_default();
    names.sort();
    names
}

impl Outcome {
    fn paths(&self) -> Vec<&str> {
        self.requests.iter().map(|request| request.head.split(' ').nth(1).unwrap()).collect()
    }

    fn gap(&self, request: usize) -> Duration {
        self.requests[request].came - self.requests[request - 1].came
    }

    fn error(&self) -> String {
        self.result.as_ref().unwrap_err().to_string()
    }
}

#[test]
fn a_series_is_fetched_politely_and_named_after_its_titles() {
    let books = TempDir::new().unwrap();
    let outcome = get_with(&books, PACE, &[Book(0), Book(1), Book(2)]);
    assert_eq!(files(&books), FILES);
    assert_eq!(fs::read(outcome.result.as_ref().unwrap().join(FILES[1])).unwrap(), BOOKS[1].bytes);
    assert_eq!(
        outcome.paths(),
        ["/pub/cache/epub/7/pg7.epub", "/pub/cache/epub/8/pg8.epub", "/pub/cache/epub/9/pg9.epub"]
    );
    assert!(outcome.requests[0].head.to_lowercase().contains("user-agent: chapter-oracle/"));
    assert!(outcome.gap(1) >= PACE.pause && outcome.gap(2) >= PACE.pause);
}

#[test]
fn a_missing_book_or_a_web_page_is_skipped_and_a_second_run_finishes() {
    let books = TempDir::new().unwrap();
    let first = get_with(&books, PACE, &[Bare("404 Not Found"), Book(1), WebPage]);
    assert!(first.error().starts_with("2 of 3 books are still missing"));
    assert!(first.events.contains(&Event::Skipped { ebook: 7, cause: "The mirror doesn't have this book.".into() }));
    assert!(matches!(first.events.last(), Some(Event::Skipped { ebook: 9, cause }) if cause.contains("web page")));
    assert_eq!(files(&books), [FILES[1]]);

    let second = get_with(&books, PACE, &[Book(0), Book(2)]);
    assert_eq!(second.paths(), ["/pub/cache/epub/7/pg7.epub", "/pub/cache/epub/9/pg9.epub"]);
    assert!(second.result.is_ok());
    assert_eq!(files(&books), FILES);
}

#[test]
fn a_busy_mirror_is_given_the_time_that_it_asks_for() {
    let books = TempDir::new().unwrap();
    let replies = [Bare("429 Slow Down\r\nRetry-After: 1"), Bare("503 Unavailable"), Book(0), Book(1), Book(2)];
    let outcome = get_with(&books, PACE, &replies);
    assert!(outcome.gap(1) >= Duration::from_secs(1));
    assert_eq!(files(&books), FILES);
}

#[test]
fn a_mirror_that_stays_busy_is_left_alone() {
    for replies in [&[Bare("503 Unavailable"); 3][..], &[Bare("429 Slow Down\r\nRetry-After: 3600")], &[Bare("403 No")]]
    {
        let books = TempDir::new().unwrap();
        let outcome = get_with(&books, PACE, &[replies, &[Book(0)]].concat());
        assert_eq!(outcome.requests.len(), replies.len());
        assert!(outcome.error().contains("(HTTP ") && outcome.error().contains("--mirror"));
        assert_eq!(file_names(books.path()).unwrap(), [""; 0]);
    }
}

#[test]
fn a_redirect_is_followed_but_not_for_ever() {
    let books = TempDir::new().unwrap();
    let moved = Bare("302 Found\r\nLocation: /moved.epub");
    let outcome = get_with(&books, PACE, &[&[moved, Book(0)][..], &[moved; 6], &[Book(2)]].concat());
    assert_eq!(outcome.paths()[1], "/moved.epub");
    assert_eq!(files(&books), [FILES[0], FILES[2]]);
}

#[test]
fn a_download_that_breaks_off_is_tried_again() {
    let books = TempDir::new().unwrap();
    let outcome = get_with(&books, PACE, &[HangUpHalfway, Book(0), Book(1), Book(2)]);
    assert_eq!(fs::read(outcome.result.unwrap().join(FILES[0])).unwrap(), BOOKS[0].bytes);
}

#[test]
fn a_stall_ends_the_run_and_leaves_no_half_file() {
    let books = TempDir::new().unwrap();
    let outcome = get_with(&books, Pace { stall: Duration::from_millis(300), ..PACE }, &[StallHalfway; 4]);
    assert!(outcome.error().contains("stopped answering"), "{}", outcome.error());
    assert_eq!(files(&books), [""; 0]);
}

#[test]
fn what_a_killed_run_left_behind_is_cleared_up() {
    let books = TempDir::new().unwrap();
    fs::create_dir(books.path().join("Tales")).unwrap();
    fs::write(books.path().join("Tales/.pg8.part"), "half").unwrap();
    get_with(&books, PACE, &[Book(0), Book(1), Book(2)]);
    assert_eq!(files(&books), FILES);
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_before_any_download() {
    let books = TempDir::new().unwrap();
    fs::write(books.path().join("Tales"), "a file in its place").unwrap();
    let outcome = get_with(&books, PACE, &[Book(0)]);
    assert!(outcome.error().contains("--books") && outcome.requests.is_empty());
}

#[test]
fn any_title_makes_a_file_name() {
    assert_eq!(file_stem("../Anne:\r\n What/now?.").as_deref(), Some(".. Anne What now"));
    assert_eq!(file_stem(&"草".repeat(200)).unwrap().len(), TITLE_BYTES);
    assert_eq!(file_stem(" ?. "), None);
}

#[test]
fn a_mirror_with_none_of_the_books_is_thought_to_lack_their_folder() {
    let books = TempDir::new().unwrap();
    let error = get_with(&books, PACE, &[Bare("404 Not Found"); 3]).error();
    assert!(error.contains("cache/epub") && error.contains("--mirror"), "{error}");

    let error = get_with(&books, PACE, &[Bare("404 Not Found"), Bare("404 Not Found"), Book(2)]).error();
    assert!(error.starts_with("2 of 3 books are still missing"), "{error}");
}
