//! Well-formed documents, through `roxmltree`.

use memchr::{memchr2_iter, memmem};
use roxmltree::{Document, ParsingOptions};

use super::{Element, Visitor, entities, too_deep};
use crate::{ReadError, limits};

/// `None` if the document is not well-formed, or is better streamed.
pub fn parse(text: &str) -> Option<Document<'_>> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    is_cheap_as_a_tree(text).then(|| Document::parse_with_options(text, options).ok()).flatten()
}

/// A tree takes memory for each tag and attribute, and time by the square of a tag's attributes and namespaces.
fn is_cheap_as_a_tree(text: &str) -> bool {
    const BYTES: usize = 4 << 20;
    const TAGS_AND_ATTRIBUTES: usize = 200_000;
    const ATTRIBUTES_IN_A_TAG: usize = 200;
    const NAMESPACES: usize = 32;

    let bytes = text.as_bytes();
    if bytes.len() > BYTES || entities::are_declared(text) || memmem::find_iter(bytes, b"xmlns:").count() > NAMESPACES {
        return false;
    }
    let mut attributes = 0;
    memchr2_iter(b'<', b'=', bytes).enumerate().all(|(seen, at)| {
        attributes = if bytes.get(at) == Some(&b'<') { 0 } else { attributes + 1 };
        seen < TAGS_AND_ATTRIBUTES && attributes <= ATTRIBUTES_IN_A_TAG
    })
}

pub fn walk(document: &Document, visitor: &mut dyn Visitor) -> Result<(), ReadError> {
    let mut attributes = Vec::new();
    let mut name = String::new();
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
            node.tag_name().name().clone_into(&mut name);
            name.make_ascii_lowercase();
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
