//! Reads a list of exercises as teachers and students write it.

use oracle_epub::unicode::{is_combining_mark, nfd};

use super::{Exercise, ListError, MAX_LENGTH};
use crate::book::limits;

/// Words that add nothing to a list: English, French, German and Spanish.
const FILLERS: [&str; 4] = [
    "all and ex exercise exercises no nos numbers only part parts problem problems q questions tasks",
    "des du et exercice exercices exo exos le les numero numeros seulement tous uniquement",
    "alle aufg aufgabe aufgaben die nr nummer nummern nur sowie ubung ubungen und von",
    "apartado apartados desde ejercicio ejercicios los problema problemas solo todos y",
];
/// Each way to say "every other odd" and "every other even".
const EVERY_OTHER: [[&str; 2]; 4] = [
    ["every other odd", "every other even"],
    ["un impair sur deux", "un pair sur deux"],
    ["jede zweite ungerade", "jede zweite gerade"],
    ["un impar de cada dos", "un par de cada dos"],
];
/// Later letters are more likely to be a slip, or short for "odd", than a part.
const LAST_PART: char = 'n';

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Number(u32),
    Dash,
    /// Of a range, only the numbers that leave this remainder when halved, and of those every `nth`.
    Every {
        remainder: u32,
        nth: usize,
    },
    Except,
    Parts(&'a str),
}

pub(super) fn read(text: &str) -> Result<Vec<Exercise>, ListError> {
    if text.chars().count() > MAX_LENGTH {
        return Err(ListError::TooLong);
    }
    let mut list = List::default();
    for piece in text.split([',', ';', '，', '；', '、']).map(str::trim) {
        list.take(piece)?;
    }
    let mut exercises = list.exercises;
    // "12 exercises" is a count.
    if let [Exercise { number, part: None }] = *exercises
        && !text.contains('#')
        && text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty()).count() == 1
    {
        return Err(ListError::CountOrExercise(number));
    }
    exercises.sort_unstable();
    exercises.dedup();
    if exercises.is_empty() { Err(ListError::Empty) } else { Ok(exercises) }
}

#[derive(Default)]
struct List {
    exercises: Vec<Exercise>,
    /// How many were named, repeats and exceptions included, which bounds the work.
    named: usize,
    /// The number that a lone letter belongs to, as in `50a, c`.
    parted: Option<u32>,
    is_excepting: bool,
}

impl List {
    fn take(&mut self, piece: &str) -> Result<(), ListError> {
        use Token::{Dash, Every, Except, Number, Parts};
        let text = plain(piece);
        if text.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b'.', b'0'..=b'9'])) {
            return Err(ListError::Dotted(piece.to_owned()));
        }
        let unreadable = || ListError::Unreadable(piece.to_owned());
        let tokens = tokens(&text).ok_or_else(unreadable)?;
        let mut rest = tokens.as_slice();
        while !rest.is_empty() {
            let (named, length) = match (rest, self.parted) {
                ([Except, _, ..], _) => {
                    self.is_excepting = true;
                    rest = rest.get(1..).unwrap_or_default();
                    continue;
                }
                (&[Number(from), Dash, Number(to), ..] | &[Every { .. }, Number(from), Dash, Number(to), ..], _)
                    if from > to =>
                {
                    return Err(ListError::Backwards(piece.to_owned()));
                }
                (
                    &[Number(from), Dash, Number(to), Every { remainder, nth }, ..]
                    | &[Every { remainder, nth }, Number(from), Dash, Number(to), ..],
                    _,
                ) => (wholes((from..=to).filter(|number| number % 2 == remainder).step_by(nth)), 4),
                (&[Number(from), Dash, Number(to), ..], _) => (wholes(from..=to), 3),
                (&[Number(number), Parts(from), Dash, Number(same), Parts(to), ..], _) if same == number => {
                    (parts_between(number, from, to), 5)
                }
                (&[Number(number), Parts(from), Dash, Parts(to), ..], _) => (parts_between(number, from, to), 4),
                (&[Number(number), Parts(letters), ..], _) => (parts(number, letters.chars()), 2),
                (&[Number(number), ..], _) => (wholes(number..=number), 1),
                (&[Parts(from), Dash, Parts(to), ..], Some(number)) => (parts_between(number, from, to), 3),
                (&[Parts(letters), ..], Some(number)) => (parts(number, letters.chars()), 1),
                _ => return Err(unreadable()),
            };
            let last = named.last().ok_or_else(unreadable)?;
            self.parted = last.part.map(|_| last.number);
            self.add(named, piece)?;
            rest = rest.get(length..).unwrap_or_default();
        }
        Ok(())
    }

    fn add(&mut self, named: Vec<Exercise>, piece: &str) -> Result<(), ListError> {
        self.named += named.len();
        if self.named > limits::TASKS_IN_CHAPTER as usize {
            return Err(ListError::TooMany);
        }
        if !self.is_excepting {
            self.exercises.extend(named);
            return Ok(());
        }
        let before = self.exercises.len();
        self.exercises.retain(|exercise| named.binary_search(exercise).is_err());
        if self.exercises.len() < before { Ok(()) } else { Err(ListError::NotInList(piece.to_owned())) }
    }
}

/// Stops just past the limit.
fn wholes(numbers: impl Iterator<Item = u32>) -> Vec<Exercise> {
    numbers.take(limits::TASKS_IN_CHAPTER as usize + 1).map(|number| Exercise { number, part: None }).collect()
}

fn parts(number: u32, letters: impl Iterator<Item = char>) -> Vec<Exercise> {
    letters.map(|letter| Exercise { number, part: Some(letter) }).collect()
}

fn parts_between(number: u32, from: &str, to: &str) -> Vec<Exercise> {
    from.parse::<char>().ok().zip(to.parse().ok()).map(|(from, to)| parts(number, from..=to)).unwrap_or_default()
}

/// In lower case and ASCII, with one kind of dash.
fn plain(text: &str) -> String {
    let letter = |c: char| match c {
        'à' | 'À' | '‐'..='―' | '−' | '~' | '〜' | '～' | '…' => '-',
        '！'..='｝' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        c if c.is_whitespace() => ' ',
        c => c,
    };
    let text: String = text.chars().map(letter).collect();
    let text: String = nfd(&text).chars().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    let text = text.replace('ß', "ss").replace("n°", "#").replace("nº", "#");
    let text = text.replace("...", "-").replace("..", "-").replace("--", "-");
    let text = EVERY_OTHER.iter().fold(text, |text, [odd, even]| text.replace(odd, "eoo").replace(even, "eoe"));
    without_short_words(&text)
}

/// The words of "del 1 al 5" could be the letters of parts. They are words where they stand alone before a number.
fn without_short_words(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let read = words.iter().enumerate().map(|(at, &word)| {
        let is_before_number = words.get(at + 1).is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()));
        match word {
            "de" | "del" | "el" | "ej" | "ej." if is_before_number => "",
            "a" | "al" if is_before_number && at > 0 => "-",
            word => word,
        }
    });
    read.collect::<Vec<_>>().join(" ")
}

/// Whether the text has a word such as "odd" or "even".
pub(crate) fn names_odd_or_even(text: &str) -> bool {
    plain(text).split(|c: char| !c.is_ascii_alphabetic()).any(|word| matches!(keyword(word), Some(Token::Every { .. })))
}

/// Every language is read at once, since a list is stored as it was typed and may be shared.
fn keyword(word: &str) -> Option<Token<'static>> {
    Some(match word {
        "-" | "to" | "through" | "thru" | "au" | "bis" | "hasta" => Token::Dash,
        "odd" | "odds" | "impair" | "impairs" | "impaires" | "ungerade" | "ungeraden" | "impar" | "impares" => {
            Token::Every { remainder: 1, nth: 1 }
        }
        "even" | "evens" | "pair" | "pairs" | "paires" | "gerade" | "geraden" | "par" | "pares" => {
            Token::Every { remainder: 0, nth: 1 }
        }
        "eoo" => Token::Every { remainder: 1, nth: 2 },
        "eoe" => Token::Every { remainder: 0, nth: 2 },
        "except" | "not" | "skip" | "omit" | "sauf" | "sans" | "excepte" | "hormis" | "ausser" | "ohne" | "nicht"
        | "excepto" | "salvo" | "menos" | "sin" => Token::Except,
        _ => return None,
    })
}

fn tokens(text: &str) -> Option<Vec<Token<'_>>> {
    let is_one_run = |a: &u8, b: &u8| {
        (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_ascii_alphabetic() && b.is_ascii_alphabetic())
    };
    let mut tokens = Vec::new();
    for run in text.as_bytes().chunk_by(is_one_run) {
        let word = str::from_utf8(run).ok()?;
        if let Some(token) = keyword(word) {
            tokens.push(token);
            continue;
        }
        tokens.push(match word {
            " " | "(" | ")" | "#" | "." | ":" | "&" | "*" | "\"" => continue,
            word if FILLERS.iter().flat_map(|words| words.split(' ')).any(|filler| filler == word) => continue,
            word if word.chars().all(|c| ('a'..=LAST_PART).contains(&c)) && run.is_sorted_by(|a, b| a < b) => {
                Token::Parts(word)
            }
            // The end of "1,000" is no exercise.
            digits if digits.starts_with("00") || (digits.starts_with('0') && digits.len() > 2) => return None,
            digits => Token::Number(digits.parse().ok()?),
        });
    }
    Some(tokens)
}
