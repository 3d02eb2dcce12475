//! Finding something to play: single books, mixes, and what a player left unfinished.

mod book_list;
pub mod calls;
mod coming_back;
mod mix;
mod tiles;

pub use book_list::BookList;
pub use calls::ShelvesBackend;
pub use coming_back::ComingBack;
pub use mix::MixPage;
pub use tiles::{PAGE, book_links, own_books, show_more};
