//! Components that every activity uses. Their styles are in `style/base.css` and `style/controls.css`.

mod book_text;
mod clipboard;
mod dialog;
mod double_tap;
mod footer;
mod hydration;
mod load;
mod new_app;
mod page;
mod series_heading;
mod share;
mod states;
mod undo;
mod unfurl;

pub use book_text::{book_text, series_text, series_title};
pub use clipboard::copy;
pub use dialog::{ClosableDialog, Confirm, Dialog};
pub use double_tap::guard_double_taps;
pub use hydration::{InBrowser, is_hydrated, provide_hydration_signal};
pub use load::{Load, LoadError, sign};
pub use new_app::explain_empty_app;
pub use page::{Page, PageTitle};
pub use series_heading::SeriesHeading;
pub use share::{SharePanel, qr_code};
pub use states::{Failure, Loading, PersistenceNotice, set_status};
pub use undo::{offer_undo, withdraw_undo};
pub use unfurl::Unfurl;
