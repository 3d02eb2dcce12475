//! The pages of homework: the teacher's form, the private table of results, and the pupils' page.

mod calls;
mod dates;
mod pupil;
mod teacher;

use std::sync::atomic::{AtomicBool, Ordering};

pub use calls::{PupilsBackend, TeachersBackend};
use leptos::prelude::*;
pub use pupil::DoHomework;
pub use teacher::{Results, SetHomework, Snippet};

static IS_ON: AtomicBool = AtomicBool::new(true);

/// Sets whether homework is switched on. The server calls this before it renders anything.
pub fn set_on(is_on: bool) {
    IS_ON.store(is_on, Ordering::Relaxed);
}

/// Whether to link to homework. A browser learns it from the document.
pub fn is_on() -> bool {
    if cfg!(target_arch = "wasm32") {
        !document().document_element().is_some_and(|root| root.has_attribute("data-no-homework"))
    } else {
        IS_ON.load(Ordering::Relaxed)
    }
}
