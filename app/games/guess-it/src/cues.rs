//! Interface texts that were added after [`Phrase`](crate::wording::Phrase), which is released and can't grow.

use super::wording::Wording;
use super::{Cell, Item, Kind, Known, Set, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    Keyboard,
    Enter,
    Erase,
    NextBetween,
    HowToPlay,
    ExampleIntro,
    ExampleEarlier,
    ExampleLater,
    ExampleRight,
    GotIt,
}

impl Cue {
    pub const ALL: &[Self] = &[
        Self::Keyboard,
        Self::Enter,
        Self::Erase,
        Self::NextBetween,
        Self::HowToPlay,
        Self::ExampleIntro,
        Self::ExampleEarlier,
        Self::ExampleLater,
        Self::ExampleRight,
        Self::GotIt,
    ];

    /// Its name in files and links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Keyboard => "keyboard",
            Self::Enter => "enterKey",
            Self::Erase => "eraseKey",
            Self::NextBetween => "nextBetween",
            Self::HowToPlay => "howToPlay",
            Self::ExampleIntro => "exampleIntro",
            Self::ExampleEarlier => "exampleEarlier",
            Self::ExampleLater => "exampleLater",
            Self::ExampleRight => "exampleRight",
            Self::GotIt => "gotIt",
        }
    }
}

impl Wording {
    pub fn cue(&self, cue: Cue) -> &str {
        self.text(cue.key())
    }

    /// The range of the next letter, for a screen reader.
    pub fn describe_next(&self, known: &Known) -> Option<String> {
        let (first, last) = known.next?;
        Some(self.cue(Cue::NextBetween).replace("@first", &first.to_string()).replace("@last", &last.to_string()))
    }

    /// Three guesses at one word, marked by the game's own rules, each with what it tells.
    pub fn example(&self) -> Vec<(Cell, &str)> {
        let guesses = self.text("exampleGuesses").split(' ');
        let answer = Item::new(guesses.clone().next_back().unwrap_or_default(), "");
        let mut turn = Turn::new(0, &answer, Kind::Sentences, false);
        guesses.for_each(|guess| turn.check(vec![guess.to_owned()], &Set::default()));
        let lessons = [Cue::ExampleEarlier, Cue::ExampleLater, Cue::ExampleRight].map(|cue| self.cue(cue));
        turn.rows().iter().flatten().cloned().zip(lessons).collect()
    }
}
