//! As much of a JSON value as a book needs. A file spells out every task as an object, so a whole
//! `serde_json::Value` of a large book would take over a hundred megabytes, only to be counted.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::limits;

const BOOK_KEYS: &[&str] = &["name", "previewImagePath", "source", "generatorVersion", "chapters"];
const CHAPTER_KEYS: &[&str] = &["fullname", "tasks"];

#[derive(Debug, PartialEq, Eq)]
pub enum Json {
    Text(String),
    /// A list. Only the list of chapters keeps its items, and at most one more than a book may have.
    List {
        length: u32,
        items: Vec<Json>,
    },
    Object(Vec<(&'static str, Json)>),
    /// Any other value, or a missing one.
    Other,
}

impl Json {
    pub fn get(&self, key: &str) -> &Json {
        let Self::Object(fields) = self else { return &Self::Other };
        fields.iter().find(|(name, _)| *name == key).map_or(&Self::Other, |(_, value)| value)
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn items(&self) -> &[Json] {
        if let Self::List { items, .. } = self { items } else { &[] }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Place::Book.deserialize(deserializer)
    }
}

/// Where in the file a value stands, which decides how much of it is kept.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Book,
    Chapters,
    Chapter,
    Field,
}

impl<'de> DeserializeSeed<'de> for Place {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Place {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let wanted = match self {
            Self::Book => BOOK_KEYS,
            Self::Chapter => CHAPTER_KEYS,
            Self::Chapters | Self::Field => &[],
        };
        let mut fields = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            let Some(&key) = wanted.iter().find(|&&wanted| wanted == key) else {
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            // The last of two equal keys counts, as it does in a browser.
            fields.retain(|(earlier, _)| *earlier != key);
            fields.push((key, map.next_value_seed(if key == "chapters" { Self::Chapters } else { Self::Field })?));
        }
        Ok(Json::Object(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while self == Self::Chapters && items.len() <= limits::CHAPTERS {
            let Some(item) = seq.next_element_seed(Self::Chapter)? else {
                return Ok(Json::List { length: items.len() as u32, items });
            };
            items.push(item);
        }
        let mut length = items.len() as u32;
        while seq.next_element::<IgnoredAny>()?.is_some() {
            length = length.saturating_add(1);
        }
        Ok(Json::List { length, items })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_unit<E: Error>(self) -> Result<Json, E> {
        Ok(Json::Other)
    }
}
