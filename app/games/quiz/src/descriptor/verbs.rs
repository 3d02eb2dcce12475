//! The expressive speech verbs and their forms.

use std::sync::LazyLock;

/// Verbs that, beside a quotation, can only tell how it was said. An entry is a regular verb's base form, or
/// `base/past/others…`.
const SPEECH: &str = "
    admonish announce assert avow babble bark bawl beg/begged/begging bellow beseech/besought/beseeched
    blab/blabbed/blabbing bleat blubber blurt bluster boast boom brag/bragged/bragging bray cajole call
    carol/carolled/caroled/carolling caution challenge chant chatter chide chime chirp chirrup chorus coax command
    complain coo counter croak croon crow cry declaim declare demand drawl drone echo entreat exclaim expostulate
    exult fume gabble gibe gloat goad grate gripe grouch grouse growl grumble gush hiss holler implore insinuate
    insist interject interpose interrupt intone jabber jeer jest joke lament lie/lied/lying lisp
    marvel/marvelled/marveled/marvelling/marveling mock mouth mumble murmur muse mutter nag/nagged/nagging order pipe
    plead/pleaded/pled prattle proclaim prompt protest purr quaver quip/quipped/quipping rage rant rasp rave rebuke
    remonstrate reproach reprove retort roar rumble scoff scold scream screech shout shriek shrill
    slur/slurred/slurring snap/snapped/snapping snarl sneer snivel/snivelled/sniveled/snivelling/sniveling
    spit/spat/spitting splutter sputter squawk squeak squeal stammer stutter suggest taunt tease threaten thunder
    trill trumpet twitter urge venture vow wail warble warn wheedle whimper whine whisper whoop yap/yapped/yapping
    yell yelp yowl";

/// Verbs that are as often a deed of their own: `“Really?” Mara laughed.` may be two sentences.
const SPEECH_OR_DEED: &str = "
    admit/admitted/admitting advise agree apologise apologize argue breathe cackle cheer choke chortle chuckle comfort
    concede confess confide console correct cough explain explode falter fret/fretted/fretting fuss gasp giggle groan
    grunt guffaw gulp gurgle hint hoot howl huff hum/hummed/humming laugh moan mourn object pant persist pout promise
    puff reason recite relent sigh simper sing/sang/sung snicker sniff sniffle snigger snort sob/sobbed/sobbing soothe
    storm sulk swear/swore/sworn titter volunteer weep/wept wheeze whistle yawn";

/// No form is longer, so a longer word needs no look-up.
const LONGEST_FORM: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Inflection {
    Base,
    ThirdPerson,
    Past,
    Participle,
}

#[derive(Debug)]
pub(super) struct Form {
    spelling: String,
    pub base: &'static str,
    pub inflection: Inflection,
    pub may_be_deed: bool,
}

/// Sorted by spelling.
static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| {
    let mut forms = Vec::new();
    for (entries, may_be_deed) in [(SPEECH, false), (SPEECH_OR_DEED, true)] {
        for entry in entries.split_whitespace() {
            let (base, irregular) = entry.split_once('/').unwrap_or((entry, ""));
            let form = |(spelling, inflection)| Form { spelling, base, inflection, may_be_deed };
            forms.extend(inflect(base, irregular).into_iter().map(form));
        }
    }
    forms.sort_unstable_by(|a, b| a.spelling.cmp(&b.spelling));
    forms
});

fn inflect(base: &str, irregular: &str) -> Vec<(String, Inflection)> {
    let before_y = base.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    let before_e = base.strip_suffix('e').unwrap_or(base);
    let third_person = match before_y {
        Some(stem) => [stem, "ies"].concat(),
        None if ["s", "sh", "ch", "ho"].iter().any(|end| base.ends_with(end)) => [base, "es"].concat(),
        None => [base, "s"].concat(),
    };
    let mut forms = vec![(base.to_owned(), Inflection::Base), (third_person, Inflection::ThirdPerson)];
    if irregular.is_empty() {
        let past = before_y.map_or_else(|| [before_e, "ed"].concat(), |stem| [stem, "ied"].concat());
        forms.push((past, Inflection::Past));
    }
    for (index, form) in irregular.split_terminator('/').enumerate() {
        let is_past = index == 0 || form.ends_with("ed");
        forms.push((form.to_owned(), if is_past { Inflection::Past } else { Inflection::Participle }));
    }
    if !irregular.ends_with("ing") {
        forms.push(([if base.ends_with("ee") { base } else { before_e }, "ing"].concat(), Inflection::Participle));
    }
    forms
}

/// Looks up a word that is already in lower case.
pub(super) fn form(word: &str) -> Option<&'static Form> {
    FORMS.get(FORMS.binary_search_by(|form| form.spelling.as_str().cmp(word)).ok()?)
}

/// The base form of any form of a listed verb, in any letter case.
///
/// ```
/// use oracle_quiz::descriptor::base_form;
///
/// assert_eq!(base_form("Spat"), Some("spit"));
/// assert_eq!(base_form("said"), None);
/// ```
pub fn base_form(word: &str) -> Option<&'static str> {
    let mut buffer = [0; LONGEST_FORM];
    let lower = buffer.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    Some(form(str::from_utf8(lower).ok()?)?.base)
}

/// The base form of each listed verb in a text, as often as it stands there.
pub(super) fn verbs_in(text: &str) -> impl Iterator<Item = &'static str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2).filter_map(base_form)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms_of(base: &str) -> Vec<&'static str> {
        FORMS.iter().filter(|form| form.base == base).map(|form| form.spelling.as_str()).collect()
    }

    #[test]
    fn the_list_holds_over_a_hundred_verbs_and_no_neutral_one() {
        assert!(FORMS.iter().filter(|form| form.inflection == Inflection::Base).count() >= 100);
        for neutral in ["said", "asked", "replied", "answered", "added", "continued", "remarked", "responded"] {
            assert_eq!(base_form(neutral), None, "{neutral}");
        }
    }

    #[test]
    fn every_form_leads_back_to_its_own_verb() {
        for form in FORMS.iter() {
            assert_eq!(base_form(&form.spelling.to_uppercase()), Some(form.base), "{}", form.spelling);
            assert_eq!(verbs_in(&form.spelling).count(), 1, "{}", form.spelling);
        }
        assert!(FORMS.windows(2).all(|pair| pair[0].spelling != pair[1].spelling));
    }

    #[test]
    fn verbs_are_inflected_as_english_spells_them() {
        assert_eq!(forms_of("whisper"), ["whisper", "whispered", "whispering", "whispers"]);
        assert_eq!(forms_of("cry"), ["cried", "cries", "cry", "crying"]);
        assert_eq!(forms_of("bray"), ["bray", "brayed", "braying", "brays"]);
        assert_eq!(forms_of("hiss"), ["hiss", "hissed", "hisses", "hissing"]);
        assert_eq!(forms_of("echo"), ["echo", "echoed", "echoes", "echoing"]);
        assert_eq!(forms_of("coo"), ["coo", "cooed", "cooing", "coos"]);
        assert_eq!(forms_of("tease"), ["tease", "teased", "teases", "teasing"]);
        assert_eq!(forms_of("agree"), ["agree", "agreed", "agreeing", "agrees"]);
        assert_eq!(forms_of("snap"), ["snap", "snapped", "snapping", "snaps"]);
        assert_eq!(forms_of("lie"), ["lie", "lied", "lies", "lying"]);
        assert_eq!(forms_of("sing"), ["sang", "sing", "singing", "sings", "sung"]);
    }
}
