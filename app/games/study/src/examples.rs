//! The outlines that are built in until the host adds some. Their books don't exist.

use super::book::{Book, Chapter};

const CALCULUS: &[(&str, u32)] = &[
    ("Functions and their graphs", 24),
    ("Limits", 18),
    ("The derivative", 32),
    ("Interlude: a quarrel over credit", 0),
    ("Highest, lowest, fastest", 27),
    ("The integral", 30),
    ("Areas and volumes", 21),
    ("Series", 16),
];
const SCALES: &[(&str, u32)] = &[("The major scales, round the circle of fifths", 12)];

pub fn examples() -> Vec<Book> {
    let book = |(name, chapters): (&str, &[(&str, u32)])| Book {
        name: name.to_owned(),
        cover: None,
        source: None,
        chapters: chapters.iter().map(|&(title, tasks)| Chapter { title: title.to_owned(), tasks }).collect(),
    };
    [("Example: First Calculus", CALCULUS), ("Example: Twelve Scales", SCALES)].map(book).into()
}
