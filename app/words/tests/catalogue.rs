//! Compares the English catalogue with every use of a message in the source.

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

/// Each message's id, with the arguments that its text names.
fn catalogue() -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse_runtime(oracle_words::ENGLISH).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        let name = |rest: &str| rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
        let names = text.split("{ $").skip(1).map(name).collect();
        assert!(messages.insert(id.clone(), names).is_none(), "{id} is in the catalogue twice");
    }
    messages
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
