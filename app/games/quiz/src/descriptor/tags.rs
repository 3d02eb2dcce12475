//! Finds dialogue tags. A doubtful one is left out: a book has plenty, and one false blank costs a life.

use super::verbs::{self, Form, Inflection};
use super::words::{self, Word};

const PRONOUNS: &str = "I he she it we you they";
/// The pronouns that take a verb's base form in the present tense.
const BASE_FORM_PRONOUNS: &str = "I we you they";
const TITLES: &str =
    "Aunt Captain Colonel Count Countess Doctor Father General Inspector King Lady Lord Madame Major Master Miss
    Monsieur Mother Prince Princess Professor Queen Sergeant Sir Uncle";
const NAME_PARTICLES: &str = "da de del der di du la le of the van von";
/// Words that open a sentence, and so have a capital without being a name. No "the" and a noun holds one, either.
const FUNCTION_WORDS: &str =
    "a after again all an and are as at be been before being both but by could did for from had has have her here him
    his how if in is its me my never no nobody none not nothing now of on once or our she should so still that the their
    them then there these this those to was were what when where which while who whom why with would yet your
    I he it we you they";
/// Words that may follow a tag's verb. Any other is likely its object: `Mara snapped the lid shut`.
const AFTER_A_TAG: &str =
    "above across after again against aloud amid and anew as at back before behind below beneath between but down for
    from half in into like low now on once out over quite rather so somewhat then though through to too under up very
    when while with without";
const PLAIN_ADVERBS: &str = "again almost aloud back even just now only out then";
/// Words that put a clause beside the speech: `“Well,” said he, as the wind howled, “…`.
const SUBORDINATORS: &str = "although as because before if since though till until when where whom while whilst";

#[derive(Debug)]
pub(super) struct Tag<'a> {
    pub verb: Word<'a>,
    pub base: &'static str,
}

/// The tags of a paragraph, in reading order. One that stands between two quotations may be listed twice.
pub(super) fn find(text: &str) -> Vec<Tag<'_>> {
    // Most of a book is not a quotation mark, so bytes are sifted first. Every curly mark begins with 0xE2.
    let maybe_marks = text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'"' | b'\'' | 0xE2));
    maybe_marks.filter_map(|(at, _)| tag_at_mark(text, at)).collect()
}

fn tag_at_mark(text: &str, at: usize) -> Option<Tag<'_>> {
    let (left, right) = text.split_at_checked(at)?;
    if let Some(rest) = right.strip_prefix(is_closing_mark).and_then(|rest| rest.strip_prefix(' ')) {
        // A quotation inside a quotation may end with it: `‘Never!’ ” she cried`.
        let speech = left.strip_suffix(is_closing_mark).or_else(|| left.strip_suffix("’ ")).unwrap_or(left);
        let after_comma = speech.ends_with(',');
        // After a full stop comes a new sentence: `“No.” Mara sighed.`
        let runs_on = after_comma || speech.ends_with(['!', '?', '—', '–', '-', '…']) || speech.ends_with("...");
        return runs_on.then(|| tag_after_speech(&words::after(text, text.len() - rest.len()), after_comma))?;
    }
    let speech = right.strip_prefix(['"', '\'', '“', '‘'])?;
    let lead_in = left.strip_suffix(' ')?.strip_suffix([',', ':'])?;
    (!speech.is_empty()).then(|| tag_before_speech(&words::before(text, lead_in.len()), speech))?
}

pub(super) fn is_closing_mark(c: char) -> bool {
    matches!(c, '"' | '\'' | '”' | '’')
}

/// `…,” hissed Mara` and `…,” Mara hissed`.
fn tag_after_speech<'a>(words: &[Word<'a>], after_comma: bool) -> Option<Tag<'a>> {
    let (first, rest) = words.split_first()?;
    if let Some(form) = verbs::form(first.text) {
        // "It" and "you" after a verb are its object.
        let mut speakers = (1..=rest.len()).filter_map(|length| rest.get(..length));
        let spoken = speakers.any(|speaker| is_speaker(speaker) && agrees(form, speaker))
            && rest.first().is_some_and(|word| !word.is_in("it you"));
        return spoken.then_some(Tag { verb: *first, base: form.base });
    }
    // `“Stop!” He cried.` is two sentences. A name or "I" has its capital either way.
    if first.is_capitalised() && first.text != "I" && first.is_in(FUNCTION_WORDS) {
        return None;
    }
    let surely_one_sentence = after_comma || !first.is_capitalised();
    (1..words.len()).find_map(|length| {
        let (speaker, rest) = words.split_at_checked(length)?;
        let (verb, rest) = rest.split_first()?;
        let form = verbs::form(verb.text)?;
        let has_no_object = rest.first().is_none_or(|next| is_adverb(next) || next.is_in(AFTER_A_TAG));
        let is_speech = surely_one_sentence || (!form.may_be_deed && rest.iter().all(is_adverb));
        (is_speaker(speaker) && agrees(form, speaker) && has_no_object && is_speech)
            .then_some(Tag { verb: *verb, base: form.base })
    })
}

/// `Mara hissed, “…`, with an adverb on either side of the verb or without.
fn tag_before_speech<'a>(words: &[Word<'a>], speech: &str) -> Option<Tag<'a>> {
    let (verb, words) = without_adverb(words).split_last()?;
    let form = verbs::form(verb.text)?;
    let words = without_adverb(words);
    let (lead, speaker) = (0..words.len())
        .filter_map(|start| words.split_at_checked(start))
        .find(|(_, speaker)| is_speaker(speaker) && agrees(form, speaker))?;
    // `the wild cries, “…` has a noun.
    let may_be_noun = form.inflection != Inflection::Past && speaker.first().is_some_and(|word| word.is_in("the"));
    // A speech that resumes had its tag where it broke off.
    let resumes = speech.starts_with(char::is_lowercase);
    let is_aside = lead.last().is_some_and(|word| word.is_in(SUBORDINATORS));
    (!may_be_noun && !resumes && !is_aside).then_some(Tag { verb: *verb, base: form.base })
}

fn without_adverb<'a, 'b>(words: &'b [Word<'a>]) -> &'b [Word<'a>] {
    match words {
        [rest @ .., last] if is_adverb(last) => rest,
        _ => words,
    }
}

fn is_adverb(word: &Word) -> bool {
    !word.is_capitalised() && (word.text.ends_with("ly") || word.is_in(PLAIN_ADVERBS))
}

/// Whether the words are a pronoun, a name of up to three words with its title, or "the" and a noun.
pub(super) fn is_speaker(words: &[Word]) -> bool {
    match words {
        [word] if word.is_in(PRONOUNS) => true,
        [the, noun @ ..] if the.is_in("the") => {
            (1..=3).contains(&noun.len()) && noun.iter().all(|word| !word.is_in(FUNCTION_WORDS))
        }
        [title, name @ ..] if !name.is_empty() && (title.is_abbreviation() || title.is_in(TITLES)) => {
            title.is_capitalised() && is_name(name, true)
        }
        name => is_name(name, false),
    }
}

fn is_name(words: &[Word], titled: bool) -> bool {
    let is_proper = |word: &Word| word.is_capitalised() && !word.is_in(FUNCTION_WORDS);
    let is_part = |word: &Word| is_proper(word) || (!word.is_capitalised() && word.is_in(NAME_PARTICLES));
    words.len() <= 3
        && words.iter().all(is_part)
        && words.last().is_some_and(is_proper)
        && (titled || words.first().is_some_and(is_proper))
}

/// Books told in the present tense have tags too: `she hisses`, `I hiss`.
fn agrees(form: &Form, speaker: &[Word]) -> bool {
    let takes_base_form = matches!(speaker, [word] if word.is_in(BASE_FORM_PRONOUNS));
    match form.inflection {
        Inflection::Past => true,
        Inflection::Base => takes_base_form,
        Inflection::ThirdPerson => !takes_base_form,
        Inflection::Participle => false,
    }
}
