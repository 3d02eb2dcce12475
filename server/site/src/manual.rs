//! Joins the topics of the player's manual into one piece of HTML. Each file is a topic, and a page of the site.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::{FALLBACK_LANGUAGE, entries, files_ending_in};

const OLD_LINKS: &str = "old-links.txt";

/// The languages that have a manual: English, and each that has a folder of pages.
pub fn manual_languages(folder: &Path) -> io::Result<Vec<String>> {
    let translated = entries(folder)?.into_iter().filter(|path| path.is_dir()).map(|path| file_name(&path).to_owned());
    Ok(translated.chain([FALLBACK_LANGUAGE.to_owned()]).collect())
}

/// A `<section>` for each topic, in the order of the files' numbers. It starts with the title, and a line of the
/// topic's headings. Links between topics start with `/info`, and lack the site's base path.
///
/// A topic that the folder of `language` lacks is in English.
pub fn manual(folder: &Path, language: &str) -> io::Result<String> {
    let old_links = fs::read_to_string(folder.join(OLD_LINKS)).unwrap_or_default();
    let mut paths = files_ending_in("md", folder)?;
    paths.sort_by_key(|path| file_name(path).split('-').next().and_then(number));
    let topic = |path: &PathBuf| -> io::Result<String> {
        let english = Page::read(path, FALLBACK_LANGUAGE)?;
        let translated = folder.join(language).join(file_name(path));
        let translated = translated.is_file().then(|| Page::read(&translated, language)).transpose()?;
        Ok(section(topic_name(file_name(path)), translated.as_ref().unwrap_or(&english), &english, &old_links))
    };
    paths.iter().map(topic).collect()
}

struct Page {
    language: String,
    title: String,
    text: String,
}

impl Page {
    fn read(path: &Path, language: &str) -> io::Result<Self> {
        let markdown = fs::read_to_string(path)?;
        let (title, text) = (markdown.strip_prefix("# ").and_then(|rest| rest.split_once('\n')))
            .ok_or_else(|| io::Error::other(format!("{} must start with a `# Title` line", path.display())))?;
        Ok(Self { language: language.into(), title: title.trim().into(), text: text.into() })
    }

    fn events(&self) -> Vec<Event<'_>> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES).collect()
    }

    fn heading_ids(&self) -> Vec<String> {
        headings(&self.events()).iter().map(|(_, words)| anchor(words)).collect()
    }
}

/// A translated page also answers to the anchors of the English one, so that one link works in every language.
fn section(name: &str, page: &Page, english: &Page, old_links: &str) -> String {
    let old = old_links.lines().filter_map(|line| line.strip_suffix(name)?.strip_suffix(' '));
    let mut titles = vec![anchor(&english.title), anchor(&page.title)];
    titles.dedup();
    let anchors = [name].into_iter().chain(titles.iter().map(String::as_str)).chain(old.filter(|it| !it.contains(' ')));
    let anchors = anchors.collect::<Vec<_>>().join(" ");

    let (own_ids, english_ids) = (page.heading_ids(), english.heading_ids());
    let all_ids = [own_ids.as_slice(), english_ids.as_slice()].concat();
    let (mut unused_own, mut unused_english) = (own_ids.iter(), english_ids.iter());
    let mut events = Vec::new();
    for mut event in page.events() {
        let mut alias = None;
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => {
                *id = unused_own.next().map(|id| id.clone().into());
                alias = unused_english.next().filter(|id| !own_ids.contains(id));
            }
            Event::Start(Tag::Link { dest_url, .. }) => *dest_url = on_site(dest_url, &all_ids).into(),
            _ => {}
        }
        events.push(event);
        events.extend(alias.map(|id| Event::InlineHtml(format!("<span id=\"{id}\"></span>").into())));
    }
    let outline = headings(&events).into_iter().filter(|(level, _)| *level == HeadingLevel::H2);
    let outline = outline.map(|(_, words)| escaped(&words)).collect::<Vec<_>>().join(" · ");
    let (language, title) = (&page.language, escaped(&page.title));
    let mut section = format!(
        "<section id=\"{name}\" lang=\"{language}\" data-anchors=\"{anchors}\"><h1>{title}</h1><p>{outline}</p>"
    );
    html::push_html(&mut section, events.into_iter());
    section + "</section>"
}

fn headings(events: &[Event]) -> Vec<(HeadingLevel, String)> {
    let heading = |events: &[Event]| {
        let start = events.iter().position(|event| matches!(event, Event::Start(Tag::Heading { .. })))?;
        let Some(Event::End(TagEnd::Heading(level))) = events.last() else { return None };
        let words = events.iter().skip(start).filter_map(|event| match event {
            Event::Text(words) | Event::Code(words) => Some(words.as_ref()),
            _ => None,
        });
        Some((*level, words.collect()))
    };
    events.split_inclusive(|event| matches!(event, Event::End(TagEnd::Heading(_)))).filter_map(heading).collect()
}

/// Where a link leads on the site. `ids` are those of its own page's headings.
fn on_site(link: &str, ids: &[String]) -> String {
    let (file, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    if file.ends_with(".md") && !file.contains('/') {
        format!("/info/{}{fragment}", topic_name(file))
    } else if file.is_empty() && !ids.iter().any(|id| Some(id.as_str()) == fragment.strip_prefix('#')) {
        format!("/info{fragment}")
    } else {
        link.to_owned()
    }
}

fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// The number at the start of `2` or `2b`.
fn number(prefix: &str) -> Option<u32> {
    prefix.trim_end_matches(char::is_alphabetic).parse().ok()
}

/// `08-guess-it.md` is `guess-it`, so that an address outlasts a change of order.
fn topic_name(file: &str) -> &str {
    let stem = file.trim_end_matches(".md");
    stem.split_once('-').filter(|(prefix, _)| number(prefix).is_some()).map_or(stem, |(_, name)| name)
}

/// A heading's id as GitHub makes it, so that one link works in both places.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn topics_come_in_the_order_of_their_numbers_and_link_to_each_other() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("10-last.md", "# Q & A\n[a](2-first.md#the-keys) [b](#once)"),
            ("2-first.md", "# Start\n## The `keys`?\n[c](#the-keys)"),
            (OLD_LINKS, "# Not the first\nonce first\n"),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        assert_eq!(
            manual(folder.path(), "en").unwrap().replace('\n', ""),
            concat!(
                r#"<section id="first" lang="en" data-anchors="first start once"><h1>Start</h1><p>The keys?</p>"#,
                r##"<h2 id="the-keys">The <code>keys</code>?</h2><p><a href="#the-keys">c</a></p></section>"##,
                r#"<section id="last" lang="en" data-anchors="last q--a"><h1>Q &amp; A</h1><p></p>"#,
                r#"<p><a href="/info/first#the-keys">a</a> <a href="/info#once">b</a></p></section>"#,
            )
        );
    }

    #[test]
    fn a_translated_page_keeps_the_english_anchors_and_a_missing_one_is_in_english() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("fr")).unwrap();
        for (name, text) in
            [("1-a.md", "# Start\n## Keys"), ("fr/1-a.md", "# Bonjour\n## Touches"), ("2-b.md", "# End\n")]
        {
            fs::write(folder.path().join(name), text).unwrap();
        }
        assert_eq!(manual_languages(folder.path()).unwrap(), ["fr", "en"]);
        assert_eq!(
            manual(folder.path(), "fr").unwrap().replace('\n', ""),
            concat!(
                r#"<section id="a" lang="fr" data-anchors="a start bonjour"><h1>Bonjour</h1><p>Touches</p>"#,
                r#"<h2 id="touches"><span id="keys"></span>Touches</h2></section>"#,
                r#"<section id="b" lang="en" data-anchors="b end"><h1>End</h1><p></p></section>"#,
            )
        );
    }

    #[test]
    fn every_link_to_a_topic_leads_to_one() {
        let folder = Path::new("../..").join(crate::MANUAL_FOLDER);
        for language in manual_languages(&folder).unwrap() {
            check_links(&folder, &language);
        }
    }

    fn check_links(folder: &Path, language: &str) {
        let manual = manual(folder, language).unwrap();
        let after = |start: &'static str| manual.split(start).skip(1).filter_map(|rest| rest.split('"').next());
        let anchors: Vec<_> = after("data-anchors=\"").flat_map(|anchors| anchors.split(' ')).collect();
        let old_links = fs::read_to_string(folder.join(OLD_LINKS)).unwrap();
        let old = old_links.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split(' ').next());
        for anchor in old.chain(after("href=\"/info#")) {
            assert!(anchors.contains(&anchor), "{language}: /info#{anchor} leads to no topic. See {OLD_LINKS}.");
        }
        for name in after("href=\"/info/").filter_map(|link| link.split('#').next()) {
            assert!(after("<section id=\"").any(|id| id == name), "{language}: there is no topic {name}");
        }
    }
}
