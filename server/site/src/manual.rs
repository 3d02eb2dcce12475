//! Joins the chapters of the player's manual into one piece of HTML, under a table of contents.

use std::{fs, io, path::Path};

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::files_ending_in;

pub fn manual(folder: &Path) -> io::Result<String> {
    let (mut contents, mut body) = (String::new(), String::new());
    for path in files_ending_in("md", folder)? {
        let markdown = fs::read_to_string(&path)?;
        let title = markdown.lines().next().and_then(|line| line.strip_prefix("# "));
        let title =
            title.ok_or_else(|| io::Error::other(format!("{} must start with a `# Title` line", path.display())))?;
        let id = title.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
        contents += &format!("<li><a href=\"#{id}\">{title}</a></li>");
        body += &format!("<section id=\"{id}\">");
        html::push_html(&mut body, Parser::new_ext(&markdown, Options::ENABLE_TABLES).map(under_page_title));
        body += "</section>";
    }
    Ok(format!("<nav aria-label=\"Contents\"><ol>{contents}</ol></nav>{body}"))
}

/// The page has the only `<h1>`, so each heading goes down a level.
fn under_page_title(event: Event<'_>) -> Event<'_> {
    let lower = |level: HeadingLevel| HeadingLevel::try_from(level as usize + 1).unwrap_or(level);
    match event {
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Event::Start(Tag::Heading { level: lower(level), id, classes, attrs })
        }
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lower(level))),
        other => other,
    }
}
