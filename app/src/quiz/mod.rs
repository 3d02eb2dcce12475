//! The chapter quiz's screens.

mod covers;
mod series_picker;
pub mod stored;

pub use series_picker::SeriesPicker;
