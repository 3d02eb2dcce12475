//! Writes rules out with no nesting, which Safari reads in full only from 17.2, and with their fallbacks.

use cssparser::Token;

use super::{
    fallbacks,
    syntax::{MAX_DEPTH, pieces, split, text},
};

/// The at-rules that hold ordinary rules.
const GROUPS: [&str; 5] = ["@media", "@supports", "@container", "@layer", "@starting-style"];

/// `css` as if it were nested in a rule for `scope`.
pub fn flat(css: &str, scope: Option<&str>) -> String {
    block(css, scope, 0)
}

fn block(css: &str, selector: Option<&str>, depth: usize) -> String {
    let (mut out, mut declarations) = (String::new(), Vec::new());
    let pieces = pieces(css);
    for item in pieces.split_inclusive(|piece| matches!(piece.token, Token::Semicolon | Token::CurlyBracketBlock)) {
        match item.split_last() {
            Some((last, head)) if last.token == Token::CurlyBracketBlock => {
                out += &rule(selector, &std::mem::take(&mut declarations));
                out += &nested(&text(head), last.inside.unwrap_or_default(), selector, depth + 1);
            }
            Some((last, head)) if last.token == Token::Semicolon => declarations.push(text(head)),
            _ => declarations.push(text(item)),
        }
        declarations.pop_if(|declaration| declaration.is_empty());
    }
    out + &rule(selector, &declarations)
}

fn nested(head: &str, body: &str, parent: Option<&str>, depth: usize) -> String {
    let is_group = GROUPS.iter().any(|name| head.starts_with(name));
    // A custom property's value may be in braces too.
    if depth > MAX_DEPTH || (head.starts_with(['@', '-']) && !is_group) {
        format!("{head}{{{body}}}\n")
    } else if is_group {
        format!("{head}{{{}}}\n", block(body, parent, depth))
    } else {
        block(body, Some(&parent.map_or_else(|| head.to_owned(), |parent| within(parent, head))), depth)
    }
}

fn within(parent: &str, selectors: &str) -> String {
    let is_one_step = !pieces(parent).iter().any(|it| matches!(it.token, Token::Comma | Token::WhiteSpace(_)));
    let parent = if is_one_step && parent.starts_with(':') { parent.to_owned() } else { format!(":is({parent})") };
    let place = |selector: String| {
        // Only an attribute's value can hold an ampersand that doesn't stand for the parent.
        let parts = pieces(&selector).into_iter().map(|piece| match piece.token {
            Token::SquareBracketBlock => piece.text.to_owned(),
            _ => piece.text.replace('&', &parent),
        });
        Some(parts.collect()).filter(|placed| *placed != selector).unwrap_or_else(|| format!("{parent} {selector}"))
    };
    split(selectors, |token| *token == Token::Comma).into_iter().map(place).collect::<Vec<_>>().join(",")
}

/// Writes one CSS rule. With no selector, the declarations are statements such as `@import`.
fn rule(selector: Option<&str>, declarations: &[String]) -> String {
    let Some(selector) = selector.filter(|_| !declarations.is_empty()) else {
        return declarations.iter().map(|statement| format!("{statement};\n")).collect();
    };
    let (mut new, mut old, mut needs) = (String::new(), String::new(), Vec::new());
    for declaration in declarations {
        let declaration = fallbacks::with_prefix(declaration);
        new += &format!("{declaration};");
        old += &format!("{};", fallbacks::older(declaration, &mut needs));
    }
    // Straight after the rule, so that the two have the same place in the cascade.
    let fallback = match needs.join(" and ") {
        needs if needs.is_empty() => needs,
        needs => format!("@supports not ({needs}){{{selector}{{{old}}}}}\n"),
    };
    format!("{selector}{{{new}}}\n{fallback}")
}
