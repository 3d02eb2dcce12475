//! Prints the commands' output. Text from a book, a file name or a player must not act as terminal control codes.

use std::io::{self, Write};

use oracle_games::scores::steers_display;

pub fn printable(text: &str) -> String {
    text.replace(steers_display, " ")
}

/// For an id that the reader may have to type back: what can't be shown is spelt out.
pub fn spelt_out(text: &str) -> String {
    text.chars().map(|c| if steers_display(c) { c.escape_unicode().to_string() } else { c.to_string() }).collect()
}

/// A message that may have several lines.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

/// JSON on one line. It lets DEL and the C1 controls stand unescaped, and some terminals obey those.
pub fn printable_json(value: &serde_json::Value) -> String {
    let mut json = String::new();
    for character in value.to_string().chars() {
        if character.is_control() {
            json += &format!("\\u{:04x}", u32::from(character));
        } else {
            json.push(character);
        }
    }
    json + "\n"
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// "1 book", "2,000 books". The command line is always in English.
pub fn count(number: u32, noun: &str) -> String {
    format!("{} {noun}{}", oracle_words::msg!("verbatim", text = number), if number == 1 { "" } else { "s" })
}
