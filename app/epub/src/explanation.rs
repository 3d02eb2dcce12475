//! Explains to the site's host why each section of a book was kept or left out.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The section's title, or else its first words.
    pub title: String,
    pub fate: Fate,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It starts the chapter with this index.
    Starts(u32),
    /// The section continues the chapter that has this index.
    Continues(u32),
    /// It is only a title, such as a part's.
    Title,
    /// The section is left out. The text says what it was taken for, such as "notes".
    LeftOut(&'static str),
}

/// The sign that settled a section's fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    Numbered,
    TitledAsStory,
    MarkedAsChapter,
    FillsAGap,
    AmongStory,
    MostOfTheBook,
    ClosesTheStory,
    ReadsAsStory,
    /// The signs disagree, so the text is kept and the host is warned.
    InDoubt,

    Subdivision,
    Untitled,
    Signpost,
    NoProse,

    /// Known not to be story by its title, its file's name, the book's guide or its legal wording.
    Named,
    MarkedAsMatter,
    InsideMatter,
    Motto,
    TalksOfTheBook,
    TooShort,
    Announced,
    BeforeTheStart,
    AfterTheEnd,
    CountsAgain,
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Numbered => "it has a number",
            Self::TitledAsStory => "its title calls it a prologue, an interlude, an epilogue or a chapter",
            Self::MarkedAsChapter => "the markup calls it a chapter",
            Self::FillsAGap => "it stands where the numbering skips",
            Self::AmongStory => "there is story before and after it",
            Self::MostOfTheBook => "it is most of the book",
            Self::ClosesTheStory => "it closes with “The End”",
            Self::ReadsAsStory => "it is long enough, and says little or nothing about the book",
            Self::InDoubt => "the signs disagree, and keeping it is the smaller risk",
            Self::Subdivision => "it is a subdivision of the section above",
            Self::Untitled => "it has no title of its own, and follows story",
            Self::Signpost => "it is a heading within a numbered chapter",
            Self::NoProse => "it has no prose of its own",
            Self::Named => "its title, its file's name, the guide or its legal wording says so",
            Self::MarkedAsMatter => "the markup says so",
            Self::InsideMatter => "it is inside a section that is left out",
            Self::Motto => "it is a few lines between a part's title and its chapters",
            Self::TalksOfTheBook => "it is at an end of the story, and talks about the book",
            Self::TooShort => "it is at an end of the story, and far shorter than a chapter",
            Self::Announced => "its first lines announce another book",
            Self::BeforeTheStart => "pages that come before a story follow it",
            Self::AfterTheEnd => "the story, or its volume, has ended before it",
            Self::CountsAgain => "the numbering starts again, with no part to account for it",
        })
    }
}
