//! Reads what an element's name, `epub:type`, role, class and style say about the text inside it.

use super::Division;
use super::style::{Display, Style};
use crate::markup::Element;
use crate::matter::Matter;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Inline,
    Block,
    /// An inline element that its style makes a block.
    OwnLine,
    /// Nothing in it is shown as running text.
    Unseen,
}

#[derive(Default)]
pub struct Signs<'a> {
    pub layout: Layout,
    pub heading: Option<u8>,
    pub matter: Option<Matter>,
    pub division: Division,
    pub stands_out: bool,
    /// It is marked as a page number or a note's number.
    pub is_marker: bool,
    /// It is raised, or marked as a verse's number.
    pub is_raised: bool,
    pub floats: bool,
    pub id: Option<&'a str>,
    pub link: Option<&'a str>,
}

impl<'a> Signs<'a> {
    pub fn of(element: &Element<'a>, style: Style) -> Self {
        let mut signs = Self::of_name(element.name);
        for &(name, value) in element.attributes {
            let words = value.split_ascii_whitespace();
            match name {
                "id" => signs.id = Some(value),
                "href" if element.name == "a" => signs.link = Some(value),
                "type" | "role" => {
                    words.for_each(|word| signs.read_semantics(word.strip_prefix("doc-").unwrap_or(word)))
                }
                "class" => words.for_each(|word| signs.read_class(word)),
                "required-namespace" if element.name == "case" => signs.layout = Layout::Unseen,
                // The content of an `<object>` is a fallback, shown only when its picture can't be.
                "data" if element.name == "object" && is_picture(value) => signs.layout = Layout::Unseen,
                "align" => signs.stands_out |= value.eq_ignore_ascii_case("center"),
                "hidden" => signs.layout = Layout::Unseen,
                _ => {}
            }
        }
        signs.read_style(element.name, style);
        // Archive of Our Own quotes a writer's notes and summaries, and never the story.
        if element.name == "blockquote" && element.has_word("class", "userstuff") {
            signs.matter = Some(Matter::Notes);
        }
        // A chapter's number often has a class that starts a new page before it.
        signs.is_marker &= signs.heading.is_none();
        signs
    }

    fn of_name(name: &str) -> Self {
        let block = Self { layout: Layout::Block, ..Self::default() };
        match name {
            "p" | "div" | "section" | "article" | "body" | "blockquote" | "li" | "ol" | "ul" | "dl" | "dd" | "dt"
            | "table" | "tr" | "td" | "th" | "pre" | "hr" | "header" | "footer" | "main" | "figure" | "address"
            | "details" | "summary" | "fieldset" | "legend" => block,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Self { heading: name.bytes().last().map(|it| it & 7), ..block },
            "hgroup" => Self { heading: Some(6), ..block },
            "center" => Self { stands_out: true, ..block },
            "b" | "strong" | "big" => Self { stands_out: true, ..Self::default() },
            "sup" => Self { is_raised: true, ..Self::default() },
            "aside" => Self { matter: Some(Matter::Notes), ..block },
            "nav" => Self { matter: Some(Matter::Contents), ..block },
            "figcaption" | "caption" => Self { matter: Some(Matter::Illustrations), ..block },
            "title" | "script" | "style" | "template" | "noscript" | "rt" | "rp" | "rtc" | "svg" | "audio"
            | "video" | "annotation" | "annotation-xml" | "del" | "iframe" | "canvas" | "desc" => {
                Self { layout: Layout::Unseen, ..Self::default() }
            }
            _ => Self::default(),
        }
    }

    fn read_semantics(&mut self, word: &str) {
        match word {
            "pagebreak" | "noteref" | "backlink" | "referrer" => self.is_marker = true,
            "tooltip" => self.matter = Some(Matter::Notes),
            "chapter" | "prologue" | "epilogue" | "se:short-story" => self.division = Division::Chapter,
            "frontmatter" if self.division == Division::Unknown => self.division = Division::Outside(Matter::Front),
            "backmatter" if self.division == Division::Unknown => self.division = Division::Outside(Matter::Back),
            "title" | "subtitle" | "bridgehead" | "z3998:subtitle" | "se:bridgehead" | "heading" => {
                self.heading = self.heading.or((self.layout == Layout::Block).then_some(6));
            }
            _ => self.matter = Matter::from_semantics(word).or(self.matter),
        }
    }

    /// Classes are each producer's own, so only those that mean the same everywhere count.
    fn read_class(&mut self, class: &str) {
        let mut letters = [0; 40];
        let kept = class.bytes().filter(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_lowercase());
        let length = letters.iter_mut().zip(kept).map(|(slot, letter)| *slot = letter).count();
        match letters.get(..length).unwrap_or_default() {
            b"pagebreak" => self.is_marker |= self.layout == Layout::Inline,
            b"pagenum" | b"pagenumber" | b"pageno" | b"pgnum" | b"folio" | b"xebookmakerpageno" | b"linenum"
            | b"fnanchor" | b"noteref" | b"fnref" | b"footnoteref" | b"footnotereference" | b"footnotelink"
            | b"footnoteanchor" | b"endnoteref" | b"endnotereference" | b"idfootnotelink" | b"idendnotelink"
            | b"notecall" | b"appelnote" => self.is_marker = true,
            b"footnote" | b"footnotes" | b"footnotetext" | b"idfootnote" | b"idfootnotes" | b"fnote" | b"fn"
            | b"endnote" | b"endnotes" | b"endnotetext" | b"sidenote" | b"marginnote" | b"transnote" | b"tnote"
            | b"trnote" | b"mynote" | b"fussnote" | b"notebaspage" => self.matter = Some(Matter::Notes),
            b"endnotelink" | b"tooltiptext" | b"popuptext" => self.matter = Some(Matter::Notes),
            b"verse" | b"v" | b"vn" | b"vnum" | b"versenum" | b"versenumber" | b"verseno" | b"vers" | b"verset"
            | b"versiculo" | b"sup" | b"super" | b"superscript" => self.is_raised |= self.layout == Layout::Inline,
            b"dropcap" | b"dropcaps" | b"initial" | b"lettrine" => self.floats = true,
            b"caption" | b"figcaption" => self.matter = Some(Matter::Illustrations),
            b"epigraph" | b"chapterepigraph" => self.matter = Some(Matter::Epigraph),
            b"pgheader" | b"pgfooter" | b"pgboilerplate" => self.matter = Some(Matter::Licence),
            b"bold" | b"center" | b"centered" | b"centre" | b"ct" | b"cn" | b"chapnum" | b"chapternumber" => {
                self.stands_out = true;
            }
            name if is_a_writer_s_note(name) => self.matter = Some(Matter::Notes),
            name => self.stands_out |= [&b"title"[..], b"head", b"heading"].iter().any(|end| name.ends_with(end)),
        }
    }

    fn read_style(&mut self, name: &str, style: Style) {
        self.floats |= style.floats;
        self.is_raised |= style.is_raised && self.layout == Layout::Inline;
        self.layout = match (style.display, self.layout) {
            // A hidden heading still names the chapter whose title is a picture.
            _ if self.heading.is_some() || matches!(name, "html" | "body") => self.layout,
            (Some(Display::None), _) => Layout::Unseen,
            (Some(Display::Block), Layout::Inline) if !self.floats && !self.is_marker && name != "br" => {
                Layout::OwnLine
            }
            (Some(Display::Inline), Layout::Block) if matches!(name, "div" | "p") => Layout::Inline,
            (_, layout) => layout,
        };
    }
}

/// Sites for serials put their own name before or after such a class.
fn is_a_writer_s_note(class: &[u8]) -> bool {
    const NAMES: [&[u8]; 6] =
        [b"authornote", b"authorsnote", b"chapternote", b"headnotes", b"footnotenote", b"footnotecontent"];
    let class_without_s = class.strip_suffix(b"s").unwrap_or(class);
    let is_it = |name: &&[u8]| class.starts_with(name) || class.ends_with(name) || class_without_s.ends_with(name);
    NAMES.iter().any(is_it) && !class.starts_with(b"has") && !class.starts_with(b"with")
}

fn is_picture(path: &str) -> bool {
    let extension = path.rsplit('.').next().unwrap_or_default();
    ["png", "jpg", "jpeg", "gif", "svg", "webp"].iter().any(|it| it.eq_ignore_ascii_case(extension))
}
