//! Builds random books, writes each in random layouts, and expects the same chapters back. A failure names its seed.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::*;

const WORDS: &str = "ferry tide lantern orchard rope salt gull café naïve harbour winter crate bell fog mill & <";
const NAMES: [&str; 6] = ["The Ferry", "Low Water", "Notes from a Cellar", "Marit", "The Introduction", "Salt & Rope"];

struct Chapter {
    /// Set on the first chapter of each part.
    opens_part: Option<String>,
    label: String,
    title: String,
    paragraphs: Vec<String>,
}

fn random_book(rng: &mut ChaCha8Rng) -> Vec<Chapter> {
    let words: Vec<_> = WORDS.split(' ').collect();
    let (parts, restarts, is_named) = (rng.random_range(1..=3), rng.random_bool(0.5), rng.random_bool(0.5));
    let mut chapters = Vec::new();
    for part in 1..=parts {
        for position in 1..=rng.random_range(3..=5) {
            let number = if restarts { position } else { chapters.len() + 1 };
            let name = if is_named { format!(": {}", NAMES.choose(rng).unwrap()) } else { String::new() };
            let label = format!("Chapter {number}{name}");
            let paragraph = |rng: &mut ChaCha8Rng| {
                let text: Vec<_> = (0..rng.random_range(1..60)).map(|_| *words.choose(rng).unwrap()).collect();
                format!("“Then {}.”", text.join(" "))
            };
            let long = format!("At dawn {WORDS} and at dusk {WORDS}.");
            chapters.push(Chapter {
                opens_part: (parts > 1 && position == 1).then(|| format!("Part {part}")),
                title: if parts > 1 && restarts { format!("Part {part} · {label}") } else { label.clone() },
                label,
                paragraphs: (0..rng.random_range(1..6)).map(|_| paragraph(rng)).chain([long]).collect(),
            });
        }
    }
    chapters
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Contents {
    Nested,
    Flat,
    ChaptersOnly,
    PartsOnly,
    /// Every chapter has the same label.
    AllAlike,
    /// Each chapter's link leads to the next one.
    OneLate,
    /// It also lists a subheading in each chapter.
    WithSubheadings,
    /// A space follows each label's first letter, as where small capitals are faked.
    Spaced,
    Missing,
}

const CONTENTS: [Contents; 9] = {
    use Contents::*;
    [Nested, Flat, ChaptersOnly, PartsOnly, AllAlike, OneLate, WithSubheadings, Spaced, Missing]
};

/// What follows the story.
#[derive(Clone, Copy, Debug)]
enum Extra {
    Nothing,
    Appendices,
    AnnouncedPreview,
    AuthorsNote,
}

#[derive(Debug)]
struct Layout {
    contents: Contents,
    /// The chance of a new file before a heading, and before a paragraph.
    splits: (f64, f64),
    /// Markup with `{}` for the text, and `@` for the anchor's id.
    heading: &'static str,
    paragraph: &'static str,
    /// What may stand between two words.
    gap: &'static str,
    encoding: &'static str,
    has_matter: bool,
    /// What stands at the end of each chapter and is not story, with `{}` for its text.
    inset: &'static str,
    extra: Extra,
    /// A page ends inside each chapter's last paragraph.
    cuts_pages: bool,
}

impl Layout {
    fn random(rng: &mut ChaCha8Rng) -> Self {
        let mut pick = |options: &[&'static str]| *options.choose(rng).unwrap();
        Self {
            heading: pick(&[
                r#"<h2 id="@">{}</h2>"#,
                r#"<a name="@"></a><h3>{}</h3>"#,
                r#"<div id="@"><p><b>{}</b></p></div>"#,
                r#"<h1>{}<a id="@"/></h1>"#,
                r#"<p id="@" class="c1">{}</p>"#,
            ]),
            paragraph: pick(&[
                "<p>{}</p>",
                "<div><div>{}</div></div>",
                "{}<br/><br/>",
                "<P class=text>{}",
                r#"<p><span class="koboSpan">{}</span></p>"#,
                r#"<span class="c2">{}</span>"#,
            ]),
            gap: pick(&[
                "\n   ",
                "&nbsp;",
                "&#173; ",
                r#" <span epub:type="pagebreak">7</span> "#,
                r##"<a href="#n"><sup>2</sup></a> "##,
                "<!-- a --> ",
                r#"<span class="c3">hidden</span> "#,
                r#"<span role="tooltip">A note.</span> "#,
                r#" <span class="verse">3 </span>"#,
            ]),
            encoding: pick(&["UTF-8", "UTF-16", "windows-1252"]),
            inset: pick(&[
                "",
                r#"<div class="c3">{}</div>"#,
                "<p>Chapter End Notes</p><blockquote>{}</blockquote>",
                r#"<div class="authors-note">{}</div>"#,
            ]),
            extra: *[Extra::Nothing, Extra::Appendices, Extra::AnnouncedPreview, Extra::AuthorsNote]
                .choose(rng)
                .unwrap(),
            cuts_pages: rng.random_bool(0.3),
            contents: *CONTENTS.choose(rng).unwrap(),
            splits: *[(0.0, 0.0), (1.0, 0.0), (1.0, 0.3), (0.3, 0.1)].choose(rng).unwrap(),
            has_matter: rng.random_bool(0.5),
        }
    }

    fn encode(&self, body: &str) -> Vec<u8> {
        let style = "<style>.c1 { text-align: center } .c2 { display: block } .c3 { display: none }</style></head>";
        let page =
            format!("<?xml version='1.0' encoding='{}'?>{}", self.encoding, xhtml(body).replace("</head>", style));
        match self.encoding {
            "UTF-16" => format!("\u{FEFF}{page}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            "windows-1252" => encoding_rs::WINDOWS_1252.encode(&page).0.into(),
            _ => page.into(),
        }
    }

    fn write(&self, chapters: &[Chapter], rng: &mut ChaCha8Rng) -> Epub {
        let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
        let has_parts = chapters[0].opens_part.is_some();
        // Each file's markup, and its entries with their ids.
        let mut files = vec![(String::new(), Vec::new())];
        let mut add = |markup: String, entry: Option<(String, String)>, is_new_file: bool| {
            files.extend(is_new_file.then(Default::default));
            let (body, entries) = files.last_mut().unwrap();
            *body += &markup;
            entries.extend(entry.filter(|_| self.contents != Contents::Missing));
        };
        for (index, chapter) in chapters.iter().enumerate() {
            let heading = |id: &str, text| self.heading.replace('@', id).replace("{}", &escape(text));
            if let Some(part) = &chapter.opens_part {
                let id = format!("part{index}");
                let entry = (!matches!(self.contents, Contents::ChaptersOnly | Contents::AllAlike))
                    .then(|| (part.clone(), id.clone()));
                add(heading(&id, part), entry, rng.random_bool(self.splits.0));
            }
            let (id, depth) =
                (format!("c{index}"), if has_parts && self.contents == Contents::Nested { ">" } else { "" });
            let label = match self.contents {
                Contents::PartsOnly => None,
                Contents::AllAlike => Some("Read".into()),
                Contents::OneLate => index.checked_sub(1).map(|before| chapters[before].label.clone()),
                Contents::Spaced => Some(chapter.label.replacen('C', "C ", 1)),
                _ => Some(chapter.label.clone()),
            };
            let entry = label.map(|label| (format!("{depth}{}", escape(&label)), id.clone()));
            add(heading(&id, &chapter.label), entry, rng.random_bool(self.splits.0));
            for (position, paragraph) in chapter.paragraphs.iter().enumerate() {
                if position == 1 && self.contents == Contents::WithSubheadings {
                    let id = format!("s{index}");
                    add(format!(r#"<h5 id="{id}">Later</h5>"#), Some((">Later".into(), id)), false);
                }
                let text = escape(paragraph).replacen(' ', self.gap, usize::from(rng.random_bool(0.5)));
                let pieces = text.rsplit_once(" mill ").filter(|_| self.cuts_pages && text.starts_with("At"));
                let pieces =
                    pieces.map_or(vec![text.clone()], |(first, rest)| vec![first.into(), format!("mill {rest}")]);
                for piece in pieces {
                    add(self.paragraph.replace("{}", &piece), None, rng.random_bool(self.splits.1));
                }
            }
            add(self.inset.replace("{}", &other(1)), None, false);
        }

        let matter = |epub: Epub, title| match (self.has_matter, self.contents) {
            (false, _) => epub,
            (true, Contents::Missing) => epub.unlisted(&(heading(title) + &other(2))),
            (true, _) => epub.page(title, &other(2)),
        };
        let mut epub = matter(matter(Epub::new(), "Copyright"), "Foreword");
        epub.uses_ncx = rng.random_bool(0.5);
        for (index, (body, entries)) in files.iter().enumerate() {
            epub = epub.raw(&format!("text/{index}.xhtml"), self.encode(body));
            epub = entries.iter().fold(epub, |epub, (label, id)| epub.entry(label, &format!("#{id}")));
        }
        let page = |epub: Epub, title, body: String| match self.contents {
            Contents::Missing => epub.unlisted(&(heading(title) + &body)),
            _ => epub.page(title, &(heading(title) + &body)),
        };
        epub = match self.extra {
            Extra::Nothing => epub,
            Extra::Appendices => page(page(epub, "Appendices", String::new()), "The Kings", other(2)),
            Extra::AnnouncedPreview => page(epub, "The Salt Road", format!("<p>Coming soon</p>{}", other(3))),
            Extra::AuthorsNote => page(epub, "A Last Word", shop_talk(3)),
        };
        matter(epub, "About the Author")
    }
}

#[test]
fn a_book_reads_the_same_in_any_layout() {
    for seed in 0..400 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let chapters = random_book(rng);
        for _ in 0..3 {
            let layout = Layout::random(rng);
            let book = oracle_epub::read(&layout.write(&chapters, rng).bytes()).unwrap();
            let titles: Vec<_> = chapters.iter().map(|chapter| chapter.title.clone()).collect();
            assert_eq!(titles_of(&book), titles, "seed {seed}, {layout:?}");
            for (read, written) in book.chapters.into_iter().zip(&chapters) {
                let alone = oracle_epub::Book { chapters: vec![read], ..Default::default() };
                assert_eq!(paragraphs_of(&alone), written.paragraphs, "seed {seed}, {layout:?}");
            }
        }
    }
}

#[test]
fn a_mangled_book_is_refused_or_read_with_unique_titles_and_clean_text() {
    let mut read = 0;
    for seed in 0..600 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let chapters = random_book(rng);
        let mut files = Layout::random(rng).write(&chapters, rng).files();
        for _ in 0..rng.random_range(0..12) {
            let file = rng.random_range(0..files.len());
            mangle(&mut files[file].1, rng);
        }
        let mut bytes = zip(&files);
        if seed % 4 == 0 {
            mangle(&mut bytes, rng);
        }
        let Ok(book) = oracle_epub::read(&bytes) else { continue };
        read += 1;
        let titles: BTreeSet<_> = titles_of(&book).into_iter().filter(|title| !title.is_empty()).collect();
        assert_eq!(titles.len(), book.chapters.len(), "seed {seed}");
        for text in paragraphs_of(&book) {
            assert_eq!(text, text.split_whitespace().collect::<Vec<_>>().join(" "), "seed {seed}");
            assert!(!text.is_empty() && !text.contains(char::is_control), "seed {seed}");
        }
    }
    assert!(read > 450, "only {read} of the mangled books were read");
}

/// Cuts a stretch out, copies one elsewhere, or changes a byte.
fn mangle(bytes: &mut Vec<u8>, rng: &mut ChaCha8Rng) {
    if bytes.is_empty() {
        return;
    }
    let (start, elsewhere) = (rng.random_range(0..bytes.len()), rng.random_range(0..bytes.len()));
    let stretch = start..bytes.len().min(start + rng.random_range(1..80));
    match rng.random_range(0..3) {
        0 => drop(bytes.drain(stretch)),
        1 => drop(bytes.splice(elsewhere..elsewhere, bytes[stretch].to_vec())),
        _ => bytes[start] = rng.random(),
    }
}
