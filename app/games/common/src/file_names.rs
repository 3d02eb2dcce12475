//! What the names of files and folders say, for the host's library and a player's own books alike.

/// The extensions of some books that are not EPUBs. [`oracle_epub::Format`] tells which files can be read.
pub const OTHER_FORMATS: [&str; 8] = ["azw", "azw3", "azw4", "djvu", "fb2", "kfx", "mobi", "pdf"];

pub fn stem(file_name: &str) -> &str {
    // A book's ending may have two parts, as `.fb2.zip` has.
    let of_book = Some(oracle_epub::book_stem(file_name)).filter(|stem| *stem != file_name);
    of_book.or_else(|| Some(file_name.rsplit_once('.')?.0)).unwrap_or(file_name)
}

/// Each run of `-` and `_` shows as a space.
pub fn shown_name(id: &str) -> String {
    let words: Vec<&str> = id.split(['-', '_', ' ']).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { id.to_owned() } else { words.join(" ") }
}

/// The title of a book that has no usable one of its own.
pub fn file_title(file_name: &str) -> String {
    let stem = stem(file_name);
    // A name without spaces has dashes and underscores in their place.
    if stem.contains(' ') { stem.to_owned() } else { shown_name(stem) }
}
