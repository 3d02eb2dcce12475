//! Well-formed documents, through `roxmltree`.

use std::borrow::Cow;

use memchr::{memchr, memchr2_iter};
use roxmltree::Document;

use super::{Element, Visitor, too_deep};
use crate::{Refusal, limits, text};

/// `None` if the document is not well-formed, or is better streamed.
pub fn parse(text: &str) -> Option<Document<'_>> {
    let text = after_doctype(text);
    is_cheap_as_a_tree(text.as_bytes()).then(|| Document::parse(text).ok()).flatten()
}

/// The parser is never shown a DTD, so it expands no entities.
fn after_doctype(text: &str) -> &str {
    let start = text.match_indices('<').take(3).find_map(|(at, _)| text.get(at..)?.strip_prefix("<!DOCTYPE"));
    start.and_then(|doctype| doctype.split_once('>')).map_or(text, |(_, rest)| rest)
}

/// A tree takes memory for each tag and attribute, and time by the square of a tag's attributes and namespaces.
fn is_cheap_as_a_tree(bytes: &[u8]) -> bool {
    const BYTES: usize = 4 << 20;
    const NODES: usize = 200_000;
    const ATTRIBUTES_IN_A_TAG: usize = 100;
    const NAMESPACES: usize = 32;

    if bytes.len() > BYTES || bytes.len() > NODES && text::count_byte(bytes, b'<') > NODES {
        return false;
    }
    let (mut attributes, mut namespaces, mut checked) = (0, 0, 0);
    memchr2_iter(b'=', b':', bytes).all(|at| {
        let before = bytes.get(..at).unwrap_or_default();
        if bytes.get(at) == Some(&b':') {
            namespaces += usize::from(before.ends_with(b"xmlns"));
            return namespaces <= NAMESPACES;
        }
        attributes += 1;
        if attributes % ATTRIBUTES_IN_A_TAG != 0 {
            return true;
        }
        let since_last_check = before.get(std::mem::replace(&mut checked, at)..).unwrap_or_default();
        attributes < NODES && memchr(b'<', since_last_check).is_some()
    })
}

pub fn walk(document: &Document, visitor: &mut dyn Visitor) -> Result<(), Refusal> {
    let mut attributes = Vec::new();
    let mut depth = 0;
    let mut node = document.root_element();
    loop {
        if node.is_element() {
            depth += 1;
            if depth > limits::NESTING {
                return Err(too_deep());
            }
            attributes.clear();
            attributes.extend(node.attributes().map(|attribute| (attribute.name(), attribute.value())));
            let mut name = Cow::Borrowed(node.tag_name().name());
            if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
                name.to_mut().make_ascii_lowercase();
            }
            visitor.open(&Element { name: &name, attributes: &attributes });
            if let Some(child) = node.first_child() {
                node = child;
                continue;
            }
        } else if node.is_text() {
            visitor.text(node.text().unwrap_or_default());
        }
        node = loop {
            if node.is_element() {
                visitor.close();
                depth -= 1;
            }
            match (node.next_sibling(), node.parent()) {
                _ if depth == 0 => return Ok(()),
                (Some(sibling), _) => break sibling,
                (None, Some(parent)) => node = parent,
                (None, None) => return Ok(()),
            }
        };
    }
}
