//! The languages that the site speaks: those inside the binary, and those that the host has put in the data folder.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, ensure};
use axum::body::Bytes;
use clap::Args;
use oracle_site::FALLBACK_LANGUAGE;
use oracle_words::{Catalogue, msg};

use crate::http::gzip;

/// In the data folder.
const HOSTS_FOLDER: &str = "languages";
const MAX_CATALOGUE_MIB: usize = 2;

#[derive(Args)]
#[command(next_help_heading = "Language")]
pub struct LanguageOptions {
    /// The language, such as fr, for link previews and for browsers that ask for none that the site has
    #[arg(long, env = "CHAPTER_ORACLE_DEFAULT_LANGUAGE", value_name = "TAG", default_value = FALLBACK_LANGUAGE)]
    default_language: String,
}

impl LanguageOptions {
    /// `built_in` has the text of each catalogue in the binary, by its tag. They last as long as the process.
    pub fn load(&self, built_in: &BTreeMap<String, String>, data: &Path) -> anyhow::Result<Languages> {
        let mut all = hosts_own(&data.join(HOSTS_FOLDER), built_in)?;
        for (tag, text) in built_in {
            if !all.iter().any(|language| language.tag() == tag) {
                all.push(Language { catalogue: Catalogue::new(tag, text.clone()), hosts_file: None });
            }
        }
        all.sort_by_key(Language::name);
        let all: &'static [Language] = all.leak();
        let wanted = self.default_language.trim();
        let default = closest(all, wanted).with_context(|| {
            let tags = all.iter().map(Language::tag).collect::<Vec<_>>().join(", ");
            format!("the site has no language {wanted:?}. Give --default-language one of these: {tags}.")
        })?;
        Ok(Languages { all, default })
    }
}

pub struct Language {
    pub catalogue: Catalogue,
    /// What a page fetches, if that is not among the binary's assets.
    pub hosts_file: Option<HostsFile>,
}

pub struct HostsFile {
    pub plain: Bytes,
    pub gzip: Bytes,
}

impl Language {
    pub fn tag(&self) -> &str {
        self.catalogue.language()
    }

    /// What it calls itself.
    pub fn name(&self) -> String {
        self.catalogue.word(&msg!("language-name"))
    }
}

#[derive(Clone, Copy)]
pub struct Languages {
    /// In order of name.
    pub all: &'static [Language],
    default: &'static Language,
}

impl Languages {
    pub fn named(self, tag: &str) -> Option<&'static Language> {
        self.all.iter().find(|language| language.tag() == tag)
    }

    /// The best for an `Accept-Language` header, such as `fr-CH, fr;q=0.9, en;q=0.8`.
    pub fn accepted(self, header: &str) -> &'static Language {
        let offers = header.split(',').filter_map(|offer| {
            let (tag, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
            let weight = weight.trim().strip_prefix("q=")?.parse::<f32>().ok().filter(|&weight| weight > 0.0)?;
            let language = if tag.trim() == "*" { self.default } else { closest(self.all, tag.trim())? };
            Some((language, weight))
        });
        offers.reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(self.default, |best| best.0)
    }
}

/// For `pt-PT`: that very language, else `pt`, else another variety of it, such as `pt-BR`.
fn closest(all: &'static [Language], wanted: &str) -> Option<&'static Language> {
    fn family(tag: &str) -> &str {
        tag.split('-').next().unwrap_or(tag)
    }
    let related = all.iter().filter(|language| family(language.tag()).eq_ignore_ascii_case(family(wanted)));
    related.min_by_key(|language| (!language.tag().eq_ignore_ascii_case(wanted), language.tag().len()))
}

/// A host's catalogue is completed from the built-in one of its language, or else from English.
fn hosts_own(folder: &Path, built_in: &BTreeMap<String, String>) -> anyhow::Result<Vec<Language>> {
    let files = match oracle_site::catalogue_files(folder) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Vec::new(),
        files => files.with_context(|| format!("can't read the languages in {}", folder.display()))?,
    };
    let english = built_in.get(FALLBACK_LANGUAGE).map_or("", String::as_str);
    let mut languages = Vec::new();
    for (tag, path) in files {
        let source = read(&path).with_context(|| format!("can't read {}. Mend it or remove it", path.display()))?;
        let completed = oracle_site::complete(&source, built_in.get(&tag).map_or(english, String::as_str));
        for fault in &completed.faults {
            tracing::warn!("{}: {fault}. That message is left out.", path.display());
        }
        let file = HostsFile { plain: completed.text.clone().into(), gzip: gzip(completed.text.as_bytes())? };
        let language = Language { catalogue: Catalogue::new(&tag, completed.text), hosts_file: Some(file) };
        ensure!(
            tag == FALLBACK_LANGUAGE || language.name() != msg!("language-name").to_string(),
            "{} doesn't say what its language is called. Give it a line such as: language-name = Italiano",
            path.display()
        );
        languages.push(language);
    }
    Ok(languages)
}

fn read(path: &Path) -> anyhow::Result<String> {
    let (limit, mut bytes) = (MAX_CATALOGUE_MIB << 20, Vec::new());
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, "it is larger than {MAX_CATALOGUE_MIB} MiB");
    String::from_utf8(bytes).ok().context("it isn't saved as UTF-8")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn load(default: &str, hosts_files: &[(&str, &str)]) -> anyhow::Result<Languages> {
        let data = tempfile::tempdir().unwrap();
        fs::create_dir(data.path().join(HOSTS_FOLDER)).unwrap();
        for (name, text) in hosts_files {
            fs::write(data.path().join(HOSTS_FOLDER).join(name), text).unwrap();
        }
        let built_in =
            [("en", "English"), ("de", "Deutsch"), ("fr", "Français"), ("fr-CA", "Canada"), ("pt-BR", "Brasil")];
        let built_in =
            built_in.map(|(tag, name)| (tag.to_owned(), format!("language-name = {name}\nui-close = {tag}\n")));
        LanguageOptions { default_language: default.into() }.load(&built_in.into(), data.path())
    }

    #[test]
    fn a_browser_gets_the_language_that_it_likes_best_or_else_the_default() {
        let languages = load("de", &[]).unwrap();
        for (header, tag) in [
            ("fr-CH, fr;q=0.9, en;q=0.8", "fr"),
            ("FR-ca,en", "fr-CA"),
            ("pt", "pt-BR"),
            ("it, en;q=0.2, fr; q=0.7", "fr"),
            ("en-US,fr", "en"),
            ("fr;q=0, it", "de"),
            ("*, en;q=0.5", "de"),
            ("en;q=NaN,;,fr;", "de"),
            ("", "de"),
        ] {
            assert_eq!(languages.accepted(header).tag(), tag, "{header}");
        }
    }

    #[test]
    fn a_host_s_catalogue_adds_a_language_or_changes_words_of_one() {
        let languages = load("it", &[("it.ftl", "language-name = Italiano"), ("fr.ftl", "ui-close = Fermer")]).unwrap();
        let words = |tag| languages.named(tag).map(|it| [it.name(), it.catalogue.word(&msg!("ui-close"))]).unwrap();
        assert_eq!([words("it"), words("fr")], [["Italiano", "en"], ["Français", "Fermer"]]);
    }

    #[test]
    fn a_mistake_in_the_settings_names_its_cure() {
        let error = |default, files| format!("{:#}", load(default, files).err().unwrap());
        assert!(error("it", &[][..]).ends_with("one of these: pt-BR, fr-CA, de, en, fr."));
        assert!(error("en", &[("it.ftl", "ui-close = Chiudi")][..]).ends_with("language-name = Italiano"));
    }
}
