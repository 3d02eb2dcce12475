//! Finds Wordle words without a dictionary. A word that stands between a singular article and the end of its phrase
//! ("a garden, …", "an hour of …") is nearly always a noun in its plain form.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Find;
use super::prose::{self, Prose, Sentence};
use crate::wordle;

const TIP_WORDS: RangeInclusive<usize> = 7..=30;
/// As wide for every word.
const GAP: &str = "_____";

pub struct Grammar {
    pub language: &'static str,
    /// Frequent in this language, and in none of the others.
    markers: &'static [&'static str],
    /// Never stand before a plural.
    articles: &'static [&'static str],
    /// Words that start the next phrase.
    links: &'static [&'static str],
    /// Pass the test, but are no plain nouns.
    exceptions: &'static [&'static str],
    capitalises_nouns: bool,
}

const GRAMMARS: [Grammar; 7] = [
    Grammar {
        language: "en",
        markers: &["the", "and"],
        articles: &["a", "an", "another", "every"],
        links: &["of", "in", "to", "for", "with", "from", "on", "at", "which", "that", "who"],
        exceptions: &[
            "little", "good", "great", "other", "while", "third", "fourth", "very", "more", "most", "such", "better",
        ],
        capitalises_nouns: false,
    },
    Grammar {
        language: "fr",
        markers: &["et", "les"],
        articles: &["un", "une", "chaque", "cette", "au", "du"],
        links: &["de", "du", "des", "à", "qui", "que", "dans", "pour", "sur"],
        exceptions: &[
            "autre", "même", "moins", "tout", "plus", "moindre", "mieux", "seul", "seule", "petite", "vieille",
            "travers", "delà",
        ],
        capitalises_nouns: false,
    },
    Grammar {
        language: "de",
        markers: &["und", "nicht"],
        articles: &["ein", "eine", "einen", "einem", "einer", "das", "dem", "im", "zum", "zur"],
        links: &["der", "des", "und", "in", "zu", "mit", "von", "auf"],
        exceptions: &["Grunde", "Hause", "Laufe", "Sinne"],
        capitalises_nouns: true,
    },
    Grammar {
        language: "es",
        markers: &["y", "los"],
        articles: &["un", "una", "cada"],
        links: &["de", "del", "que", "en", "con", "para", "y"],
        exceptions: &["poco", "otro", "otra", "solo", "sola", "grande", "tanto"],
        capitalises_nouns: false,
    },
    Grammar {
        language: "it",
        markers: &["che", "di"],
        articles: &["un", "una", "ogni"],
        links: &["di", "del", "della", "che", "in", "con", "per"],
        exceptions: &["poco", "altro", "altra", "solo", "sola"],
        capitalises_nouns: false,
    },
    Grammar {
        language: "pt",
        markers: &["não", "uma", "com"],
        articles: &["um", "uma", "cada"],
        links: &["de", "do", "da", "que", "em", "com", "para"],
        exceptions: &["pouco", "outro", "outra", "tanto"],
        capitalises_nouns: false,
    },
    Grammar {
        language: "nl",
        markers: &["het", "een"],
        articles: &["een", "elke"],
        links: &["van", "in", "met", "die", "dat", "op"],
        exceptions: &["ander", "andere", "beetje", "weinig"],
        capitalises_nouns: false,
    },
];

/// The text decides, since books are often tagged with the language of the program that made them.
pub fn grammar_of(prose: &Prose) -> Option<&'static Grammar> {
    let marked = |grammar: &&Grammar| grammar.markers.iter().map(|marker| prose.count(marker)).sum::<u32>();
    GRAMMARS.iter().max_by_key(marked).filter(|grammar| marked(grammar) > prose.total_words / 70)
}

pub fn find<'a>(prose: &Prose<'a>, grammar: &Grammar) -> Vec<Find<'a>> {
    let mut sightings: BTreeMap<&str, Vec<&Sentence<'a>>> = BTreeMap::new();
    for sentence in &prose.sentences {
        for noun in nouns_in(sentence.text, grammar) {
            sightings.entry(noun).or_default().push(sentence);
        }
    }
    let find = |(word, sentences): (&str, Vec<&Sentence<'a>>)| {
        // A word seen only once may be a misprint, or a false match such as "a long, long way".
        if sentences.len() < 2 || !is_ordinary(word, prose, grammar) {
            return None;
        }
        let mut read = sentences.iter().filter(|sentence| sentence.is_read);
        let (context, chapter) = read.find_map(|sentence| Some((blanked(sentence.text, word)?, sentence.chapter)))?;
        Some(Find { text: word.to_owned(), context, chapter })
    };
    sightings.into_iter().filter_map(find).collect()
}

fn nouns_in<'a>(text: &'a str, grammar: &Grammar) -> Vec<&'a str> {
    let words: Vec<(usize, &str)> = prose::words(text).collect();
    let noun = |pair: &[(usize, &'a str)]| {
        let &[(article_at, article), (at, word)] = pair else { return None };
        if !grammar.articles.contains(&article) || article_at + article.len() + 1 != at {
            return None;
        }
        let after = text.get(at + word.len()..)?;
        let linked = after.strip_prefix(' ').and_then(|after| after.split(' ').next());
        (after.starts_with(['.', ';', '!', '?']) || linked.is_some_and(|next| grammar.links.contains(&next)))
            .then_some(word)
    };
    words.windows(2).filter_map(noun).collect()
}

fn is_ordinary(word: &str, prose: &Prose, grammar: &Grammar) -> bool {
    let mut letters = word.chars();
    let Some(first) = letters.next() else { return false };
    let rest = letters.as_str();
    let capitalised: String = first.to_uppercase().chain(rest.chars()).collect();
    let is_name = if grammar.capitalises_nouns {
        // Here a name is a word that mostly goes without an article, which the sightings already rule out.
        first.is_lowercase()
    } else {
        first.is_uppercase() || prose.count(&capitalised) > prose.count(word)
    };
    !is_name
        && rest.chars().all(char::is_lowercase)
        && wordle::word(word).is_some()
        && prose.is_frequent(prose.count(word))
        && !grammar.exceptions.contains(&word)
        && !looks_inflected(word, prose, grammar)
}

/// "A feeling of" and "a means to" pass for nouns, but a player would take them for forms of another word.
fn looks_inflected(word: &str, prose: &Prose, grammar: &Grammar) -> bool {
    let known = |stem: &str| stem.len() >= 3 && prose.count(stem) > 0;
    let has_stem = |ending: &str| {
        word.strip_suffix(ending).is_some_and(|stem| {
            let undoubled = stem.strip_suffix(|c| stem.ends_with(&format!("{c}{c}"))).unwrap_or(stem);
            known(stem) || known(undoubled) || known(&format!("{stem}e"))
        })
    };
    match grammar.language {
        "en" => (word.ends_with('s') && !word.ends_with("ss")) || word == "being" || has_stem("ing") || has_stem("ed"),
        // An infinitive that is used as a noun, or a weak noun's oblique case.
        "de" => prose.count(&word.to_lowercase()) > 0 || word.strip_suffix('n').is_some_and(known) || has_stem("en"),
        _ => word.strip_suffix('s').is_some_and(known),
    }
}

/// The sentence with the word blanked, if it makes a tip that doesn't give the word away.
fn blanked(sentence: &str, word: &str) -> Option<String> {
    let whole = prose::starts_sentence(sentence) && prose::ends_sentence(sentence);
    // Only double quotes can be put back, since a single one may be an apostrophe.
    let is_cut_speech = sentence.contains('‘') && !sentence.contains('’');
    if !whole || is_cut_speech || !TIP_WORDS.contains(&prose::words(sentence).count()) {
        return None;
    }
    let mut tip = String::new();
    let mut copied = 0;
    for (at, _) in prose::words(sentence).filter(|found| found.1 == word) {
        tip.extend([sentence.get(copied..at)?, GAP]);
        copied = at + word.len();
    }
    tip.push_str(sentence.get(copied..)?);
    (!tip.to_lowercase().contains(&word.to_lowercase())).then(|| prose::with_both_quotes(&tip))
}
