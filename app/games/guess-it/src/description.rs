//! Reduces an author's HTML to harmless formatting.
//!
//! The output is written afresh from tokens: known tags without attributes, checked links and escaped text. Nothing of
//! the input's markup is copied.
//!
//! `ammonia` was weighed for this. Only html5ever's tokenizer is in the page's WASM, and `ammonia` would add its tree
//! builder and a CSS parser. It also doesn't rename tags, cap their depth or give the plain text, so that code would
//! stay.

use std::cell::RefCell;

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts};

const MAX_DEPTH: usize = 32;

/// Balanced HTML that can neither run script nor load anything. It is empty if there is nothing to read.
pub fn harmless(html: &str) -> String {
    let output = rewrite(html);
    if output.text.trim().is_empty() { String::new() } else { output.html.trim().to_owned() }
}

/// The text alone, on one line.
pub fn plain(html: &str) -> String {
    rewrite(html).text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text as it is written in HTML, and in the fields of an H5P file.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#039;")
}

/// Decodes the escapes in plain text, once. All else stays, even what looks like a tag.
pub(super) fn unescape(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((c, rest)) => plain.extend([c].into_iter().chain(rest.chars())),
            None => plain.extend(['&'].into_iter().chain(part.chars())),
        }
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    let code = match name.strip_prefix('#') {
        Some(number) => match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        },
        None => html5ever::data::NAMED_ENTITIES.get(format!("{name};").as_str())?.0,
    };
    char::from_u32(code).filter(|&c| c != '\0')
}

fn rewrite(html: &str) -> Output {
    let input = BufferQueue::default();
    input.push_back(html.into());
    let tokenizer = Tokenizer::new(Sink::default(), TokenizerOpts::default());
    // The sink never pauses the tokenizer, so one call reads everything.
    let _ = tokenizer.feed(&input);
    tokenizer.end();
    let mut output = tokenizer.sink.0.take();
    output.close_down_to(0);
    output
}

#[derive(Default)]
struct Sink(RefCell<Output>);

#[derive(Default)]
struct Output {
    html: String,
    text: String,
    open: Vec<&'static str>,
    /// Inside an element whose text is not for reading, such as `script`.
    hidden: bool,
}

impl TokenSink for Sink {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut output = self.0.borrow_mut();
        match token {
            Token::CharacterTokens(text) if !output.hidden => {
                output.html.push_str(&escape(&text));
                output.text.push_str(&text);
            }
            Token::TagToken(tag) if matches!(&*tag.name, "script" | "style" | "iframe" | "title" | "noscript") => {
                output.hidden = tag.kind == TagKind::StartTag;
                if output.hidden {
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
            }
            Token::TagToken(tag) => output.tag(&tag),
            _ => {}
        }
        TokenSinkResult::Continue
    }
}

impl Output {
    fn tag(&mut self, tag: &Tag) {
        let Some(name) = allowed(&tag.name) else { return };
        if matches!(name, "p" | "br" | "hr" | "li" | "h2" | "h3" | "blockquote" | "pre") {
            self.text.push(' ');
        }
        match (tag.kind, name) {
            (TagKind::EndTag, _) => self.close(name),
            (_, "br" | "hr") => self.html.extend(["<", name, ">"]),
            _ if self.open.len() >= MAX_DEPTH => {}
            (_, "a") => {
                if let Some(address) = link(tag) {
                    self.close("a");
                    self.html.extend([
                        "<a href=\"",
                        &escape(address),
                        "\" target=\"_blank\" rel=\"noopener noreferrer\">",
                    ]);
                    self.open.push(name);
                }
            }
            _ => {
                // A browser ends these by itself, and would then misread our end tags.
                if matches!(name, "p" | "ul" | "ol" | "h2" | "h3" | "blockquote" | "pre") {
                    self.close("p");
                } else if name == "li" && self.open.last() == Some(&"li") {
                    self.close("li");
                }
                self.html.extend(["<", name, ">"]);
                self.open.push(name);
            }
        }
    }

    fn close(&mut self, name: &str) {
        if let Some(depth) = self.open.iter().rposition(|&open| open == name) {
            self.close_down_to(depth);
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        for name in self.open.drain(depth..).rev() {
            self.html.extend(["</", name, ">"]);
        }
    }
}

/// The tag that we write for one of the author's. Headings go below the page's own.
fn allowed(name: &str) -> Option<&'static str> {
    const KEPT: [&str; 17] = [
        "a",
        "blockquote",
        "br",
        "code",
        "del",
        "em",
        "hr",
        "li",
        "mark",
        "ol",
        "p",
        "pre",
        "strong",
        "sub",
        "sup",
        "u",
        "ul",
    ];
    match name {
        "b" => Some("strong"),
        "i" => Some("em"),
        "s" | "strike" => Some("del"),
        "div" | "tr" => Some("p"),
        "h1" | "h2" => Some("h2"),
        "h3" | "h4" | "h5" | "h6" => Some("h3"),
        _ => KEPT.into_iter().find(|&kept| kept == name),
    }
}

fn link(tag: &Tag) -> Option<&str> {
    let address = tag.attrs.iter().find(|attribute| &*attribute.name.local == "href")?.value.trim();
    let scheme = address.split_once(':')?.0;
    ["http", "https", "mailto"].iter().any(|allowed| scheme.eq_ignore_ascii_case(allowed)).then_some(address)
}
