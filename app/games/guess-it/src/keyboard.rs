//! The letters of each alphabet, as rows of keys. They are always a whole alphabet, so they give no answer away.

use std::collections::BTreeSet;

use super::letters::{bare, primary_language};
use super::{Kind, Set, special_letters};

/// More would be too narrow for a finger on a phone.
const LONGEST_ROW: usize = 12;

struct Script {
    /// Rows from left to right, parted by spaces, by the languages that have them. The last is for all others.
    layouts: &'static [(&'static str, &'static str)],
    /// The letters that only some of this script's languages have.
    rare: &'static str,
}

const SCRIPTS: [Script; 7] = [
    Script {
        layouts: &[
            ("fr", "azertyuiop qsdfghjklmœæ wxcvbn"),
            ("de", "qwertzuiopü asdfghjklöä yxcvbnm"),
            ("es", "qwertyuiop asdfghjklñ zxcvbnm"),
            ("fi sv", "qwertyuiopå asdfghjklöä zxcvbnm"),
            ("da nb nn no", "qwertyuiopå asdfghjklæø zxcvbnm"),
            ("bs cs hr hu sk sl", "qwertzuiop asdfghjkl yxcvbnm"),
            ("", "qwertyuiop asdfghjkl zxcvbnm"),
        ],
        rare: "æœðþŋəɛɔ",
    },
    Script {
        layouts: &[
            ("uk", "йцукенгшщзхї фівапролджєґ ячсмитьбю"),
            ("be", "йцукенгшўзх фывапролджэ ячсмітьбю"),
            ("sr", "љњертзуиопш асдфгхјклчћ џцвбнмђж"),
            ("mk", "љњертѕуиопш асдфгхјклчќ зџцвбнмѓж"),
            ("kk", "әіңғүұқөһ йцукенгшщзхъ фывапролджэ ячсмитьбю"),
            ("", "йцукенгшщзхъ фывапролджэ ячсмитьбю"),
        ],
        rare: "ґєіїўђјљњћџѓѕќәғқңөұүһ",
    },
    Script { layouts: &[("", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ")], rare: "" },
    Script { layouts: &[("", "קראטוןםפ שדגכעיחלךף זסבהנמצתץ")], rare: "װױײ" },
    Script {
        layouts: &[("fa", "ضصثقفغعهخحجچ شسیبلاتنمکگئ ظطژزرذدپو"), ("", "ضصثقفغعهخحجة شسيبلاتنمكؤئ ءظطذدزروى")],
        rare: "پچژکگیٹڈڑںہھے",
    },
    Script {
        layouts: &[("", "աբգդեզէըթժ իլխծկհձղճմ յնշոչպջռսվ տրցւփքօֆ")], rare: ""
    },
    Script {
        layouts: &[("", "აბგდევზთიკლმ ნოპჟრსტუფქღყ შჩცძწჭხჯჰ")], rare: ""
    },
];

/// Their special letters are letters of the alphabet, with no room in the three rows.
const WITH_A_ROW_MORE: &str = "bs cs eo et hr hu is lt lv pl ro sk sl tr";

impl Script {
    fn of(letter: char) -> Option<&'static Self> {
        let letter = bare(letter);
        SCRIPTS.iter().find(|script| script.has(letter))
    }

    fn has(&self, letter: char) -> bool {
        self.rare.contains(letter) || self.layouts.iter().any(|(_, rows)| rows.contains(letter))
    }

    /// With all the rare letters too, if the language's own keys can't type one that is `needed`.
    fn rows(&self, language: &str, needed: &BTreeSet<char>) -> Vec<Vec<char>> {
        let language = primary_language(language);
        let is_among = |languages: &str| languages.split(' ').any(|one| one == language);
        let common = self.layouts.last().map_or("", |layout| layout.1);
        let layout = self.layouts.iter().find(|layout| is_among(layout.0)).map_or(common, |layout| layout.1);
        let mut more = Vec::new();
        if is_among(WITH_A_ROW_MORE) && self.has('a') {
            more = special_letters(&language, Kind::Sentences, false);
        }
        let keys: BTreeSet<char> = layout.chars().chain(more.iter().copied()).map(bare).collect();
        let is_missing = |&letter: &char| !keys.contains(&bare(letter));
        if needed.iter().any(|letter| is_missing(letter) && self.has(bare(*letter))) {
            more.extend(common.chars().chain(self.rare.chars()).filter(is_missing));
        }
        let row_length = more.len().div_ceil(more.len().div_ceil(LONGEST_ROW).max(1)).max(1);
        more.chunks(row_length)
            .map(<[char]>::to_vec)
            .chain(layout.split(' ').map(|row| row.chars().collect()))
            .collect()
    }
}

/// The keys for a word of the set, in small letters. `None` if we have no keyboard that can type it.
pub(super) fn rows(set: &Set, word: &str) -> Option<Vec<Vec<char>>> {
    let script = Script::of(word.chars().next()?)?;
    let mut needed = BTreeSet::new();
    needed.extend(set.items.iter().flat_map(|item| item.text.chars()));
    word.chars().all(|letter| script.has(bare(letter))).then(|| script.rows(&set.language, &needed))
}

/// The letters of the alphabet that this one belongs to, in no order.
pub(super) fn alphabet_with(letter: char, language: &str) -> Vec<char> {
    Script::of(letter).map(|script| script.rows(language, &BTreeSet::from([letter])).concat()).unwrap_or_default()
}
