//! Turns links into paths in the archive.

use percent_encoding::percent_decode_str;

use crate::unicode::nfc;

/// A place that a link points at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    pub path: String,
    pub fragment: Option<String>,
}

/// Where `href` leads from the document at `base`. Percent escapes stay in the path, since some archives have them in
/// their names too.
pub fn resolve(base: &str, href: &str) -> Target {
    let (path, fragment) = href.trim().split_once('#').unwrap_or((href.trim(), ""));
    let fragment = (!fragment.is_empty()).then(|| unescape(fragment));
    if path.is_empty() {
        return Target { path: base.to_owned(), fragment };
    }
    let folder =
        if path.starts_with(['/', '\\']) { "" } else { base.rsplit_once('/').map_or("", |(folder, _)| folder) };
    Target { path: normalize([folder, path]), fragment }
}

pub fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The form in which two spellings of one path are equal, whatever their case, slashes and accents' encoding.
pub fn loose(path: &str) -> String {
    let path = normalize(["", path]).to_lowercase();
    if path.is_ascii() { path } else { nfc(&path).into_owned() }
}

pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

fn normalize(parts: [&str; 2]) -> String {
    let mut steps = Vec::new();
    for step in parts.iter().flat_map(|part| part.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// The link, or nothing if it is too long to name a file.
pub fn bounded(href: &str) -> &str {
    if href.len() <= crate::limits::LABEL_BYTES { href } else { "" }
}
