//! Packs a value into the fragment of a link, which a browser never sends to the server.
//!
//! A fragment is a tag, a version, a dot and base64url of zlib of JSON: `g1.eNqrVg…`. The checksum of zlib tells a
//! link that was cut or mistyped from a whole one.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use oracle_words::{Message, Worded, msg};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The longest fragment, in characters. Browsers take more, but mail and chat programs cut longer links.
pub const MAX_FRAGMENT: usize = 8_000;
/// The most JSON that a fragment may unpack to, in bytes.
pub const MAX_UNPACKED: usize = 1 << 20;
/// The longest whole link that is offered as a QR code. A denser code scans badly from a wall.
pub const MAX_QR_LINK: usize = 1_000;

/// What a link holds. Raise `version` when older code could no longer read the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub tag: char,
    pub version: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LinkError {
    TooLong,
    Empty,
    OtherKind,
    Newer,
    Damaged,
}

impl Worded for LinkError {
    fn message(&self) -> Message {
        match self {
            Self::TooLong => msg!("link-too-long"),
            Self::Empty => msg!("link-empty"),
            Self::OtherKind => msg!("link-other-kind"),
            Self::Newer => msg!("link-newer"),
            Self::Damaged => msg!("link-damaged"),
        }
    }
}

/// The fragment for `value`, without the `#`.
pub fn encode(format: Format, value: &impl Serialize) -> Result<String, LinkError> {
    let json = serde_json::to_vec(value).map_err(|_| LinkError::Damaged)?;
    if json.len() > MAX_UNPACKED {
        return Err(LinkError::TooLong);
    }
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(&json).and_then(|()| packer.finish()).map_err(|_| LinkError::Damaged)?;
    let fragment = format!("{}{}.{}", format.tag, format.version, URL_SAFE_NO_PAD.encode(packed));
    if fragment.len() > MAX_FRAGMENT { Err(LinkError::TooLong) } else { Ok(fragment) }
}

/// Reads a fragment, with or without its `#`, of this version or an older one. Anyone can write a link, so the caller
/// checks the value as it would check a file.
pub fn decode<T: DeserializeOwned>(format: Format, fragment: &str) -> Result<T, LinkError> {
    let fragment = tidy(fragment);
    if fragment.is_empty() {
        return Err(LinkError::Empty);
    }
    if fragment.len() > MAX_FRAGMENT {
        return Err(LinkError::TooLong);
    }
    let (head, body) = fragment.split_once('.').ok_or(LinkError::Damaged)?;
    let mut head = head.chars();
    let tag = head.next();
    let version: u32 = head.as_str().parse().map_err(|_| LinkError::Damaged)?;
    if tag != Some(format.tag) {
        return Err(LinkError::OtherKind);
    }
    if version > format.version {
        return Err(LinkError::Newer);
    }

    let packed = URL_SAFE_NO_PAD.decode(body).map_err(|_| LinkError::Damaged)?;
    let mut json = Vec::new();
    let mut unpacker = ZlibDecoder::new(packed.as_slice()).take(MAX_UNPACKED as u64 + 1);
    unpacker.read_to_end(&mut json).map_err(|_| LinkError::Damaged)?;
    if json.len() > MAX_UNPACKED {
        return Err(LinkError::TooLong);
    }
    serde_json::from_slice(&json).map_err(|_| LinkError::Damaged)
}

/// Undoes what mail and chat do to a link: line breaks in it, and the end of the sentence stuck to it.
fn tidy(fragment: &str) -> String {
    let unwrapped: String =
        fragment.replace("%20", "").replace("%0D", "").replace("%0A", "").split_whitespace().collect();
    unwrapped.trim_start_matches('#').trim_end_matches(['.', ',', ';', '!', '?', ')', ']', '>']).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { tag: 't', version: 2 };

    fn read(fragment: &str) -> Result<Vec<String>, LinkError> {
        decode(FORMAT, fragment)
    }

    fn sample() -> (Vec<String>, String) {
        let value = vec!["Ma sœur traverse la forêt.".to_owned(), "river".to_owned()];
        let fragment = encode(FORMAT, &value).unwrap();
        (value, fragment)
    }

    #[test]
    fn a_value_comes_back_and_cannot_be_read_at_a_glance() {
        let (value, fragment) = sample();
        assert!(fragment.starts_with("t2.") && !fragment.contains("river"));
        assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c)));
        assert_eq!(read(&fragment), Ok(value));
    }

    #[test]
    fn a_link_survives_mail() {
        let (value, fragment) = sample();
        let (start, end) = fragment.split_at(20);
        for mailed in [format!("#{fragment}"), format!("{start}\r\n {end})."), format!("{start}%20{end}")] {
            assert_eq!(read(&mailed).as_ref(), Ok(&value), "{mailed}");
        }
    }

    #[test]
    fn a_cut_or_changed_link_is_never_misread() {
        let (value, fragment) = sample();
        for end in 1..fragment.len() {
            assert_eq!(read(&fragment[..end]), Err(LinkError::Damaged), "cut at {end}");
        }
        for at in 3..fragment.len() {
            let mut changed = fragment.clone();
            changed.replace_range(at..=at, if &fragment[at..=at] == "A" { "g" } else { "A" });
            // The padding before the checksum may change without harm.
            assert!([Err(LinkError::Damaged), Ok(value.clone())].contains(&read(&changed)), "changed at {at}");
        }
    }

    #[test]
    fn older_links_are_read_and_newer_or_foreign_ones_are_named() {
        let made = |tag, version| encode(Format { tag, version }, &["a"]).unwrap();
        assert_eq!(read(&made('t', 1)), Ok(vec!["a".to_owned()]));
        assert_eq!(read(&made('t', 3)), Err(LinkError::Newer));
        assert_eq!(read(&made('x', 1)), Err(LinkError::OtherKind));
        assert_eq!(read("#"), Err(LinkError::Empty));
    }

    #[test]
    fn sizes_are_bounded_both_ways() {
        let noise: Vec<u64> = (1..2_000u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15)).collect();
        assert_eq!(encode(FORMAT, &noise), Err(LinkError::TooLong));

        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        packer.write_all(&vec![b' '; 2 * MAX_UNPACKED]).unwrap();
        let small_but_huge_inside = format!("t2.{}", URL_SAFE_NO_PAD.encode(packer.finish().unwrap()));
        assert!(small_but_huge_inside.len() < MAX_FRAGMENT);
        assert_eq!(read(&small_but_huge_inside), Err(LinkError::TooLong));
    }
}
