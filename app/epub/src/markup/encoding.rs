//! Turns a document's bytes into text, as its byte order mark or its declaration says.

use std::borrow::Cow;

use memchr::memmem;
use simdutf8::basic::from_utf8;

use crate::{Limit, Refusal, limits};

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    check_growth(bytes)?;
    Ok(decode_within_limits(bytes))
}

/// For a format that names its encoding outside the markup. `None` names UTF-8, or nothing that is known.
pub fn to_utf8<'a>(label: Option<&str>, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>, Refusal> {
    let Some(label) = label.filter(|_| from_utf8(bytes).is_err()) else { return Ok(bytes.into()) };
    check_growth(bytes)?;
    Ok(decode_as(label, bytes).map_or(bytes.into(), |text| text.into_bytes().into()))
}

fn check_growth(bytes: &[u8]) -> Result<(), Refusal> {
    // A byte above ASCII may decode to three.
    let may_outgrow = |bytes: &[u8]| {
        bytes.iter().map(|byte| if byte.is_ascii() { 1 } else { 3 }).sum::<u64>() > limits::DOCUMENT_BYTES
    };
    if bytes.len() as u64 > limits::DOCUMENT_BYTES / 3 && from_utf8(bytes).is_err() && may_outgrow(bytes) {
        return Err(Refusal::TooLarge(Limit::Document));
    }
    Ok(())
}

fn decode_within_limits(bytes: &[u8]) -> Cow<'_, str> {
    let (label, bytes) = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => return utf8(rest),
        [0xFF, 0xFE, rest @ ..] => ("utf-16le", rest),
        [0xFE, 0xFF, rest @ ..] => ("utf-16be", rest),
        [1..=0x7F, 0, ..] => ("utf-16le", bytes),
        [0, 1..=0x7F, ..] => ("utf-16be", bytes),
        _ => match from_utf8(bytes).map_err(|_| declared_legacy_encoding(bytes)) {
            // Text in a legacy encoding is next to never valid UTF-8, whereas stale declarations are common.
            Ok(text) => return text.into(),
            Err(Some(label)) => (label, bytes),
            Err(None) if is_mostly_utf8(bytes) => return utf8(bytes),
            Err(None) => ("windows-1252", bytes),
        },
    };
    decode_as(label, bytes).or_else(|| decode_as("windows-1252", bytes)).map_or_else(|| utf8(bytes), Cow::Owned)
}

fn utf8(bytes: &[u8]) -> Cow<'_, str> {
    from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// The encoding that the XML declaration or a `<meta>` names. A claim of UTF-16 that can be read as ASCII is false.
fn declared_legacy_encoding(bytes: &[u8]) -> Option<&str> {
    let head = bytes.get(..1024).unwrap_or(bytes);
    let lower = head.to_ascii_lowercase();
    ["encoding", "charset"].iter().find_map(|key| {
        let rest = head.get(memmem::find(&lower, key.as_bytes())? + key.len()..)?.trim_ascii_start();
        let mut words = rest.strip_prefix(b"=")?.split(|byte| !(byte.is_ascii_alphanumeric() || b"-_".contains(byte)));
        let label = words.find(|word| !word.is_empty())?;
        from_utf8(label).ok().filter(|label| !label.to_ascii_lowercase().starts_with("utf"))
    })
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0_usize, 0_usize);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|byte| *byte >= 0xC0).count();
        bad += chunk.invalid().len();
    }
    good >= bad
}

#[cfg(not(target_arch = "wasm32"))]
fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
    Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
}

/// Browsers implement the same Encoding Standard as `encoding_rs`, which keeps its tables out of the WASM.
#[cfg(target_arch = "wasm32")]
fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    web_sys::TextDecoder::new_with_label(label).ok()?.decode_with_u8_array(bytes).ok()
}
