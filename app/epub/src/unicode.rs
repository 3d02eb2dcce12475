//! Unicode's normal forms. Browsers have them built in, which keeps their tables out of the WASM.

use std::borrow::Cow;

pub use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy)]
enum Form {
    Nfc,
    Nfd,
    Nfkc,
    Nfkd,
}

/// With letters and their accents joined.
pub fn nfc(text: &str) -> Cow<'_, str> {
    normalize(text, Form::Nfc)
}

/// With letters and their accents apart.
pub fn nfd(text: &str) -> Cow<'_, str> {
    normalize(text, Form::Nfd)
}

/// Like [`nfc`], with ligatures, wide letters and the like made plain.
pub fn nfkc(text: &str) -> Cow<'_, str> {
    normalize(text, Form::Nfkc)
}

/// Like [`nfd`], with ligatures, wide letters and the like made plain.
pub fn nfkd(text: &str) -> Cow<'_, str> {
    normalize(text, Form::Nfkd)
}

fn normalize(text: &str, form: Form) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { convert(text, form).into() }
}

#[cfg(not(target_arch = "wasm32"))]
fn convert(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Nfc => text.nfc().collect(),
        Form::Nfd => text.nfd().collect(),
        Form::Nfkc => text.nfkc().collect(),
        Form::Nfkd => text.nfkd().collect(),
    }
}

#[cfg(target_arch = "wasm32")]
fn convert(text: &str, form: Form) -> String {
    let name = match form {
        Form::Nfc => "NFC",
        Form::Nfd => "NFD",
        Form::Nfkc => "NFKC",
        Form::Nfkd => "NFKD",
    };
    web_sys::js_sys::JsString::from(text).normalize(name).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_treats_accents_and_ligatures_in_its_own_way() {
        let text = "\u{FB01}\u{E9}e\u{301}";
        assert_eq!(nfc(text), "\u{FB01}\u{E9}\u{E9}");
        assert_eq!(nfd(text), "\u{FB01}e\u{301}e\u{301}");
        assert_eq!(nfkc(text), "fi\u{E9}\u{E9}");
        assert_eq!(nfkd(text), "fie\u{301}e\u{301}");
    }
}
