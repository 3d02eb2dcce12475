//! A header row, which says what each column holds.

use super::line::{self, DELIMITERS, Line};
use crate::book::tidy;

/// A sheet may have its name and a remark above the header.
const LINES_SEARCHED: usize = 5;

const TITLE_WORDS: &[&str] =
    &["title", "titles", "name", "fullname", "topic", "heading", "titel", "titre", "rubrik", "título", "titulo"];
const CHAPTER_WORDS: &[&str] = &[
    "chapter",
    "chapters",
    "ch",
    "section",
    "unit",
    "lesson",
    "kapitel",
    "chapitre",
    "capítulo",
    "capítulos",
    "capitulo",
    "cap",
    "sección",
    "unidad",
    "lección",
    "tema",
];
const APPENDIX_WORDS: &[&str] = &["appendix", "anhang", "annexe", "bilaga", "apéndice", "apendice", "anexo"];
const NUMBER_WORDS: &[&str] = &["", "no", "nr", "number", "position", "nº", "núm", "número"];
const PAGE_WORDS: &[&str] = &["page", "pages", "p", "pp", "seite", "sida", "página", "páginas", "pagina", "pág"];
const CAPTIONS: &[&str] = &[
    "contents",
    "table of contents",
    "brief contents",
    "inhalt",
    "innehåll",
    "sommaire",
    "table des matières",
    "inhaltsverzeichnis",
    "índice",
    "indice",
    "índice general",
    "contenido",
    "contenidos",
];

pub struct Header {
    delimiter: char,
    is_known: bool,
    width: usize,
    number: Option<usize>,
    title: usize,
    count: Option<usize>,
    /// The names of the other columns.
    pub unused: Vec<String>,
}

impl Header {
    /// The header, and the index of its line. Of two that could be one, it is the first whose words are known.
    pub fn find(texts: &[String]) -> Option<(usize, Self)> {
        let candidates = texts.iter().enumerate().take(LINES_SEARCHED).filter_map(|(at, text)| {
            let (above, below) = (&texts[..at], &texts[at + 1..]);
            if above.iter().any(|text| Line::read(text).count.is_some()) || text.contains(char::is_numeric) {
                return None;
            }
            DELIMITERS.iter().find_map(|&delimiter| Self::of(text, delimiter, below)).map(|header| (at, header))
        });
        candidates.min_by_key(|(_, header)| !header.is_known)
    }

    fn of(text: &str, delimiter: char, below: &[String]) -> Option<Self> {
        let cells = line::cells(text, delimiter);
        if cells.iter().filter(|cell| !cell.trim().is_empty()).count() < 2 || below.is_empty() {
            return None;
        }
        let rows: Vec<_> = below.iter().map(|text| line::cells(text, delimiter)).collect();
        let mostly = |column: usize, holds: fn(&str) -> bool| {
            rows.iter().filter(|row| row.get(column).is_some_and(|cell| holds(cell))).count() * 2 >= rows.len()
        };
        let holds_numbers = |column| mostly(column, |cell| line::count_in(cell).is_some());
        let holds_text = |column| !holds_numbers(column) && mostly(column, |cell| !cell.trim().is_empty());
        let columns = || 0..cells.len();
        let is_named = |column: usize, names: &[&str]| {
            let name = line::bare_word(&cells[column]);
            !cells[column].trim().is_empty() && name.split(' ').any(|word| names.contains(&word))
        };
        let named = |names| columns().find(|&column| is_named(column, names));

        let counted = columns().find(|&column| is_named(column, line::TASK_WORDS) && !is_named(column, TITLE_WORDS));
        let titled = named(TITLE_WORDS).or_else(|| columns().find(|&at| is_named(at, CHAPTER_WORDS) && holds_text(at)));
        let title = titled.or_else(|| columns().find(|&column| holds_text(column))).or(named(CHAPTER_WORDS))?;
        let is_page = |column| is_named(column, PAGE_WORDS);
        let count = counted.or_else(|| columns().find(|&at| at > title && holds_numbers(at) && !is_page(at)));

        // In a language of its own, a header is known by the numbers under it. But "Waves, sound" is a title.
        let known_names = [titled, counted, named(CHAPTER_WORDS), named(PAGE_WORDS)];
        let is_known = columns().filter(|&column| known_names.contains(&Some(column))).count() >= 2;
        let is_prose = delimiter != '\t' && delimiter != '|' && text.contains(&format!("{delimiter} "));
        let heads_counts = count.is_some_and(|column| holds_numbers(column) && !line::is_no_count(&cells[column]));
        if count == Some(title) || !(is_known || (heads_counts && !is_prose)) {
            return None;
        }
        let number = columns().filter(|&at| at != title && Some(at) != count && holds_numbers(at)).find(|&column| {
            is_named(column, CHAPTER_WORDS) || is_named(column, NUMBER_WORDS) || (column < title && !is_page(column))
        });
        let unused = columns().filter(|&at| ![number, Some(title), count].contains(&Some(at)));
        let unused = unused.map(|at| tidy(&cells[at])).filter(|name| !name.is_empty()).collect();
        Some(Self { delimiter, is_known, width: cells.len(), number, title, count, unused })
    }

    pub fn read(&self, text: &str) -> Line {
        let mut cells = line::cells(text, self.delimiter);
        if cells.len() == 1 {
            return Line::read(text);
        }
        while cells.len() > self.width && cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
        // Cells beyond the header's are pieces of a title that has the delimiter in it and no quotes around it.
        let surplus = cells.len().saturating_sub(self.width);
        if surplus > 0 && self.delimiter != '\t' {
            let title = cells.drain(self.title..=self.title + surplus).collect::<Vec<_>>();
            cells.insert(self.title, title.join(&self.delimiter.to_string()));
        }
        let cell = |column: Option<usize>| Some(tidy(cells.get(column?)?)).filter(|cell| !cell.is_empty());
        let count = cell(self.count).filter(|cell| !line::is_no_count(cell));
        Line {
            first_column: cell(self.number).map(|cell| line::row_number(&cell)),
            count: count.map(|cell| line::count_in(&cell).unwrap_or(cell)),
            ..Line::titled(&cell(Some(self.title)).unwrap_or_default())
        }
    }
}

/// Whether this is what stands above a list of chapters, in one column: "Contents", or "Chapter    Tasks".
pub fn is_caption(title: &str) -> bool {
    let words = line::bare_word(title);
    let is_header_word = |word| [TITLE_WORDS, CHAPTER_WORDS, PAGE_WORDS].iter().any(|names| names.contains(&word));
    CAPTIONS.contains(&words.as_str())
        || (words.split(' ').any(is_header_word)
            && words.split(' ').all(|word| is_header_word(word) || line::TASK_WORDS.contains(&word)))
}

pub fn is_chapter_word(word: &str) -> bool {
    CHAPTER_WORDS.contains(&line::bare_word(word).as_str())
}

/// Whether a number after this word is the number of a row.
pub fn is_numbering_word(word: &str) -> bool {
    is_chapter_word(word) || APPENDIX_WORDS.contains(&line::bare_word(word).as_str())
}
