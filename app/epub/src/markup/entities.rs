//! Expands the entities that a document declares for itself, with a bound that a parser's own expansion lacks.

use std::borrow::Cow;
use std::collections::BTreeMap;

use memchr::memmem;

const DECLARATION: &str = "<!ENTITY";
const LONGEST_NAME: usize = 64;
/// How many bytes of replacement text a document may get beyond its own length.
const GROWTH: usize = 4096;

fn are_declared(text: &str) -> bool {
    memmem::find(text.as_bytes(), DECLARATION.as_bytes()).is_some()
}

/// The document from after its declarations on, with references to them replaced. Replacements are not expanded again.
pub fn expand(text: &str) -> Cow<'_, str> {
    let prolog = text.get(..text.floor_char_boundary(1024)).unwrap_or(text);
    let end = |(at, _)| Some((text.get(..at)?, text.get(at + 1..)?.trim_start().strip_prefix('>')?));
    let Some((subset, body)) = are_declared(prolog).then(|| text.match_indices(']').find_map(end)).flatten() else {
        return text.into();
    };
    let declared: BTreeMap<_, _> = subset.split(DECLARATION).skip(1).take(4096).filter_map(declaration).collect();
    let mut room = body.len().min(1 << 20) + GROWTH;
    let mut pieces = body.split('&');
    let mut expanded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let reference = piece.split_once(';').filter(|(name, _)| name.len() <= LONGEST_NAME);
        match reference.and_then(|(name, rest)| Some((*declared.get(name)?, rest))) {
            Some((value, rest)) if value.len() <= room => {
                room -= value.len();
                expanded.extend([value, rest]);
            }
            _ => expanded.extend(["&", piece]),
        }
    }
    expanded.into()
}

fn declaration(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.trim_start().split_once(char::is_whitespace)?;
    let mut rest = rest.trim_start().chars();
    let quote = rest.next().filter(|quote| matches!(quote, '"' | '\''))?;
    Some((name, rest.as_str().split_once(quote)?.0))
}
