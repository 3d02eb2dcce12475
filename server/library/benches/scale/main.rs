//! The server on a generated library of 1,000 novels, beside the same on a tenth of them. It runs the binary that
//! `CHAPTER_ORACLE_BIN` names, and reads its memory from `/proc`. An argument gives another number of novels.
//! Then come the costs of requests to a Calibre library.

mod calibre;
#[allow(dead_code, clippy::unwrap_used, reason = "the tests' EPUB writer, of which this needs a part")]
#[path = "../../src/tests/epub.rs"]
mod epub;
mod novels;
mod server;

use std::path::Path;
use std::time::{Duration, Instant};

use oracle_games::quiz::{Place, PlaceKind};
use oracle_library::Library;
use server::Server;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const PICKER_ROUNDS: usize = 500;
const NOVELS: u64 = 1000;

struct Run {
    first_page: Duration,
    indexed: Duration,
    peak_mb: f64,
    index_mb: f64,
    index_to_text: f64,
    first_page_again: Duration,
    read_again: u64,
    /// Restarted on the finished index.
    server: Server,
}

fn main() -> Result<()> {
    let root = tempfile::tempdir()?;
    let folder = |name: &str| root.path().join(name);
    let many = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(NOVELS).max(100);
    let few = many / 10;
    let (small_text, large_text) = (novels::write(&folder("small"), few)?, novels::write(&folder("large"), many)?);
    let text_bytes = small_text / few;
    let runs = [
        run(&folder("small"), &folder("small-data"), small_text)?,
        run(&folder("large"), &folder("large-data"), large_text)?,
    ];
    let pickers = picker_times(&runs)?;

    println!("### A large library\n\nGenerated novels of {} kB of text each, ten a series.\n", text_bytes / 1000);
    println!("| | {few} books | {many} books |\n|---|--:|--:|");
    let row =
        |name: &str, cell: &dyn Fn(&Run) -> String| println!("| {name} | {} |", runs.each_ref().map(cell).join(" | "));
    row("From the first start to the first page", &|run| milliseconds(run.first_page));
    row("Indexing, in the background", &|run| format!("{:.1} s", run.indexed.as_secs_f64()));
    row("Peak memory, indexing and opening every series", &|run| format!("{:.0} MB", run.peak_mb));
    row("Index on disk", &|run| format!("{:.0} MB", run.index_mb));
    row("Index, as a share of the text", &|run| format!("{:.0}%", run.index_to_text * 100.0));
    row("From a restart to the first page", &|run| milliseconds(run.first_page_again));
    row("Books parsed again after the restart", &|run| run.read_again.to_string());
    let [small, large] = pickers;
    let ratio = large.as_secs_f64() / small.as_secs_f64();
    println!("| Serving the picker (median) | {} | {} ({ratio:.1} times) |", milliseconds(small), milliseconds(large));
    drop(runs);

    println!("\nIdle with the starter series, once it has been opened: {:.0} MB.\n", idle_mb(&folder("none"))?);
    print_prompt_times(&folder("small"), &folder("small-data"))?;
    calibre::print_costs(root.path())
}

fn run(books: &Path, data: &Path, text_bytes: u64) -> Result<Run> {
    let started = Instant::now();
    let first = Server::start(books, data)?;
    let first_page = started.elapsed();
    first.wait_for_index()?;
    let indexed = started.elapsed();
    for series in std::fs::read_dir(books)? {
        first.get(&format!("/quiz/{}", series?.file_name().to_string_lossy()))?;
    }
    let peak_mb = first.memory_mb("VmHWM")?;
    drop(first);

    let started = Instant::now();
    let server = Server::start(books, data)?;
    let first_page_again = started.elapsed();
    let read_again = server.wait_for_index()?;
    let size = |name: &str| std::fs::metadata(data.join(name)).map(|file| file.len());
    let index_bytes = (size("index.sqlite")? + size("index.sqlite-wal").unwrap_or(0)) as f64;
    let (index_mb, index_to_text) = (index_bytes / 1e6, index_bytes / text_bytes as f64);
    Ok(Run { first_page, indexed, peak_mb, index_mb, index_to_text, first_page_again, read_again, server })
}

/// The two servers take turns, so that whatever else the machine does falls on both.
fn picker_times(runs: &[Run; 2]) -> Result<[Duration; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..PICKER_ROUNDS {
        for (run, times) in runs.iter().zip(&mut times) {
            let started = Instant::now();
            run.server.get("/")?;
            times.push(started.elapsed());
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable(PICKER_ROUNDS / 2).1))
}

fn idle_mb(folder: &Path) -> Result<f64> {
    let server = Server::start(&folder.join("books"), &folder.join("data"))?;
    server.get(&format!("/quiz/{}", oracle_starter::SERIES_ID.replace(' ', "%20")))?;
    server.memory_mb("VmRSS")
}

fn print_prompt_times(books: &Path, data: &Path) -> Result<()> {
    let (library, id) = (Library::open(books, data), novels::series_id(0));
    let series = library.series(&id)?.ok_or("the first series is missing")?;
    let places: Vec<_> = (0..100).map(|n| Place { book: n % 10, kind: PlaceKind::Passage, index: n * 13 }).collect();
    let started = Instant::now();
    library.prompts(&series, &places)?;
    let from_index = started.elapsed();

    let started = Instant::now();
    for book in &series.books {
        oracle_epub::read_from(std::fs::File::open(books.join(&id).join(&book.file.name))?)?;
    }
    println!("| The 100 passages of a run on ten books | Time |\n|---|--:|");
    println!("| From the index | {} |", milliseconds(from_index));
    println!("| By parsing the books again | {} |", milliseconds(started.elapsed()));
    Ok(())
}

fn milliseconds(time: Duration) -> String {
    let milliseconds = time.as_secs_f64() * 1000.0;
    format!("{milliseconds:.*} ms", if milliseconds < 10.0 { 2 } else { 0 })
}
