//! The chapter quiz's screens.

mod book_ticks;
mod covers;
mod end_screen;
pub mod journal;
mod map;
mod mode_picker;
pub mod own_books;
mod play;
mod reading;
mod record;
mod report;
mod review;
pub mod rounds;
mod scope;
pub mod scores;
mod series_picker;
mod slot;
pub mod stored;
mod wait_setting;
mod where_it_was;

pub use book_ticks::BookTicks;
pub use covers::Covers;
pub use end_screen::EndScreen;
pub use journal::reading_limit;
pub use map::MapPage;
pub use mode_picker::ModePicker;
pub use play::{Play, play_puzzle};
pub use reading::NoSpoilers;
pub use record::{RecordView, prompt_view};
pub use report::{ReportBackend, ReportQuestion};
pub use review::Review;
pub use scope::{SeriesScope, use_go};
pub use series_picker::SeriesPicker;
pub use slot::{Slot, end_address, play_address};
