//! Compares the English catalogue with every use of a message in the source, and with each translation.

#![cfg(test)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{ast::Entry, parser, serializer};
use proc_macro2::{TokenStream, TokenTree};

const MACROS: [&str; 3] = ["msg", "t", "t_view"];

type Names = BTreeSet<String>;

/// Each message's id, with its text as Fluent's tools lay it out.
fn messages(source: &str) -> BTreeMap<String, String> {
    let line =
        |error: &parser::ParserError| source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
    let parsed = parser::parse_runtime(source)
        .map_err(|(_, errors)| errors.iter().map(|error| format!("line {}: {error}", line(error))).collect::<Vec<_>>());
    let mut messages = BTreeMap::new();
    for entry in parsed.unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        assert!(messages.insert(id.clone(), text).is_none(), "{id} is in the catalogue twice");
    }
    messages
}

fn arguments(message: &str) -> Names {
    let name = |rest: &str| rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
    message.split("{ $").skip(1).map(name).collect()
}

/// The names of a message's variants that the code passes, such as `[word]`. Plural forms are each language's own.
fn cases(message: &str) -> Names {
    const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    let keys =
        message.lines().filter_map(|line| line.trim_start_matches([' ', '*']).strip_prefix('[')?.split(']').next());
    keys.filter(|key| !PLURALS.contains(key) && key.parse::<f64>().is_err()).map(str::to_owned).collect()
}

/// Each English message's id, with the arguments that its text names.
fn catalogue() -> BTreeMap<String, Names> {
    messages(oracle_words::ENGLISH).into_iter().map(|(id, text)| (id, arguments(&text))).collect()
}

/// How a translation differs from the English in more than its words.
fn differences(translation: &str, english: &str) -> Vec<String> {
    let (translation, english) = (messages(translation), messages(english));
    let unknown = translation.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{id} is unused"));
    let compared = english.iter().filter_map(|(id, english)| match translation.get(id) {
        None => Some(format!("{id} is missing")),
        Some(text) if arguments(text) != arguments(english) => Some(format!("{id} needs {:?}", arguments(english))),
        Some(text) if !cases(text).is_subset(&cases(english)) => {
            Some(format!("{id} has only the cases {:?}", cases(english)))
        }
        Some(_) => None,
    });
    compared.chain(unknown).collect()
}

/// Each use's id, with the arguments that it passes.
fn uses() -> Vec<(String, Names)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut folders = Vec::from(["app", "frontend", "server"].map(|folder| root.join(folder)));
    let mut uses = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() && !path.ends_with("target") {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
            }
        }
    }
    uses
}

fn find_uses(code: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens: Vec<_> = code.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && bang.as_char() == '!'
            && MACROS.iter().any(|known| name == known)
        {
            uses.extend(read_use(group.stream()));
        }
        find_uses(group.stream(), uses);
    }
}

fn read_use(arguments: TokenStream) -> Option<(String, Names)> {
    let tokens: Vec<_> = arguments.into_iter().collect();
    let mut parts = tokens.split(|token| matches!(token, TokenTree::Punct(mark) if ",;".contains(mark.as_char())));
    let [TokenTree::Literal(id)] = parts.next()? else { return None };
    let names = parts.filter_map(|part| match part {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), TokenTree::Punct(mark), ..] if mark.as_char() == '=' => Some(name.to_string()),
        _ => None,
    });
    Some((id.to_string().trim_matches('"').to_owned(), names.collect()))
}

#[test]
fn every_use_names_a_message_and_passes_its_arguments() {
    let catalogue = catalogue();
    let faults: Vec<_> = (uses().into_iter())
        .filter(|(id, passed)| catalogue.get(id) != Some(passed))
        .map(|(id, passed)| format!("{id} is given {passed:?}, and the catalogue has {:?}", catalogue.get(&id)))
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_is_used() {
    let used: Names = uses().into_iter().map(|(id, _)| id).collect();
    let unused: Vec<_> = catalogue().into_keys().filter(|id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn every_catalogue_has_the_english_messages_with_the_same_arguments() {
    let mut faults = Vec::new();
    for path in fs::read_dir(env!("CARGO_MANIFEST_DIR")).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let name = path.file_name().unwrap().display();
            println!("Reading {name}");
            let found = differences(&fs::read_to_string(&path).unwrap(), oracle_words::ENGLISH);
            faults.extend(found.into_iter().map(|fault| format!("{name}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_translation_may_differ_only_in_its_words_and_plural_forms() {
    let choice = |id: &str, first: &str| format!("{id} = {{ $n ->\n [{first}] A\n *[other] B\n }}\n");
    let english = format!("a = A\nb = {{ $name }}\n{}{}", choice("c", "word"), choice("d", "one"));
    let translation = format!("b = {{ $nom }}\n{}{}e = E\n", choice("c", "mot"), choice("d", "few"));
    assert_eq!(
        differences(&translation, &english),
        ["a is missing", r#"b needs {"name"}"#, r#"c has only the cases {"word"}"#, "e is unused"]
    );
}
