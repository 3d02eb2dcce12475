//! Makes a room, then replaces this page with the host's screen, so that Back or a reload makes no second room.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_rooms::{Code, Make, Settings, stored::Role};

use super::{
    calls, passes,
    screen::{porch, waiting},
};
use crate::{
    books::{Books, use_books},
    quiz::{stored::device, use_go},
    ui::{InBrowser, Load, LoadError, Page, is_hydrated},
    urls,
    words::t,
};

#[component]
pub fn MakePage() -> impl IntoView {
    let id =
        StoredValue::new(urls::page_param(use_params_map().read_untracked().get_str("series").unwrap_or_default()));
    let came_within_app = is_hydrated().get_untracked();
    let content = move || {
        // Another site's link must not make a room in the visitor's name.
        let is_wanted = RwSignal::new(came_within_app || came_from_this_site());
        move || match is_wanted.get() {
            true => untrack(|| making(id)),
            false => {
                let content = view! {
                    <p class="lede">{t!("room-offer")}</p>
                    <button type="button" class="button primary" on:click=move |_| is_wanted.set(true)>
                        {t!("room-make")}
                    </button>
                };
                porch(t!("room-title"), content.into_any())
            }
        }
    };
    view! {
        <Page title=t!("room-title") series=id.get_value() class="play room" bare=true>
            <InBrowser fallback=waiting>{content()}</InBrowser>
        </Page>
    }
    .into_any()
}

fn came_from_this_site() -> bool {
    window().location().origin().is_ok_and(|origin| document().referrer().starts_with(&format!("{origin}/")))
}

fn making(id: StoredValue<String>) -> AnyView {
    let books = use_books();
    let made = Load::in_browser(move || make(books, id.get_value()));
    made.show_outcome(waiting, move |outcome| match outcome {
        Ok(code) => {
            let replace = use_go(true);
            Effect::new(move || replace(&urls::host_room(&code)));
            waiting()
        }
        Err(error) => {
            let back =
                view! { <a class="button quiet" href=urls::series(&id.read_value())>{t!("room-back-to-books")}</a> };
            porch(t!("room-title"), (made.failure(error), back).into_any())
        }
    })
}

async fn make(books: Books, id: String) -> Result<Code, LoadError> {
    let mut settings = Settings::default();
    if device().may_have_limit(&id) {
        settings.read = books.series(id.clone()).await?.and_then(|series| device().reading_limit(&series));
    }
    let pass = calls::make(&Make::new(id, settings)).await?;
    passes::keep(pass.clone(), Role::Host);
    Ok(pass.code)
}
