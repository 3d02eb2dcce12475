//! What players read. Code names a [`Message`] by its id, and a [`Catalogue`] in Fluent's format has the words.
//!
//! ```
//! let message = oracle_words::msg!("book-count", count = 2000);
//! assert_eq!(message.to_string(), "2,000 books");
//! ```
//!
//! An error is an enum that implements [`Worded`]. With `#[error("{}", self.message())]` on it, the command line and
//! the log print it in English, while a page words the same message in its player's language.

mod catalogue;
mod choice;
mod message;
mod numbers;

pub use catalogue::Catalogue;
#[cfg(not(target_arch = "wasm32"))]
pub use choice::ENGLISH;
#[cfg(feature = "server")]
pub use choice::serving;
pub use choice::{install, language, player_catalogue};
pub use message::{Argument, Message, Worded};

/// A [`Message`]: `msg!("book-count", count = 3)`, or `msg!("book-count", count)` for a variable of that name.
///
/// The id is a literal so that a test can compare every use with the catalogue.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $crate::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident $value:expr) => { $crate::Argument::from($value) };
    (@value $name:ident) => { $crate::Argument::from($name) };
}
