//! Study's pages: drawing, the editor, and the page that a shared link opens. The rules are in `oracle_study`.

mod add;
mod draw;
mod edit;
mod stored;

use std::time::Duration;

pub use add::AddSharedBook;
pub use draw::Draw;
pub use edit::Edit;
use leptos::{prelude::*, server_fn::codec::GetUrl};
use oracle_study::{Book, Former};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{api::ApiError, urls, words::t};

pub trait StudyBackend: Send + Sync {
    fn built_in_books(&self) -> Vec<Book>;
}

#[server(name = GetStudyBooks, endpoint = "study/books", input = GetUrl, client = crate::api::Timed)]
async fn built_in_books() -> Result<Vec<Book>, ApiError> {
    crate::api::call::<dyn StudyBackend, _>(|backend| Ok(backend.built_in_books())).await
}

fn draw_url() -> String {
    urls::to("/study")
}

fn edit_url() -> String {
    urls::to("/study/edit")
}

fn add_url(fragment: &str) -> String {
    urls::to(&format!("/study/add#{fragment}"))
}

fn manual_url() -> String {
    format!("{}#study", urls::manual())
}

/// What the Undo bar says of a book that was saved over, or renamed to `name`.
fn replacement_news(former: &Former, name: &str) -> String {
    let book = &former.book().name;
    match former.dropped() {
        0 if book == name => t!("study-replaced", book),
        0 => t!("study-renamed", book),
        count => t!("study-dropped", count),
    }
}

/// Focuses an element once the page has caught up with a change.
fn focus_soon(selector: impl Into<String>) {
    let selector = selector.into();
    set_timeout(move || focus(&selector), Duration::ZERO);
}

/// Like [`focus_soon`], but only if the change took the focus away: its element was moved, removed or disabled.
fn keep_focus(selector: impl Into<String>) {
    let selector = selector.into();
    let is_lost = || document().active_element().is_none_or(|element| element.matches("body, :disabled") == Ok(true));
    let restore = move || {
        if is_lost() {
            focus(&selector);
        }
    };
    set_timeout(restore, Duration::ZERO);
}

fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}
