//! Finds sentences that are fair to guess: whole, short, plainly punctuated and made of frequent words.

use std::ops::RangeInclusive;

use super::Find;
use super::prose::{self, CLOSING_QUOTES, DASHES, OPENING_QUOTES, Prose, Sentence};

const WORDS: RangeInclusive<usize> = 4..=9;
const TIP_WORDS: RangeInclusive<usize> = 4..=45;

/// Where dialogue has no quotes, these follow its comma: "Laissez-moi, dit Emma."
const SPEECH_VERBS: [&str; 19] = [
    "ajouta",
    "demanda",
    "dijo",
    "disait",
    "disse",
    "dit",
    "fit",
    "preguntó",
    "reprit",
    "replicó",
    "respondió",
    "rispose",
    "répliqua",
    "répondit",
    "sagte",
    "said",
    "says",
    "zei",
    "s’écria",
];
/// An English statement that starts with one of these, and has no second clause, hangs on the sentence before.
const DEPENDENT: [&str; 13] =
    ["as", "because", "if", "since", "though", "till", "unless", "until", "when", "whether", "which", "while", "who"];
/// Subjects, and verbs that are frequent and don't end in "-ed". An English sentence with none is seldom whole.
const CLAUSE_SIGNS: &str = "i we you he she they am is are was were has have had do does did can cannot could will \
    would shall should may might must let became began broke brought came drew fell felt found gave got grew heard \
    held kept knew lay left made put ran rose said sat saw shook spoke stood thought told took went";

pub fn find<'a>(prose: &Prose<'a>, language: &str) -> Vec<Find<'a>> {
    let find = |pair: &[Sentence<'a>]| {
        let [before, sentence] = pair else { return None };
        let text = prose::unquoted(sentence.text);
        let fair = sentence.is_read
            && is_plain(text)
            && !has_speech_tag(text)
            && (language != "en" || is_english_clause(text))
            && leads_to(before, sentence)
            && has_ordinary_words(text, prose);
        fair.then(|| Find {
            text: text.to_owned(),
            context: prose::with_both_quotes(before.text),
            chapter: sentence.chapter,
        })
    };
    prose.sentences.windows(2).filter_map(find).collect()
}

/// Words, at most one comma, and one mark at the end: anything more is a guess at the typesetter.
fn is_plain(text: &str) -> bool {
    let Some(body) = text.strip_suffix(['.', '!', '?']) else { return false };
    let body = body.trim_start_matches(['¿', '¡']);
    let is_word = |piece: &str| {
        let piece = piece.trim_end_matches(',');
        prose::words(piece).next().is_some_and(|(_, word)| word == piece)
    };
    WORDS.contains(&body.split_whitespace().count())
        && body.starts_with(char::is_uppercase)
        && prose::ends_sentence(text)
        && body.matches(',').count() <= 1
        && body.split_whitespace().all(is_word)
}

fn has_speech_tag(text: &str) -> bool {
    let after_comma = text.split_once(", ").and_then(|(_, rest)| rest.split([' ', '-']).next());
    after_comma.is_some_and(|word| SPEECH_VERBS.contains(&word.replace('\'', "’").as_str()))
}

/// Tells a sentence from a scrap of dialogue, such as "Oh, in the evening."
fn is_english_clause(text: &str) -> bool {
    let lower = text.to_lowercase();
    let words: Vec<&str> = prose::words(&lower).map(|(_, word)| word).collect();
    let first = words.iter().find(|word| !matches!(**word, "and" | "but" | "or" | "only" | "not"));
    let hangs = text.ends_with('.') && !text.contains(',') && first.is_some_and(|first| DEPENDENT.contains(first));
    let is_sign = |word: &&str| match word.split_once(['\'', '’']) {
        Some((stem, "s")) => matches!(stem, "it" | "he" | "she" | "that" | "there" | "what" | "let"),
        Some(_) => true,
        None => word.ends_with("ed") || CLAUSE_SIGNS.split(' ').any(|sign| sign == *word),
    };
    !hangs && words.iter().any(is_sign)
}

/// Whether `before` makes a tip, and leaves `sentence` standing on its own.
fn leads_to(before: &Sentence, sentence: &Sentence) -> bool {
    // In “Who is it?” Ann asked the boy, the second half is no sentence. Nor is what follows a bare “Oh!”.
    let is_speech_tag = !sentence.opens_paragraph
        && before.text.ends_with(CLOSING_QUOTES)
        && !prose::unquoted(before.text).ends_with('.')
        && !sentence.text.starts_with(|c| OPENING_QUOTES.contains(&c) || DASHES.contains(&c));
    sentence.follows
        && !is_speech_tag
        && TIP_WORDS.contains(&prose::words(before.text).count())
        && prose::starts_sentence(before.text)
        && prose::ends_sentence(before.text)
        && !before.text.to_lowercase().contains(&prose::unquoted(sentence.text).to_lowercase())
}

fn has_ordinary_words(text: &str, prose: &Prose) -> bool {
    let words: Vec<&str> = prose::words(text).map(|(_, word)| word).collect();
    let is_ordinary = |(index, word): (usize, &&str)| {
        let shouts = word.chars().skip(1).any(char::is_uppercase);
        let lower = word.to_lowercase();
        let count = prose.count(word) + if index == 0 && lower != *word { prose.count(&lower) } else { 0 };
        !shouts && prose.is_frequent(count)
    };
    // A row of capitals is a title or a signature.
    let capitalised = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
    capitalised * 2 <= words.len() + 1 && words.iter().enumerate().all(is_ordinary)
}
