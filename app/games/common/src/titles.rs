//! Short titles for answer buttons.

const ARTICLES: &str = "a an the le la les der die das el los las il";
const CONJUNCTIONS: &str = "and & et und y e и";
const PREPOSITIONS: &str = "of in at on to from with à";
const VOLUME_WORDS: &str = "book volume vol part episode tome livre band buch teil libro tomo том книга часть";
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten";
const SEPARATORS: [char; 8] = [':', ';', ',', '-', '–', '—', '·', '|'];

/// Leaves out the words that all the titles open with, if what remains tells them apart and reads well.
///
/// ```
/// use oracle_common::titles::short_titles;
///
/// let titles = ["Harry Potter and the Goblet of Fire", "Harry Potter and the Half-Blood Prince"];
/// assert_eq!(short_titles(&titles), ["The Goblet of Fire", "The Half-Blood Prince"]);
/// assert_eq!(short_titles(&["Book 1", "Book 2"]), ["Book 1", "Book 2"]);
/// ```
pub fn short_titles(titles: &[&str]) -> Vec<String> {
    let words: Vec<Vec<&str>> = titles.iter().map(|title| title.split_whitespace().collect()).collect();
    let name = shared_name(&words);
    (1..=name)
        .rev()
        .find_map(|cut| {
            let short: Vec<_> = words.iter().map(|title| remainder(title, cut, cut == name)).collect::<Option<_>>()?;
            are_distinct(&short).then_some(short)
        })
        .unwrap_or_else(|| titles.iter().map(|&title| title.to_owned()).collect())
}

/// How many words name the series: those that all titles share, less any at their end that lead on to the rest.
fn shared_name(titles: &[Vec<&str>]) -> usize {
    let Some((first, others)) = titles.split_first().filter(|(_, others)| !others.is_empty()) else { return 0 };
    let shared_with = |other: &Vec<&str>| first.iter().zip(other).take_while(|(a, b)| key(a) == key(b)).count();
    let shared = others.iter().map(shared_with).min().unwrap_or(0);
    let leads_on = |word: &str| {
        key(word).is_empty()
            || [ARTICLES, CONJUNCTIONS, PREPOSITIONS, VOLUME_WORDS].iter().any(|list| is_in(word, list))
    };
    first.iter().take(shared).rposition(|word| !leads_on(word)).map_or(0, |last| last + 1)
}

/// What follows the first `cut` words, if the title has a joint there. Inside the series' name, only a separator is
/// one: the "of" in "Diary of a Wimpy Kid" is not.
fn remainder(title: &[&str], cut: usize, ends_name: bool) -> Option<String> {
    let (name, rest) = title.split_at_checked(cut)?;
    let (next, beyond) = rest.split_first()?;
    let kept = if next.trim_matches(SEPARATORS).is_empty() {
        beyond
    } else if name.last()?.ends_with(SEPARATORS) {
        rest
    } else if !ends_name {
        return None;
    } else if is_in(next, CONJUNCTIONS) {
        // "War and Peace" is a pair, not a hero and an adventure.
        (cut > 1 || is_in(beyond.first()?, ARTICLES)).then_some(beyond)?
    } else if is_in(next, PREPOSITIONS) {
        beyond
    } else {
        (is_in(next, VOLUME_WORDS) || next.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)?
    };
    let text = kept.join(" ");
    let mut letters = text.chars();
    let capitalised = letters.next()?.to_uppercase().chain(letters).collect();
    kept.iter().any(|word| !is_numeral(word)).then_some(capitalised)
}

fn are_distinct(titles: &[String]) -> bool {
    let mut keys: Vec<_> = titles.iter().map(|title| title.to_lowercase()).collect();
    keys.sort_unstable();
    keys.dedup();
    keys.len() == titles.len()
}

fn is_numeral(word: &str) -> bool {
    key(word).chars().all(|c| !c.is_alphabetic() || "ivx".contains(c)) || is_in(word, NUMBER_WORDS)
}

fn is_in(word: &str, list: &str) -> bool {
    let key = key(word);
    list.split(' ').any(|listed| listed == key)
}

/// A word as it is compared.
fn key(word: &str) -> String {
    word.trim_matches(|c| c == '.' || SEPARATORS.contains(&c)).to_lowercase().replace('’', "'")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short(titles: &str) -> String {
        short_titles(&titles.split(" / ").collect::<Vec<_>>()).join(" / ")
    }

    #[test]
    fn the_name_of_the_series_is_left_out() {
        for (titles, expected) in [
            (
                "Harry Potter and the Goblet of Fire / HARRY POTTER AND THE Deathly Hallows",
                "The Goblet of Fire / THE Deathly Hallows",
            ),
            ("Anne of Green Gables / Anne of Avonlea / Anne of the Island", "Green Gables / Avonlea / The Island"),
            ("The Adventures of Tom Sawyer / The Adventures of Huckleberry Finn", "Tom Sawyer / Huckleberry Finn"),
            ("Tarzan of the Apes / Tarzan and the Ant Men", "The Apes / The Ant Men"),
            ("Artemis Fowl: The Lost Colony / Artemis Fowl & the Time Paradox", "The Lost Colony / The Time Paradox"),
            ("Star Wars: Dark Force Rising / Star Wars: Dark Apprentice", "Dark Force Rising / Dark Apprentice"),
            ("Narnia - Prince Caspian / Narnia – The Last Battle", "Prince Caspian / The Last Battle"),
            ("Middlemarch, Vol. 1 / Middlemarch, Vol. 2", "Vol. 1 / Vol. 2"),
            ("The Dark Tower Book One / The Dark Tower Book Two", "Book One / Book Two"),
            ("Discworld 4: Mort / Discworld 9: Eric", "4: Mort / 9: Eric"),
            ("Harry Potter à l’école / Harry Potter et la Coupe de feu", "L’école / La Coupe de feu"),
            ("Гарри Поттер и узник Азкабана / Гарри Поттер и Кубок огня", "Узник Азкабана / Кубок огня"),
        ] {
            assert_eq!(short(titles), expected);
        }
    }

    #[test]
    fn titles_stay_whole_when_the_rest_would_not_read_well_or_tell_them_apart() {
        for titles in [
            "Book 1 / Book 2",
            "Book 1: Fire / Book 2: Ice",
            "Saga 1 / Saga 2",
            "Rocky: II / Rocky: III",
            "The Hobbit / The Silmarillion",
            "A Game of Thrones / A Clash of Kings",
            "The Dark Tower / The Dark Half",
            "War and Peace / War and Remembrance",
            "Dune / Dune Messiah",
            "Diary of a Wimpy Kid / Diary of a Wimpy Kid: Dog Days",
            "Anne of Avonlea / Anne in Avonlea",
            "Anne of Avonlea / Anne of Avonlea",
            "Anne of Avonlea / Anne of Ingleside / Rainbow Valley",
            "Harry Potter and the Goblet of Fire",
            "Tales of / Tales of Old",
            " / ",
        ] {
            assert_eq!(short(titles), titles);
        }
        assert!(short_titles(&[]).is_empty());
    }
}
