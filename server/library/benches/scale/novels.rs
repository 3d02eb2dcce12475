//! Novels made of the starter books' words in random order, so that no two share a passage.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use crate::Result;
use crate::epub::Epub;

const CHAPTERS: u64 = 30;
const PARAGRAPHS: u64 = 60;

pub fn series_id(series: u64) -> String {
    format!("Saga{series}")
}

/// Writes them on every core. Returns how many bytes of text the books have in all.
pub fn write(books: &Path, count: u64) -> Result<u64> {
    let (words, cores) = (&starter_words()?, thread::available_parallelism()?.get());
    let share =
        |first| (first..count).step_by(cores).map(|number| write_one(books, number, words)).sum::<Result<u64>>();
    thread::scope(|scope| {
        let writers: Vec<_> = (0..cores as u64).map(|first| scope.spawn(move || share(first))).collect();
        writers.into_iter().map(|writer| writer.join().map_err(|_| "a writer panicked")?).sum()
    })
}

fn write_one(books: &Path, number: u64, words: &[String]) -> Result<u64> {
    let novel = novel(number, CHAPTERS, words);
    let folder = books.join(series_id(number / 10));
    let file = folder.join(format!("Novel {number}.epub"));
    fs::create_dir_all(&folder)?;
    fs::write(&file, novel.bytes())?;
    age(&[file.as_path(), folder.as_path(), books])?;
    Ok(novel.chapters.iter().flat_map(|(_, paragraphs)| paragraphs).map(|text| text.len() as u64).sum())
}

/// The library watches files that were written a moment ago more closely than a real library's.
pub fn age(paths: &[&Path]) -> Result<()> {
    for path in paths {
        fs::File::open(path)?.set_modified(SystemTime::now() - Duration::from_secs(3600))?;
    }
    Ok(())
}

pub fn starter_words() -> Result<Vec<String>> {
    let mut words = Vec::new();
    for book in oracle_starter::BOOKS {
        for block in oracle_epub::read(book.bytes)?.chapters.iter().flat_map(|chapter| &chapter.blocks) {
            words.extend(
                block.text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned),
            );
        }
    }
    Ok(words)
}

pub fn novel(number: u64, chapters: u64, words: &[String]) -> Epub {
    let mut draws = 0u64;
    let mut below = |limit: usize| {
        draws += 1;
        xxhash_rust::xxh64::xxh64(&draws.to_le_bytes(), number) as usize % limit
    };
    let mut sentence = || (0..8 + below(20)).map(|_| words[below(words.len())].as_str()).collect::<Vec<_>>().join(" ");
    let mut paragraph = |index| match index % 20 {
        0 => format!("“{},” Mara whispered. {}.", sentence(), sentence()),
        _ => format!("{}. {}. {}.", sentence(), sentence(), sentence()),
    };
    let chapters =
        (1..=chapters).map(|chapter| (format!("Chapter {chapter}"), (0..PARAGRAPHS).map(&mut paragraph).collect()));
    Epub { title: Some(format!("Novel {number}")), chapters: chapters.collect(), has_cover: true, ..Epub::default() }
}
