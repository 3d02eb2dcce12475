//! How typed or pasted text spreads over the blanks.

use super::{Kind, pieces, wordle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// For the blank that was typed in, and the open ones after it.
    pub parts: Vec<String>,
    /// Whether the last part is complete, so that typing goes on in the next blank.
    pub moves_on: bool,
}

/// `None` if the text stays as it is in its blank.
pub fn spread(text: &str, kind: Kind) -> Option<Spread> {
    let is_cut = |c: char| c.is_whitespace() || c == '/';
    match kind {
        Kind::Wordle => Some(Spread { parts: wordle::typed_letters(text).map(String::from).collect(), moves_on: true }),
        Kind::Sentences => text.contains(is_cut).then(|| Spread {
            parts: pieces(text).map(|piece| piece.text.to_owned()).collect(),
            moves_on: text.ends_with(is_cut),
        }),
    }
}
