//! Makes the catalogue that a page fetches. It has every message, so that no player needs a second one.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};

use crate::files_ending_in;

pub struct Completed {
    /// In Fluent's format, without comments.
    pub text: String,
    /// What had to be left out of the translation, and why.
    pub faults: Vec<String>,
}

/// The catalogues in a folder, each with the tag of its language. A file is named like `fr.ftl` or `pt-BR.ftl`.
pub fn catalogue_files(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let tagged = |path: PathBuf| {
        // Weblate writes pt_BR unless it is told otherwise.
        let tag = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', "-");
        if is_tag(&tag) {
            return Ok((tag, path));
        }
        Err(io::Error::other(format!(
            "{} isn't named after a language. Rename it like fr.ftl or pt-BR.ftl",
            path.display()
        )))
    };
    files_ending_in("ftl", folder)?.into_iter().map(tagged).collect()
}

fn is_tag(tag: &str) -> bool {
    let is_language = |part: &str| matches!(part.len(), 2..=3) && part.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_variety = |part: &str| matches!(part.len(), 2..=8) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let mut parts = tag.split('-');
    parts.next().is_some_and(is_language) && parts.all(is_variety)
}

/// The translation, with a message from `fallback` wherever its own is missing or can't be used.
pub fn complete(translation: &str, fallback: &str) -> Completed {
    let mut faults = Vec::new();
    let mut own: BTreeMap<_, _> = entries(translation, &mut faults).into_iter().collect();
    let mut text = String::new();
    for (id, standby) in entries(fallback, &mut Vec::new()) {
        let entry = own.remove(&id);
        let unknown =
            entry.as_deref().and_then(|entry| arguments(entry).difference(&arguments(&standby)).next().cloned());
        faults.extend(unknown.iter().map(|name| format!("{id} has no argument ${name}")));
        text.push_str(&entry.filter(|_| unknown.is_none()).unwrap_or(standby));
    }
    // Such as the terms that its messages share.
    text.extend(own.into_values());
    Completed { text, faults }
}

/// The id and the text of each message and term that can be read.
fn entries(source: &str, faults: &mut Vec<String>) -> Vec<(String, String)> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = parser::parse_runtime(source).unwrap_or_else(|(readable, errors)| {
        for error in errors {
            let line = source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
            faults.push(format!("line {line}: {error}"));
        }
        readable
    });
    let written = |entry: Entry<&str>| {
        let id = match &entry {
            Entry::Message(message) if message.value.is_some() => message.id.name.to_owned(),
            Entry::Term(term) => format!("-{}", term.id.name),
            _ => return None,
        };
        Some((id, serializer::serialize(&Resource { body: vec![entry] })))
    };
    resource.body.into_iter().filter_map(written).collect()
}

fn arguments(entry: &str) -> BTreeSet<String> {
    let name = |rest: &str| rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
    entry.split("{ $").skip(1).map(name).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn english_stands_in_for_what_is_missing_broken_or_out_of_date() {
        let english = "# A note.\na = A\nb = B\nc = C { $n }\nd = D\n";
        let Completed { text, faults } = complete("\u{feff}-t = T\na = { -t }\nc = { $gone }\nd = }\n", english);
        assert_eq!(text, "a = { -t }\nb = B\nc = C { $n }\nd = D\n-t = T\n");
        assert!(
            matches!(&faults[..], [broken, stale] if broken.starts_with("line 4: ") && stale == "c has no argument $gone"),
            "{faults:?}"
        );
    }

    #[test]
    fn the_site_s_catalogues_lose_nothing_but_their_comments() {
        let files = catalogue_files(&Path::new("../..").join(crate::WORDS_FOLDER)).unwrap();
        assert!(files.iter().any(|(tag, _)| tag == crate::FALLBACK_LANGUAGE));
        for (tag, path) in files {
            let source = fs::read_to_string(path).unwrap();
            let sent = complete(&source, &source).text;
            let [before, after] =
                [source.as_str(), sent.as_str()].map(|text| parser::parse_runtime(text).unwrap().body);
            assert_eq!(before.len(), after.len(), "{tag}");
            before.iter().zip(&after).for_each(|(before, after)| assert_eq!(before, after, "{tag}"));
        }
    }

    #[test]
    fn a_catalogue_is_named_after_its_language() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("pt_BR.ftl"), "").unwrap();
        assert_eq!(catalogue_files(folder.path()).unwrap()[0].0, "pt-BR");
        fs::write(folder.path().join("French.ftl"), "").unwrap();
        assert!(
            catalogue_files(folder.path()).unwrap_err().to_string().contains("French.ftl isn't named after a language")
        );
    }
}
