//! Reading boards and checking runs, through the real server, with 50 full boards.

mod server;

use std::{
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use oracle_library::Library;
use oracle_quiz::{
    catalog::Series,
    engine::{Action, Mode, Session, Token},
    scores::{KEPT_ENTRIES, Name, Placing, Submission},
};
use oracle_store::{PhpData, Store};
use serde_json::{Value, json};
use server::Server;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const SERIES: u32 = 10;
const READERS: usize = 4;
/// The kinds of read take turns, so that a busy spell of the machine doesn't fall on one of them.
const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_secs(1);
const QUESTIONS: usize = 100;
const RUNS: u64 = 51;

fn main() -> Result<()> {
    let site = tempfile::tempdir()?;
    let (books, data) = (site.path().join("books"), site.path().join("data"));
    fill(site.path(), &books, &data)?;
    let library = Library::open(&books, &site.path().join("player"));
    let series = library.series("Series0")?.ok_or("the series wasn't found")?;
    let server = Server::start(&books, &data)?;

    // First, since these scores must reach their board, and the later ones are higher.
    let checks = measure_checks(&server, &library, &series)?;
    println!("### Reading boards\n\n{}\n### Checking a run\n\n{checks}", measure_reads(&server)?);
    Ok(())
}

fn boards() -> impl Iterator<Item = (String, Mode)> {
    (0..SERIES).flat_map(|number| Mode::ALL.map(|mode| (format!("Series{number}"), mode)))
}

fn ticked(mode: Mode) -> Option<u32> {
    (mode == Mode::Specific).then_some(2)
}

fn fill(scratch: &Path, books: &Path, data: &Path) -> Result<()> {
    let mut all = json!({});
    for (series, mode) in boards() {
        fs::create_dir_all(books.join(&series))?;
        for book in oracle_starter::BOOKS {
            fs::write(books.join(&series).join(book.file_name), book.bytes)?;
        }
        let date = "2026-10-15T09:30:00Z";
        let entry =
            |n| json!({ "name": format!("Player number {n}"), "score": 1, "date": date, "books": ticked(mode) });
        all[&series][mode.id()] = (0..KEPT_ENTRIES).map(entry).collect::<Value>();
    }
    fs::write(scratch.join("leaderboards.json"), json!({ "boards": all }).to_string())?;
    let imported = Store::open_or_create(data)?.import(&PhpData::read(scratch)?)?;
    if imported.entries == 50 * KEPT_ENTRIES {
        Ok(())
    } else {
        Err(format!("the boards aren't full: {imported:?}").into())
    }
}

fn measure_reads(server: &Server) -> Result<String> {
    let paths: Vec<_> =
        boards().map(|(series, mode)| format!("/leaderboard.php?series={series}&mode={}", mode.id())).collect();
    let health = ["/healthz".to_owned()];
    let cases = [(&health[..], false), (&paths, false), (&health, true), (&paths, true)];
    let next_score = AtomicU32::new(1000);
    let mut rounds = [const { Vec::new() }; 4];
    for _ in 0..ROUNDS {
        for (rounds, (paths, writing)) in rounds.iter_mut().zip(cases) {
            rounds.push(round(server, paths, writing.then_some(&next_score))?);
        }
    }
    let rates = rounds.map(median);
    let mut table =
        "| Request | Scores written a second | Reads a second | Share of `/healthz` with no writes |\n".to_owned();
    table += "|---|--:|--:|--:|\n";
    for (name, (reads, writes)) in ["/healthz", "leaderboard.php"].into_iter().cycle().zip(rates) {
        table += &format!("| `{name}` | {writes} | {reads} | {}% |\n", reads * 100 / rates[0].0.max(1));
    }
    Ok(table)
}

/// Reads and writes in one round. The writer sends each score as soon as the last is saved, and each tops its board.
fn round(server: &Server, paths: &[String], next_score: Option<&AtomicU32>) -> Result<(u32, u32)> {
    let (over, reads, writes) = (AtomicBool::new(false), AtomicU32::new(0), AtomicU32::new(0));
    let read = || -> Result<()> {
        let mut client = server.connect()?;
        for path in paths.iter().cycle().take_while(|_| !over.load(Relaxed)) {
            client.get(path)?;
            reads.fetch_add(1, Relaxed);
        }
        Ok(())
    };
    let write = |next_score: &AtomicU32| -> Result<()> {
        let (mut client, boards) = (server.connect()?, boards().collect::<Vec<_>>());
        for (series, mode) in boards.iter().cycle().take_while(|_| !over.load(Relaxed)) {
            let score = next_score.fetch_add(1, Relaxed);
            let body = json!({ "series": series, "mode": mode, "name": format!("Writer {score}"), "score": score, "books": ticked(*mode) });
            client.post("/leaderboard.php", &body.to_string())?;
            writes.fetch_add(1, Relaxed);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let mut workers: Vec<_> = (0..READERS).map(|_| scope.spawn(read)).collect();
        workers.extend(next_score.map(|next_score| scope.spawn(move || write(next_score))));
        thread::sleep(ROUND);
        over.store(true, Relaxed);
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a client panicked")?)
    })?;
    Ok((reads.into_inner(), writes.into_inner()))
}

fn measure_checks(server: &Server, library: &Library, series: &Arc<Series>) -> Result<String> {
    let mut client = server.connect()?;
    let mut times = [const { Vec::new() }; 2];
    for seed in 0..2 * RUNS {
        let checked = seed % 2 == 1;
        let mut run = perfect_run(library, series, Token(seed))?;
        run.moves.take_if(|_| !checked);
        // Each board takes 51 runs, all of which it keeps.
        run.series = format!("Series{}", u8::from(checked));
        let body = json!({ "run": run }).to_string();

        let start = Instant::now();
        let reply = client.post("/api/scores/save", &body)?;
        times[usize::from(checked)].push(start.elapsed());

        let placing: Placing = serde_json::from_slice(reply)?;
        if !placing.improved || placing.entries.first().is_none_or(|top| top.checked != checked || top.replay.is_none())
        {
            return Err(format!("a run wasn't saved as it should be: {placing:?}").into());
        }
    }
    let [unchecked, checked] = times.map(|times| median(times).as_secs_f64() * 1000.0);
    Ok(format!(
        "| A run of {QUESTIONS} questions, from request to reply | Median of {RUNS} |\n|---|--:|\n\
         | Saved on its word, with the replay that it sent | {unchecked:.1} ms |\n\
         | Checked and saved, with a replay made from the index | {checked:.1} ms |\n"
    ))
}

fn perfect_run(library: &Library, series: &Arc<Series>, seed: Token) -> Result<Submission> {
    let mut session = Session::start(Arc::clone(series), Mode::Normal, seed, &[])?;
    for _ in 0..QUESTIONS {
        let place = session.wanted().ok_or("the series has too few passages")?;
        session.supply(place, library.prompts(series, &[place])?.pop().ok_or("no text")?, 0);
        let chapter = series.manifest.book(place.book).and_then(|book| book.chapter_of(place.index));
        for action in [Action::PickBook(place.book), Action::PickChapter(chapter.ok_or("no chapter")?), Action::Next] {
            session.act(action, 0)?;
        }
    }
    session.act(Action::End, 0)?;
    Ok(Submission::new(session.saved(), Name::new(&format!("Run {}", seed.0))?))
}

fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort();
    values[values.len() / 2]
}
