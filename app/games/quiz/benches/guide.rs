//! The time to find a book's guide, beside the time to open the book, and how far its telling passages reach.
//! Then the time of one chapter search in it.
//!
//! `cargo bench -p oracle-quiz --bench guide -- "$PWD"/books/*/*.epub`

use std::collections::BTreeSet;
use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::{env, fs};

use cpu_time::ThreadTime;
use oracle_quiz::engine::{Manifest, QuizBook, search_chapters};

const RUNS: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let files: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if files.is_empty() {
        println!("To measure the guide, name some books after `--`, by their full paths.");
        return Ok(());
    }
    println!("| Book | Opening | Guide | Guide's share | Telling passages | Chapters with one | Search |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let (mut all_opening, mut all_guides) = (0.0, 0.0);
    for file in &files {
        let bytes = fs::read(file).map_err(|error| format!("{file}: {error}"))?;
        // As the browser opens a book: it reads the file, and checks the text's hash.
        let open = || oracle_epub::open(&bytes).map(QuizBook::new).inspect(|quiz| _ = black_box(quiz.hash()));
        let quiz = open()?;
        let opening = shortest(|| (), |()| open());
        let guide = shortest(|| quiz.clone(), |quiz| quiz.guide().telling.len());
        (all_opening, all_guides) = (all_opening + opening, all_guides + guide);

        let summary = quiz.summary();
        let manifest = Manifest::new([&summary]);
        let telling = &quiz.guide().telling;
        let reached: BTreeSet<_> = telling.iter().filter_map(|&index| manifest.book(0)?.chapter_of(index)).collect();
        let search = shortest(|| (), |()| search_chapters(&summary.chapters, "book 2 chapter 5"));
        println!(
            "| {} | {opening:.2} ms | {guide:.2} ms | {:.0}% | {}% | {}% | {search:.2} ms |",
            Path::new(file).file_stem().unwrap_or_default().display(),
            100.0 * guide / opening,
            100 * telling.len() / summary.passage_hashes.len(),
            100 * reached.len() / summary.chapters.len(),
        );
    }
    println!("| All | {all_opening:.0} ms | {all_guides:.0} ms | {:.0}% | | | |", 100.0 * all_guides / all_opening);
    Ok(())
}

/// In milliseconds of CPU, with neither `prepare` nor the dropping of anything counted.
fn shortest<I, T>(prepare: impl Fn() -> I, work: impl Fn(&I) -> T) -> f64 {
    let run = |_| {
        let (input, start) = (prepare(), ThreadTime::now());
        let _result = black_box(work(&input));
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}
