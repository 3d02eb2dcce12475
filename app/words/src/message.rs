//! A message for the player, before it is put into the words of any language.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize};

use crate::choice;

/// An id in the catalogue, with arguments. It can be sent, and is worded where it is shown. See [`msg!`](crate::msg).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub(crate) id: Cow<'static, str>,
    pub(crate) arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Argument {
    Text(String),
    /// A quantity. It chooses a plural form, and its digits are grouped. Pass a year or a line's number as text.
    Number(i64),
    Message(Message),
    /// Worded as "a, b and c".
    List(Vec<Argument>),
    /// A quantity with one decimal place: `Tenths(25)` is 2.5.
    Tenths(i64),
}

/// A value that a player can be told about, such as an error.
pub trait Worded {
    fn message(&self) -> Message;
}

impl Message {
    #[doc(hidden)]
    pub const fn new(id: &'static str) -> Self {
        Self { id: Cow::Borrowed(id), arguments: Vec::new() }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.arguments.push((Cow::Borrowed(name), value));
        self
    }

    /// Text that the catalogue can't have, such as what a host wrote or the operating system said.
    pub fn verbatim(text: impl Into<String>) -> Self {
        crate::msg!("verbatim", text = text.into())
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The argument of this name, if it is a quantity.
    pub fn number(&self, name: &str) -> Option<i64> {
        match self.argument(name)? {
            Argument::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// In the language of the [player who is being served](crate::player_catalogue).
    pub fn for_player(&self) -> String {
        choice::player_catalogue().word(self)
    }

    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}

/// In the catalogue that was [installed](crate::install) in the browser, and in English elsewhere, even during a
/// request in another language. So what the server puts on a page needs [`Message::for_player`].
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&choice::installed().word(self))
    }
}

impl Worded for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn message(&self) -> Message {
        (**self).message()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<char> for Argument {
    fn from(letter: char) -> Self {
        Self::Text(letter.into())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// For the fields of a value that is matched by reference.
impl<T: Clone + Into<Self>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, i64);
