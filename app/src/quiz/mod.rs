//! The chapter quiz's screens.

mod book_ticks;
mod covers;
mod end_screen;
pub mod journal;
mod mode_picker;
mod play;
mod record;
mod scope;
mod series_picker;
pub mod stored;
mod wait_setting;

pub use book_ticks::BookTicks;
pub use end_screen::EndScreen;
pub use journal::reading_limit;
pub use mode_picker::ModePicker;
pub use play::Play;
pub use record::RecordView;
pub use scope::SeriesScope;
pub use series_picker::SeriesPicker;
