//! The texts of the game's interface: built-in ones in the set's language, or those that the set's author wrote.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::phrases::Phrasebook;
use super::{Aid, Cell, Cue, Fit, Kind, Mark, Set, State};

macro_rules! phrases {
    (h5p { $($shared:ident $shared_key:literal;)+ } ours { $($own:ident $own_key:literal;)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($shared,)+ $($own,)+ }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$shared,)+ $(Self::$own,)+];
            /// The phrases that the H5P activity reads too.
            pub(super) const SHARED: &[Self] = &[$(Self::$shared,)+];

            /// Its name in files and links. A dot stands for a nested object of `content.json`.
            pub fn key(self) -> &'static str {
                match self { $(Self::$shared => $shared_key,)+ $(Self::$own => $own_key,)+ }
            }
        }
    };
}

// The keys and placeholders in the `h5p` group are the ones that H5P's own files use.
phrases! {
    h5p {
        Check "checkAnswer";
        TryAgain "tryAgain";
        ShowSolution "showSolutions";
        NextSentence "newSentence";
        NextWord "newWord";
        EndGame "endGame";
        Tip "tipLabel";
        NotFilled "notFilledOut";
        TooEarly "notEnoughRounds";
        Round "round";
        Time "timeSpent";
        Blank "inputLabel";
        Right "answeredCorrectly";
        Wrong "answeredIncorrectly";
        Solution "solutionLabel";
        AskBlanks "numWords";
        AnyNumber "anyNumber";
        Sentence "sentence";
        Sentences "sentences";
        OwnSentence "userSentenceDescriptionLabel";
        OwnTip "userSentenceTipLabel";
        OwnRounds "userSentencenumRoundsLabel";
        Never "userSentenceNeverShow";
        OwnWord "userWordDescriptionLabel";
        OwnTries "userWordnumRoundsLabel";
        Unlimited "userWordNoLimit";
        WordFound "wordFound";
        WordNotFound "wordNotFound";
        Summary "summary";
        SentencesGuessed "sentencesGuessed";
        WordsFound "wordsFound";
        TotalRounds "totalRounds";
        SolutionsViewed "solutionsViewed";
        TotalTime "totalTimeSpent";
        ScoreBar "scoreBarLabel";
        ExplainScore "scoreExplanationButtonLabel";
        SentenceScore "scoreExplanationforAllSentences";
        WordScore "scoreExplanationforAllWords";
        EndTitle "confirmEndGame.header";
        EndBody "confirmEndGame.body";
        EndCancel "confirmEndGame.cancelLabel";
        EndConfirm "confirmEndGame.confirmLabel";
        ResetTitle "confirmResetGame.header";
        ResetBody "confirmResetGame.body";
        ResetCancel "confirmResetGame.cancelLabel";
        ResetConfirm "confirmResetGame.confirmLabel";
    }
    ours {
        Start "start";
        Continue "continueGame";
        Reset "resetGame";
        NewGame "newGame";
        Help "help";
        Listen "listen";
        Stop "stop";
        NoAudio "audioNotSupported";
        Letter "letterLabel";
        Close "close";
        Misplaced "misplaced";
        Absent "absent";
        TooShort "tooShort";
        TooLong "tooLong";
        StartsWith "startsWith";
        NextIs "nextIs";
        NextLater "nextLater";
        NextEarlier "nextEarlier";
        KeySame "keySame";
        KeyLater "keyLater";
        KeyEarlier "keyEarlier";
        NotListed "notListed";
        SpecialLetters "specialLetters";
        Guessed "guessed";
        NotGuessed "notGuessed";
        SoFar "soFar";
        Position "position";
        AskLetters "askLetters";
        AskCount "askCount";
        All "all";
        Word "word";
        Words "words";
        OwnSentenceAdvice "ownSentenceAdvice";
        OwnSentenceEmpty "ownSentenceEmpty";
        OwnWordRule "ownWordRule";
        Download "download";
        YourName "yourName";
        WillSend "willSend";
        PlayingAs "playingAs";
        ChangeName "changeName";
        Sending "sending";
        Sent "sent";
        NotSent "notSent";
        SendAgain "sendAgain";
    }
}

impl Phrase {
    /// The label of the score row.
    pub fn score(kind: Kind) -> Self {
        if kind == Kind::Wordle { Self::WordsFound } else { Self::SentencesGuessed }
    }

    pub fn outcome(kind: Kind, guessed: bool) -> Self {
        match (kind, guessed) {
            (Kind::Sentences, true) => Self::Guessed,
            (Kind::Sentences, false) => Self::NotGuessed,
            (Kind::Wordle, true) => Self::WordFound,
            (Kind::Wordle, false) => Self::WordNotFound,
        }
    }

    pub fn state(kind: Kind, state: State) -> Self {
        match (kind, state) {
            (_, State::Right) => Self::Right,
            (Kind::Sentences, State::Close) => Self::Close,
            (Kind::Sentences, State::Wrong) => Self::Wrong,
            (Kind::Wordle, State::Close) => Self::Misplaced,
            (Kind::Wordle, State::Wrong) => Self::Absent,
        }
    }

    /// The label of an aid's button.
    pub fn aid(aid: Aid) -> Option<Self> {
        match aid {
            Aid::None => None,
            Aid::Solution => Some(Self::ShowSolution),
            Aid::Help => Some(Self::Help),
            Aid::EndGame => Some(Self::EndGame),
        }
    }

    pub fn fit(fit: Fit) -> Self {
        if fit == Fit::TooShort { Self::TooShort } else { Self::TooLong }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    ours: &'static Phrasebook,
    own: BTreeMap<String, String>,
}

impl Wording {
    pub fn built_in(language: &str) -> Self {
        Self { ours: Phrasebook::of(language), own: BTreeMap::new() }
    }

    pub fn of(set: &Set) -> Self {
        Self { own: set.wording.clone(), ..Self::built_in(&set.language) }
    }

    /// The wording to show. Uses the player's language if the set has no wording and we have none in its language.
    pub fn for_player(set: &Set, language: &str) -> Self {
        if set.wording.is_empty() {
            Self { ours: Phrasebook::of_either(&set.language, language), own: BTreeMap::new() }
        } else {
            Self::of(set)
        }
    }

    /// The language of our phrases.
    pub fn language(&self) -> &'static str {
        self.ours.language
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        self.text(phrase.key())
    }

    /// The keys of all that an author may reword.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        Phrase::ALL.iter().map(|phrase| phrase.key()).chain(Cue::ALL.iter().map(|cue| cue.key()))
    }

    pub fn text(&self, key: &str) -> &str {
        self.own.get(key).map_or_else(|| self.ours.get(key), String::as_str)
    }

    pub(super) fn by_key(&self, key: &str) -> Option<&str> {
        Self::keys().any(|known| known == key).then(|| self.text(key))
    }

    /// The phrase without a closing colon, which authors' labels may or may not have.
    pub fn label(&self, phrase: Phrase) -> String {
        self.get(phrase).trim_end_matches(|c: char| c == ':' || c.is_whitespace()).to_owned()
    }

    /// The phrase with its `@round` or `@text` filled in.
    pub fn with(&self, phrase: Phrase, value: impl Display) -> String {
        let template = self.get(phrase);
        template.replace(if template.contains("@round") { "@round" } else { "@text" }, &value.to_string())
    }

    /// A phrase like "2 of 5".
    pub fn part(&self, phrase: Phrase, number: impl Display, total: impl Display) -> String {
        let (number, total) = (number.to_string(), total.to_string());
        self.get(phrase)
            .replace("@num", &number)
            .replace(":num", &number)
            .replace("@total", &total)
            .replace(":total", &total)
    }

    /// "3 sentences" or "1 word".
    pub fn items(&self, kind: Kind, count: u32) -> String {
        let noun = match (kind, count) {
            (Kind::Sentences, 1) => Phrase::Sentence,
            (Kind::Sentences, _) => Phrase::Sentences,
            (Kind::Wordle, 1) => Phrase::Word,
            (Kind::Wordle, _) => Phrase::Words,
        };
        format!("{count} {}", self.get(noun))
    }

    /// A checked cell's text, state and marks, for a screen reader.
    pub fn describe(&self, cell: &Cell, kind: Kind) -> String {
        let mut parts = vec![cell.text.clone(), self.get(Phrase::state(kind, cell.state)).to_owned()];
        let matched = cell.marks.iter().take_while(|&&mark| mark == Mark::Same).count();
        if matched > 0 {
            parts.push(self.with(Phrase::StartsWith, cell.text.chars().take(matched).collect::<String>()));
        }
        match (cell.marks.get(matched), cell.text.chars().nth(matched)) {
            (Some(Mark::Shown(shown)), _) => parts.push(self.with(Phrase::NextIs, shown)),
            (Some(Mark::Later), Some(typed)) => parts.push(self.with(Phrase::NextLater, typed)),
            (Some(Mark::Earlier), Some(typed)) => parts.push(self.with(Phrase::NextEarlier, typed)),
            _ => {}
        }
        parts.extend(cell.fit.map(|fit| self.get(Phrase::fit(fit)).to_owned()));
        parts.join(", ")
    }
}
