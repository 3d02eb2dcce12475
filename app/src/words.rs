//! Puts messages on the page. Every word that a player reads goes through here.

use leptos::prelude::*;
use oracle_words::{Argument, Message, Worded};

/// Stands on both sides of a view's number, where that view goes in a sentence. Unicode keeps it out of real text.
const VIEW_MARK: char = '\u{fdd0}';

/// A message as text: `t!("book-count", count = 3)`. Its arguments are those of [`oracle_words::msg`].
macro_rules! t {
    ($($message:tt)*) => { $crate::words::word(oracle_words::msg!($($message)*)) };
}

/// A sentence with markup in it: `t_view!("some-id", count = 3; link = view! { <a href=…>…</a> })`.
macro_rules! t_view {
    ($id:literal $(, $name:ident $(= $value:expr)?)* ; $($slot:ident = $view:expr),+ $(,)?) => {
        $crate::words::with_views(
            oracle_words::msg!($id $(, $name $(= $value)?)*),
            vec![$((stringify!($slot), leptos::prelude::IntoAny::into_any($view))),+],
        )
    };
}

pub(crate) use {t, t_view};

/// A number that stands alone, with the signs of the player's language.
pub fn figure(number: impl Into<Argument>) -> String {
    let text: Argument = number.into();
    t!("verbatim", text)
}

/// What there is to say about an error, or any other value that has a message.
pub fn say(value: &impl Worded) -> String {
    word(value.message())
}

#[doc(hidden)]
#[inline(never)] // It has a thousand callers.
pub fn word(message: Message) -> String {
    message.for_player()
}

#[doc(hidden)]
pub fn with_views(mut message: Message, views: Vec<(&'static str, AnyView)>) -> AnyView {
    for (number, (name, _)) in views.iter().enumerate() {
        message = message.with(name, Argument::Text(format!("{VIEW_MARK}{number}{VIEW_MARK}")));
    }
    let mut views: Vec<_> = views.into_iter().map(|(_, view)| Some(view)).collect();
    let sentence = word(message);
    let pieces = sentence.split(VIEW_MARK).enumerate().filter(|(_, piece)| !piece.is_empty()).map(|(at, piece)| {
        let number = piece.parse::<usize>().ok().filter(|_| at % 2 == 1);
        number.and_then(|number| views.get_mut(number)?.take()).unwrap_or_else(|| piece.to_owned().into_any())
    });
    pieces.collect::<Vec<_>>().into_any()
}
