//! The kinds of text in a book that are not its story.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Matter {
    TitlePage,
    Contents,
    Copyright,
    Licence,
    Dedication,
    Epigraph,
    Praise,
    Preface,
    Synopsis,
    Illustrations,
    Notes,
    Afterword,
    Appendix,
    Acknowledgments,
    AboutTheAuthor,
    ReadingGuide,
    Advert,
    Preview,
    /// Known only by where it stands, or by the book's word that it is front matter.
    Front,
    Back,
    /// Marked `linear="no"` in the spine.
    OutOfOrder,
}

impl Matter {
    /// Why it is left out, for the host.
    pub fn reason(self) -> &'static str {
        match self {
            Self::TitlePage => "cover or title page",
            Self::Contents => "contents",
            Self::Copyright => "copyright or imprint",
            Self::Licence => "licence text",
            Self::Dedication => "dedication",
            Self::Epigraph => "epigraph",
            Self::Praise => "praise or blurb",
            Self::Preface => "preface or introduction",
            Self::Synopsis => "synopsis of earlier volumes",
            Self::Illustrations => "maps, pictures or captions",
            Self::Notes => "notes",
            Self::Afterword => "afterword or author's note",
            Self::Appendix => "appendix, glossary or index",
            Self::Acknowledgments => "acknowledgments",
            Self::AboutTheAuthor => "about the author",
            Self::ReadingGuide => "reading guide",
            Self::Advert => "advert or list of other books",
            Self::Preview => "preview of another book",
            Self::Front => "stands before the story",
            Self::Back => "stands after the story",
            Self::OutOfOrder => "outside the reading order",
        }
    }

    /// The meaning of a word in `epub:type`, a DPUB-ARIA role without its `doc-`, or a type in the guide.
    pub fn from_semantics(word: &str) -> Option<Self> {
        Some(match word {
            "cover" | "titlepage" | "title-page" | "halftitlepage" => Self::TitlePage,
            "toc" | "toc-brief" | "landmarks" | "page-list" | "pagelist" | "lot" => Self::Contents,
            "copyright-page" | "copyright" | "imprint" | "imprimatur" | "colophon" | "errata" => Self::Copyright,
            "dedication" => Self::Dedication,
            "epigraph" => Self::Epigraph,
            "preface" | "foreword" | "introduction" => Self::Preface,
            "loi" => Self::Illustrations,
            "footnote" | "footnotes" | "endnote" | "endnotes" | "rearnote" | "rearnotes" | "note" | "notes"
            | "annotation" | "marginalia" => Self::Notes,
            "afterword" => Self::Afterword,
            "appendix" | "glossary" | "index" | "bibliography" | "z3998:dramatis-personae" => Self::Appendix,
            "acknowledgments" | "acknowledgements" | "credits" | "other-credits" => Self::Acknowledgments,
            "contributors" | "z3998:biographical-note" => Self::AboutTheAuthor,
            "qna" => Self::ReadingGuide,
            "seriespage" | "z3998:promotional-copy" | "z3998:published-works" => Self::Advert,
            _ => return None,
        })
    }

    /// Whether this kind of matter fits in one file, so that the next file must be something else.
    pub fn is_one_page(self) -> bool {
        matches!(
            self,
            Self::TitlePage
                | Self::Contents
                | Self::Copyright
                | Self::Dedication
                | Self::Epigraph
                | Self::Illustrations
        )
    }

    /// Whether the story has yet to begin where this stands near the start.
    pub fn precedes_the_story(self) -> bool {
        matches!(self, Self::TitlePage | Self::Contents | Self::Copyright | Self::Dedication | Self::Praise)
    }

    /// Whether it may stand before any one story of a collection.
    pub fn may_open_a_story(self) -> bool {
        matches!(self, Self::TitlePage | Self::Dedication | Self::Preface | Self::Back)
    }

    /// Whether the story is over where this stands near the end.
    pub fn follows_the_story(self) -> bool {
        !matches!(self, Self::Notes | Self::Illustrations | Self::Epigraph | Self::OutOfOrder | Self::Front)
    }
}
