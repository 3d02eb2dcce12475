//! Joins the topics of the player's manual into one piece of HTML. Each file is a topic, and a page of the site.

use std::{fs, io, path::Path};

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::files_ending_in;

const OLD_LINKS: &str = "old-links.txt";

/// A `<section>` for each topic, in the order of the files' numbers. It starts with the title, and a line of the
/// topic's headings. Links between topics start with `/info`, and lack the site's base path.
pub fn manual(folder: &Path) -> io::Result<String> {
    let old_links = fs::read_to_string(folder.join(OLD_LINKS)).unwrap_or_default();
    let mut paths = files_ending_in("md", folder)?;
    paths.sort_by_key(|path| file_name(path).split('-').next().and_then(number));
    paths.iter().map(|path| section(path, &old_links)).collect()
}

fn section(path: &Path, old_links: &str) -> io::Result<String> {
    let markdown = fs::read_to_string(path)?;
    let (title, text) = (markdown.strip_prefix("# ").and_then(|rest| rest.split_once('\n')))
        .ok_or_else(|| io::Error::other(format!("{} must start with a `# Title` line", path.display())))?;
    let (name, title) = (topic_name(file_name(path)), title.trim());
    let old = old_links.lines().filter_map(|line| line.strip_suffix(name)?.strip_suffix(' '));
    let anchors =
        [name, &anchor(title)].into_iter().chain(old.filter(|it| !it.contains(' '))).collect::<Vec<_>>().join(" ");

    let mut events: Vec<_> = Parser::new_ext(text, Options::ENABLE_TABLES).collect();
    let headings = headings(&events);
    let ids: Vec<_> = headings.iter().map(|(_, words)| anchor(words)).collect();
    let mut unused_ids = ids.iter();
    for event in &mut events {
        match event {
            Event::Start(Tag::Heading { id, .. }) => *id = unused_ids.next().map(|id| id.clone().into()),
            Event::Start(Tag::Link { dest_url, .. }) => *dest_url = on_site(dest_url, &ids).into(),
            _ => {}
        }
    }
    let outline = headings.iter().filter(|(level, _)| *level == HeadingLevel::H2).map(|(_, words)| escaped(words));
    let (title, outline) = (escaped(title), outline.collect::<Vec<_>>().join(" · "));
    let mut section = format!("<section id=\"{name}\" data-anchors=\"{anchors}\"><h1>{title}</h1><p>{outline}</p>");
    html::push_html(&mut section, events.into_iter());
    Ok(section + "</section>")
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
            manual(folder.path()).unwrap().replace('\n', ""),
            concat!(
                r#"<section id="first" data-anchors="first start once"><h1>Start</h1><p>The keys?</p>"#,
                r##"<h2 id="the-keys">The <code>keys</code>?</h2><p><a href="#the-keys">c</a></p></section>"##,
                r#"<section id="last" data-anchors="last q--a"><h1>Q &amp; A</h1><p></p>"#,
                r#"<p><a href="/info/first#the-keys">a</a> <a href="/info#once">b</a></p></section>"#,
            )
        );
    }

    #[test]
    fn every_link_to_a_topic_leads_to_one() {
        let folder = Path::new("../..").join(crate::MANUAL_FOLDER);
        let manual = manual(&folder).unwrap();
        let after = |start: &'static str| manual.split(start).skip(1).filter_map(|rest| rest.split('"').next());
        let anchors: Vec<_> = after("data-anchors=\"").flat_map(|anchors| anchors.split(' ')).collect();
        let old_links = fs::read_to_string(folder.join(OLD_LINKS)).unwrap();
        let old = old_links.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split(' ').next());
        for anchor in old.chain(after("href=\"/info#")) {
            assert!(anchors.contains(&anchor), "/info#{anchor} leads to no topic. See {OLD_LINKS}.");
        }
        for name in after("href=\"/info/").filter_map(|link| link.split('#').next()) {
            assert!(after("<section id=\"").any(|id| id == name), "there is no topic {name}");
        }
    }
}
