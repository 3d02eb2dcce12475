//! The order of letters, which differs from Unicode's and from language to language.

use super::letters::{base, lower, primary_language};

/// One order serves nearly all languages of each of these scripts.
const CYRILLIC: &str = "аәбвгґғдђѓеєжзѕиіїйјкқлљмнњңоөпрстћќуўұүфхһцчџшщъыьэюя";
const ARABIC: &str = "ءابپتةٹثجچحخدڈذرڑزژسشصضطظعغفقكکگلمنںهہھوىيیے";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Alphabet {
    /// Runs of letters that follow their first, in this language, wherever they stand in others.
    runs: &'static [&'static str],
}

impl Alphabet {
    pub fn of(language: &str) -> Self {
        let runs: &[&str] = match primary_language(language).as_str() {
            "da" | "nb" | "nn" | "no" => &["zæøå"],
            "et" => &["sšzž", "wõäöü"],
            "fa" | "ur" => &["ںو"],
            "fi" | "sv" => &["zåäö"],
            "is" => &["zþæö"],
            "kk" => &["ыі"],
            "lt" => &["iįy"],
            _ => &[],
        };
        Self { runs }
    }

    /// Sorts as the letter does.
    pub fn place(self, letter: char) -> (char, usize, usize) {
        let in_run = self.runs.iter().find_map(|run| position(run, lower(letter)));
        let (letter, behind) = in_run.unwrap_or((base(letter), 0));
        let (script, at) = [CYRILLIC, ARABIC, "dð"].iter().find_map(|run| position(run, letter)).unwrap_or((letter, 0));
        (script, at, behind)
    }
}

/// The first letter of the run, and how far behind it this one stands.
fn position(run: &str, letter: char) -> Option<(char, usize)> {
    run.chars().next().zip(run.chars().position(|c| c == letter))
}
