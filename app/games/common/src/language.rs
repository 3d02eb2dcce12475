//! The language that a book or a set says it is in, in the form that a browser understands.

/// Room for a language, a script and a region, as in `yue-Hant-419`.
const LONGEST: usize = 13;

/// Browsers know a language only by its two-letter code, if it has one. Calibre and older tools write these others.
const OTHER_CODES: &str = "ara:ar bul:bg cat:ca ces:cs chi:zh cze:cs dan:da deu:de dut:nl ell:el eng:en fas:fa fin:fi \
                           fra:fr fre:fr ger:de gre:el heb:he hin:hi hun:hu ita:it iw:he jpn:ja kor:ko lat:la nld:nl \
                           nob:nb nor:no per:fa pol:pl por:pt ron:ro rum:ro rus:ru spa:es swe:sv tur:tr ukr:uk urd:ur \
                           yid:yi zho:zh";

const RIGHT_TO_LEFT: &str = "ar ckb dv fa he ps sd syr ug ur yi";

/// A language tag such as `fr-CA`, padded with zeros so that it can be copied. The default is an unknown language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextLanguage([u8; LONGEST]);

impl TextLanguage {
    /// `declared` is what a file says, which may be anything.
    pub fn of(declared: Option<&str>) -> Self {
        let mut subtags = declared.unwrap_or_default().trim().split(['-', '_']);
        let code = subtags.next().unwrap_or_default().to_ascii_lowercase();
        if !matches!(code.len(), 2 | 3) || !code.bytes().all(|byte| byte.is_ascii_alphabetic()) || code == "und" {
            return Self::default();
        }
        let short = OTHER_CODES.split(' ').find_map(|pair| pair.strip_prefix(code.as_str())?.strip_prefix(':'));
        let mut tag = short.unwrap_or(&code).to_owned();
        let is_subtag = |it: &&str| matches!(it.len(), 2..=4) && it.bytes().all(|byte| byte.is_ascii_alphanumeric());
        for subtag in subtags.take(2).take_while(is_subtag) {
            tag.push('-');
            tag.push_str(subtag);
        }
        let mut bytes = [0; LONGEST];
        bytes.iter_mut().zip(tag.bytes()).for_each(|(slot, byte)| *slot = byte);
        Self(bytes)
    }

    /// For the `lang` attribute.
    pub fn tag(self) -> Option<String> {
        let tag: String = self.0.into_iter().take_while(|&byte| byte != 0).map(char::from).collect();
        (!tag.is_empty()).then_some(tag)
    }

    pub fn is_right_to_left(self) -> bool {
        let tag = self.tag().unwrap_or_default();
        let mut subtags = tag.split('-');
        match (subtags.next(), subtags.next()) {
            (_, Some(script)) if script.len() == 4 => {
                script.eq_ignore_ascii_case("Arab") || script.eq_ignore_ascii_case("Hebr")
            }
            (code, _) => RIGHT_TO_LEFT.split(' ').any(|known| Some(known) == code),
        }
    }

    /// For the `dir` attribute. It is never `ltr`, because many a Hebrew or Arabic book claims to be in English.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "auto" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tag(declared: &str) -> Option<String> {
        TextLanguage::of(Some(declared)).tag()
    }

    #[test]
    fn what_files_declare_becomes_a_tag_that_browsers_know() {
        let tags = [" FR ", "fre", "pt_BR", "iw-IL", "yue-Hant-419", "ca-ES-valencia"].map(|it| tag(it).unwrap());
        assert_eq!(tags, ["fr", "fr", "pt-BR", "he-IL", "yue-Hant-419", "ca-ES"]);
    }

    #[test]
    fn what_is_no_tag_is_an_unknown_language() {
        assert!(["", "und", "English", "é", "e\"", "-fr"].iter().all(|declared| tag(declared).is_none()));
    }

    #[test]
    fn a_language_or_its_script_reads_from_the_right() {
        let direction = |declared| TextLanguage::of(Some(declared)).direction();
        assert_eq!(["he", "ara", "fa-IR", "az-Arab"].map(direction), ["rtl"; 4]);
        assert_eq!(["en", "", "arn", "ug-Latn"].map(direction), ["auto"; 4]);
    }
}
