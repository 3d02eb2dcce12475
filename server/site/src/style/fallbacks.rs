//! Writes fallbacks for the CSS declarations that some of the supported browsers would ignore.

use cssparser::Token;

use super::syntax::{MAX_DEPTH, pieces, split, text};

type Respell = fn(name: &str, value: &str) -> Option<String>;

/// What a browser must support to do without each spelling.
const FALLBACKS: [(&str, Respell); 3] = [
    ("(color: light-dark(red, red))", light_dark),
    ("(content: \"a\" / \"\")", content_with_alt_text),
    ("(text-decoration: underline 1px)", text_decoration),
];

const PREFIXED: [&str; 4] = ["user-select", "backdrop-filter", "mask-image", "hyphens"];

pub fn with_prefix(declaration: &str) -> String {
    match declaration.split_once(':') {
        Some((name, _)) if PREFIXED.contains(&name) => format!("-webkit-{declaration};{declaration}"),
        _ => declaration.to_owned(),
    }
}

/// The declaration as older browsers read it. What they lack for the original is added to `needs`.
pub fn older(mut declaration: String, needs: &mut Vec<&'static str>) -> String {
    for (need, respell) in FALLBACKS {
        if let Some(respelt) = declaration.split_once(':').and_then(|(name, value)| respell(name.trim(), value.trim()))
        {
            declaration = respelt;
            if !needs.contains(&need) {
                needs.push(need);
            }
        }
    }
    declaration
}

pub fn has_light_dark(css: &str) -> bool {
    css.to_ascii_lowercase().contains("light-dark(")
}

fn light_dark(name: &str, value: &str) -> Option<String> {
    let switched = has_light_dark(value).then(|| switched(value, 0))?;
    (switched != value).then(|| format!("{name}: {switched}"))
}

/// `base.css` leaves one of the two variables unset, so that it gives its colour, and makes the other blank.
fn switched(value: &str, depth: usize) -> String {
    let parts = pieces(value).into_iter().map(|piece| match (&piece.token, piece.inside) {
        (Token::Function(name), Some(inside)) if depth < MAX_DEPTH => {
            let inside = switched(inside, depth + 1);
            match split(&inside, |token| *token == Token::Comma).as_slice() {
                [light, dark] if name.eq_ignore_ascii_case("light-dark") => {
                    format!("var(--if-light, {light}) var(--if-dark, {dark})")
                }
                _ => format!("{name}({inside})"),
            }
        }
        _ => piece.text.to_owned(),
    });
    parts.collect()
}

fn content_with_alt_text(name: &str, value: &str) -> Option<String> {
    let pieces = (name == "content").then(|| pieces(value))?;
    let slash = pieces.iter().position(|piece| piece.token == Token::Delim('/'))?;
    Some(format!("content: {}", text(pieces.get(..slash)?)))
}

fn text_decoration(name: &str, value: &str) -> Option<String> {
    let parts = (name == "text-decoration").then(|| split(value, |token| matches!(token, Token::WhiteSpace(_))))?;
    let longhand = |part: &String| {
        let property = match part.as_str() {
            "none" | "underline" | "overline" | "line-through" => "line",
            "solid" | "double" | "dotted" | "dashed" | "wavy" => "style",
            _ if part.starts_with(|c: char| c.is_ascii_digit() || c == '.') => "thickness",
            _ => "color",
        };
        format!("text-decoration-{property}: {part}")
    };
    (parts.len() > 1 && !value.contains('!')).then(|| parts.iter().map(longhand).collect::<Vec<_>>().join(";"))
}
