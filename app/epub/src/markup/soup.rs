//! Documents that are not well-formed, or are very large, through `html5ever`'s tokenizer.
//!
//! Its tree builder is left out: it is quadratic in depth, and lets XHTML's `<title/>` swallow the page. The few rules
//! for implied end tags that matter to paragraphs are here instead.

use std::cell::RefCell;
use std::collections::BTreeMap;

use html5ever::LocalName;
use html5ever::tendril::StrTendril;
use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts};

use super::{Element, Visitor, too_deep};
use crate::{Refusal, limits};

/// The tokenizer takes time by the square of a tag's attributes, so a tag that outlasts a whole chunk is skipped.
const CHUNK: usize = 2048;

pub fn walk(text: &str, visitor: &mut dyn Visitor) -> Result<(), Refusal> {
    let balancer = Balancer { visitor, open: Vec::new(), counts: BTreeMap::new(), deepest: 0, progressed: false };
    let balancer = RefCell::new(balancer);
    let start = || Tokenizer::new(Sink(&balancer), TokenizerOpts { discard_bom: false, ..TokenizerOpts::default() });
    let (mut tokenizer, mut queue) = (start(), BufferQueue::default());
    let mut rest = text;
    while !rest.is_empty() {
        let (chunk, after) = rest.split_at(rest.floor_char_boundary(CHUNK));
        queue.push_back(StrTendril::from_slice(chunk));
        let _ = tokenizer.feed(&queue);
        rest = after;

        let mut balancer = balancer.borrow_mut();
        if balancer.deepest > limits::NESTING {
            return Err(too_deep());
        }
        balancer.visitor.check_limits()?;
        if !std::mem::take(&mut balancer.progressed) && !rest.is_empty() {
            rest = skip_long_token(text, text.len() - rest.len(), balancer.visitor);
            (tokenizer, queue) = (start(), BufferQueue::default());
        }
    }
    tokenizer.end();
    let mut balancer = balancer.borrow_mut();
    while balancer.close_innermost().is_some() {}
    Ok(())
}

/// The text after the comment, CDATA section or tag that began within the two chunks before `position`.
fn skip_long_token<'a>(text: &'a str, position: usize, visitor: &mut dyn Visitor) -> &'a str {
    let from = text.floor_char_boundary(position.saturating_sub(2 * CHUNK));
    let recent = text.get(from..position).unwrap_or_default();
    let inside = |opener: &str, closer: &str| {
        let start = recent.rfind(opener).filter(|start| Some(*start) > recent.rfind(closer))?;
        let rest = text.get(from + start + opener.len()..)?;
        Some(rest.split_once(closer).unwrap_or((rest, "")))
    };
    if let Some((_, rest)) = inside("<!--", "-->") {
        rest
    } else if let Some((data, rest)) = inside("<![CDATA[", "]]>") {
        visitor.text(data);
        rest
    } else {
        text.get(position..).and_then(|rest| rest.split_once('>')).map_or("", |(_, rest)| rest)
    }
}

struct Sink<'a, 'v>(&'a RefCell<Balancer<'v>>);

impl TokenSink for Sink<'_, '_> {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut balancer = self.0.borrow_mut();
        balancer.progressed |= !matches!(token, Token::ParseError(_));
        match token {
            Token::CharacterTokens(text) => balancer.visitor.text(&text),
            Token::TagToken(tag) if tag.kind == TagKind::EndTag => balancer.end_tag(&tag.name),
            Token::TagToken(tag) => {
                balancer.start_tag(&tag);
                if !tag.self_closing && matches!(&*tag.name, "script" | "style") {
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
            }
            _ => {}
        }
        TokenSinkResult::Continue
    }

    /// Makes CDATA sections text, as they are in XML.
    fn adjusted_current_node_present_but_not_in_html_namespace(&self) -> bool {
        true
    }
}

struct Balancer<'v> {
    visitor: &'v mut dyn Visitor,
    open: Vec<LocalName>,
    /// How often each name is in `open`, so that a stray end tag costs no search.
    counts: BTreeMap<LocalName, usize>,
    deepest: usize,
    /// A token has come since this was last reset.
    progressed: bool,
}

impl Balancer<'_> {
    fn start_tag(&mut self, tag: &Tag) {
        let name = without_prefix(&tag.name);
        self.close_implied(name);
        let attributes: Vec<_> = tag.attrs.iter().map(|it| (without_prefix(&it.name.local), &*it.value)).collect();
        self.visitor.open(&Element { name, attributes: &attributes });
        if tag.self_closing || is_void(name, &attributes) {
            self.visitor.close();
        } else {
            *self.counts.entry(tag.name.clone()).or_default() += 1;
            self.open.push(tag.name.clone());
            self.deepest = self.deepest.max(self.open.len());
        }
    }

    fn end_tag(&mut self, name: &LocalName) {
        if self.counts.contains_key(name) {
            while self.close_innermost().is_some_and(|closed| closed != *name) {}
        }
    }

    /// Closes what HTML lets a writer leave open before `name`.
    fn close_implied(&mut self, name: &str) {
        let ended: &[&str] = match name {
            "body" => &["head", "title"],
            "li" => &["li", "p"],
            "dd" | "dt" => &["dd", "dt", "p"],
            "td" | "th" => &["td", "th", "p"],
            "tr" => &["tr", "td", "th", "p"],
            "rb" | "rp" | "rt" => &["rb", "rp", "rt"],
            "a" => &["a"],
            "p" | "div" | "blockquote" | "section" | "hr" | "table" | "ol" | "ul" | "pre" | "h1" | "h2" | "h3"
            | "h4" | "h5" | "h6" => &["p", "head"],
            _ => return,
        };
        const SEARCHED: usize = 16;
        let nearby = self.open.iter().rev().take(SEARCHED).take_while(|it| ended.contains(&&***it) || is_phrase(it));
        let count = nearby.enumerate().filter(|(_, it)| ended.contains(&&***it)).last().map_or(0, |(at, _)| at + 1);
        for _ in 0..count {
            self.close_innermost();
        }
    }

    fn close_innermost(&mut self) -> Option<LocalName> {
        let name = self.open.pop()?;
        match self.counts.get_mut(&name) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(self.counts.remove(&name)),
        }
        self.visitor.close();
        Some(name)
    }
}

fn without_prefix(name: &str) -> &str {
    name.rsplit_once(':').map_or(name, |(_, local)| local)
}

fn is_phrase(name: &str) -> bool {
    matches!(name, "a" | "b" | "big" | "em" | "font" | "i" | "small" | "span" | "strong" | "sup" | "u")
}

fn is_void(name: &str, attributes: &[(&str, &str)]) -> bool {
    match name {
        // A package's `<meta property>` holds text.
        "meta" => !attributes.iter().any(|(key, _)| *key == "property"),
        _ => matches!(name, "area" | "base" | "br" | "col" | "embed" | "hr" | "img" | "input" | "link" | "wbr"),
    }
}
