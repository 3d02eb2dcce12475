//! What the rules of all the activities share. Nothing here belongs to one of them.

pub mod csv;
pub mod file_names;
pub mod language;
pub mod link;
pub mod order;
pub mod outbox;
pub mod store;
pub mod stored;
pub mod text_file;
pub mod titles;
pub mod version;
