//! The words of the game's interface: ours in English and French, or the author's own.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::letters::primary_language;
use super::{Cell, Fit, Kind, Mark, Set, State};

macro_rules! phrases {
    (h5p { $($shared:ident $($shared_text:literal)+;)+ } ours { $($own:ident $($own_text:literal)+;)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($shared,)+ $($own,)+ }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$shared,)+ $(Self::$own,)+];
            /// Those that the H5P activity reads too.
            pub(super) const SHARED: &[Self] = &[$(Self::$shared,)+];

            /// Key, English, French.
            fn entry(self) -> [&'static str; 3] {
                match self { $(Self::$shared => [$($shared_text),+],)+ $(Self::$own => [$($own_text),+],)+ }
            }
        }
    };
}

// A word that starts with `@` or `:` is filled in. The keys under `h5p` and their placeholders are those of its files.
phrases! {
    h5p {
        Check "checkAnswer" "Check" "Vérifier";
        TryAgain "tryAgain" "Try again" "Réessayer";
        ShowSolution "showSolutions" "Show solution" "Voir la solution";
        NextSentence "newSentence" "Next sentence" "Phrase suivante";
        NextWord "newWord" "Next word" "Mot suivant";
        EndGame "endGame" "End game" "Terminer la partie";
        Tip "tipLabel" "Tip" "Indice";
        NotFilled "notFilledOut" "Fill in every blank first." "Remplissez d’abord toutes les cases.";
        TooEarly "notEnoughRounds" "This works from round @round." "C’est possible à partir du tour @round.";
        Round "round" "Round @round" "Tour @round";
        Time "timeSpent" "Time" "Temps";
        Blank "inputLabel" "Blank @num of @total" "Case @num sur @total";
        Right "answeredCorrectly" "right" "juste";
        Wrong "answeredIncorrectly" "wrong" "faux";
        Solution "solutionLabel" "Answer:" "Réponse :";
        AskBlanks "numWords" "How many blanks should a sentence have?" "Combien de cases par phrase ?";
        AnyNumber "anyNumber" "Any" "Peu importe";
        Sentence "sentence" "sentence" "phrase";
        Sentences "sentences" "sentences" "phrases";
        OwnSentence "userSentenceDescriptionLabel" "A sentence for the others to guess" "Une phrase à faire deviner aux autres";
        OwnTip "userSentenceTipLabel" "A tip, if you like" "Un indice, si vous voulez";
        OwnRounds "userSentencenumRoundsLabel" "Offer the solution from round" "Proposer la solution dès le tour";
        Never "userSentenceNeverShow" "Never" "Jamais";
        OwnWord "userWordDescriptionLabel" "A word for the others to guess" "Un mot à faire deviner aux autres";
        OwnTries "userWordnumRoundsLabel" "Tries" "Essais";
        Unlimited "userWordNoLimit" "Unlimited" "Illimités";
        WordFound "wordFound" "Word found: " "Mot trouvé : ";
        WordNotFound "wordNotFound" "Word not found: " "Mot non trouvé : ";
        Summary "summary" "Summary" "Bilan";
        SentencesGuessed "sentencesGuessed" "Sentences guessed" "Phrases trouvées";
        WordsFound "wordsFound" "Words found" "Mots trouvés";
        TotalRounds "totalRounds" "Total rounds" "Nombre de tours";
        SolutionsViewed "solutionsViewed" "Solutions viewed" "Solutions vues";
        TotalTime "totalTimeSpent" "Total time" "Temps total";
        ScoreBar "scoreBarLabel" "Score: :num of :total" "Score : :num sur :total";
        ExplainScore "scoreExplanationButtonLabel" "How is this scored?" "Comment le score est-il calculé ?";
        SentenceScore "scoreExplanationforAllSentences"
            "One point for each sentence that you guessed, out of all the sentences of this game. Rounds, time, tips and solutions cost nothing."
            "Un point par phrase trouvée, sur toutes les phrases de la partie. Les tours, le temps, les indices et les solutions ne coûtent rien.";
        WordScore "scoreExplanationforAllWords"
            "One point for each word that you found, out of the words that you finished. Rounds, time and tips cost nothing."
            "Un point par mot trouvé, sur les mots terminés. Les tours, le temps et les indices ne coûtent rien.";
        EndTitle "confirmEndGame.header" "End the game?" "Terminer la partie ?";
        EndBody "confirmEndGame.body" "This sentence will count as not guessed." "Cette phrase comptera comme non trouvée.";
        EndCancel "confirmEndGame.cancelLabel" "Keep playing" "Continuer à jouer";
        EndConfirm "confirmEndGame.confirmLabel" "End game" "Terminer";
        ResetTitle "confirmResetGame.header" "Start over?" "Tout recommencer ?";
        ResetBody "confirmResetGame.body" "Your progress in this game will be lost." "Votre progression dans cette partie sera perdue.";
        ResetCancel "confirmResetGame.cancelLabel" "Cancel" "Annuler";
        ResetConfirm "confirmResetGame.confirmLabel" "Start over" "Recommencer";
    }
    ours {
        Start "start" "Start" "Commencer";
        Continue "continueGame" "Continue" "Continuer";
        Reset "resetGame" "Start over" "Recommencer";
        NewGame "newGame" "New game" "Nouvelle partie";
        Help "help" "Help" "Aide";
        Listen "listen" "Listen" "Écouter";
        Stop "stop" "Stop" "Arrêter";
        NoAudio "audioNotSupported" "This recording can’t be played here." "Cet enregistrement ne peut pas être lu ici.";
        Letter "letterLabel" "Letter @num of @total" "Lettre @num sur @total";
        Close "close" "close" "presque";
        Misplaced "misplaced" "misplaced" "mal placée";
        Absent "absent" "not in the word" "absente du mot";
        TooShort "tooShort" "too short" "trop court";
        TooLong "tooLong" "too long" "trop long";
        StartsWith "startsWith" "starts with @text" "commence par @text";
        NextIs "nextIs" "next comes @text" "vient ensuite @text";
        NextLater "nextLater" "the next character comes after @text" "le caractère suivant est après @text";
        NextEarlier "nextEarlier" "the next character comes before @text" "le caractère suivant est avant @text";
        KeySame "keySame" "right letter" "bonne lettre";
        KeyLater "keyLater" "later in the alphabet" "plus loin dans l’alphabet";
        KeyEarlier "keyEarlier" "earlier" "plus tôt";
        NotListed "notListed" "@text isn’t in the list of words." "@text n’est pas dans la liste des mots.";
        SpecialLetters "specialLetters" "Special letters" "Lettres spéciales";
        Guessed "guessed" "Guessed" "Trouvée";
        NotGuessed "notGuessed" "Not guessed" "Non trouvée";
        SoFar "soFar" "So far" "Jusqu’ici";
        Position "position" "Number @num of @total" "Numéro @num sur @total";
        AskLetters "askLetters" "How many letters should a word have?" "Combien de lettres par mot ?";
        AskCount "askCount" "How many do you want to play?" "Combien voulez-vous en jouer ?";
        All "all" "All" "Tout";
        Word "word" "word" "mot";
        Words "words" "words" "mots";
        OwnSentenceAdvice "ownSentenceAdvice"
            "Fewer than 10 words is best. Slashes divide a word: un/break/able."
            "Moins de 10 mots, de préférence. Des barres découpent un mot : in/cass/able.";
        OwnSentenceEmpty "ownSentenceEmpty" "Type a sentence first." "Écrivez d’abord une phrase.";
        OwnWordRule "ownWordRule" "A word has 4 to 8 letters, and nothing else." "Un mot a de 4 à 8 lettres, et rien d’autre.";
        Download "download" "Download the summary" "Télécharger le bilan";
        YourName "yourName" "Your name" "Votre nom";
        WillSend "willSend"
            "This site sends your results, with your name, to its host’s learning record store."
            "Ce site envoie vos résultats, avec votre nom, au registre d’apprentissage de son hébergeur.";
        PlayingAs "playingAs" "Results are sent as @text." "Les résultats sont envoyés au nom de @text.";
        ChangeName "changeName" "Change name" "Changer de nom";
        Sending "sending" "Sending your result…" "Envoi de votre résultat…";
        Sent "sent" "Your result was sent as @text." "Votre résultat a été envoyé au nom de @text.";
        NotSent "notSent" "Your result was not sent." "Votre résultat n’a pas été envoyé.";
        SendAgain "sendAgain" "Send again" "Renvoyer";
    }
}

impl Phrase {
    /// Its name in files and links. A dot stands for a nested object of `content.json`.
    pub fn key(self) -> &'static str {
        self.entry()[0]
    }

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

    pub fn fit(fit: Fit) -> Self {
        if fit == Fit::TooShort { Self::TooShort } else { Self::TooLong }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    french: bool,
    own: BTreeMap<String, String>,
}

impl Wording {
    pub fn built_in(language: &str) -> Self {
        Self { french: primary_language(language) == "fr", own: BTreeMap::new() }
    }

    pub fn of(set: &Set) -> Self {
        Self { own: set.wording.clone(), ..Self::built_in(&set.language) }
    }

    /// The language of our phrases.
    pub fn language(&self) -> &'static str {
        if self.french { "fr" } else { "en" }
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        let [key, english, french] = phrase.entry();
        self.own.get(key).map_or(if self.french { french } else { english }, String::as_str)
    }

    pub(super) fn by_key(&self, key: &str) -> Option<&str> {
        Phrase::ALL.iter().find(|phrase| phrase.key() == key).map(|&phrase| self.get(phrase))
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
