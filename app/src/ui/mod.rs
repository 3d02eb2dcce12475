//! Components that every activity uses. Their styles are in `style/base.css` and `style/controls.css`.

mod clipboard;
mod dialog;
mod footer;
mod hydration;
mod load;
mod page;
mod series_heading;
mod share;
mod states;
mod unfurl;

pub use clipboard::copy;
pub use dialog::{ClosableDialog, Confirm, Dialog};
pub use hydration::{InBrowser, is_hydrated, provide_hydration_signal};
pub use load::{Load, LoadError, sign};
pub use page::{Page, PageTitle};
pub use series_heading::SeriesHeading;
pub use share::SharePanel;
pub use states::{Failure, Loading, PersistenceNotice, set_status};
pub use unfurl::Unfurl;

/// "1 book", "2,000 books".
pub fn count(number: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "2,000".
pub fn grouped(number: u32) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    #[test]
    fn counts_read_as_people_write_them() {
        let written = [0, 1, 999, 1000, 1_234_567].map(|number| super::count(number, "book"));
        assert_eq!(written, ["0 books", "1 book", "999 books", "1,000 books", "1,234,567 books"]);
    }
}
