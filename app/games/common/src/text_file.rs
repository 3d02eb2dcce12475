//! Reads a text file however an editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark. Every line ends in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    // A byte order mark overrules the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    // Some editors put a new mark before the old one.
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Text has no zero bytes of its own, but each space, digit and bracket has one in UTF-16.
    let zeros_from = |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if even.abs_diff(odd) > bytes.len() / 32 {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }

    // Windows-1252 is hardly ever valid UTF-8 by chance, so a stray byte among good accents is only damage.
    let (mut accented, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        accented += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    if invalid > accented { WINDOWS_1252 } else { UTF_8 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn unicode_reads_the_same_with_and_without_a_mark() {
        for text in ["{\"name\": \"Övningar 😀\"}\n", "Задачи по физике\t12\n", "a", ""] {
            for marked in [text.to_owned(), format!("\u{feff}{text}"), format!("\u{feff}\u{feff}{text}")] {
                assert_eq!(decode(marked.as_bytes()), text);
                assert_eq!(decode(&utf16(&marked, u16::to_le_bytes)), text);
                assert_eq!(decode(&utf16(&marked, u16::to_be_bytes)), text);
            }
        }
    }

    #[test]
    fn what_is_not_unicode_is_windows_1252() {
        assert_eq!(decode(b"\xc5ska \x96 l\x92\xe9cole"), "Åska – l’école");
    }

    #[test]
    fn a_stray_byte_does_not_garble_the_rest() {
        assert_eq!(decode(b"\xc3\x85ska och v\xc3\xa4der\xff"), "Åska och väder\u{fffd}");
    }

    #[test]
    fn all_line_ends_become_line_feeds() {
        assert_eq!(decode(b"a\r\nb\rc\n\r\nd"), "a\nb\nc\n\nd");
    }
}
