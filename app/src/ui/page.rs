//! The frame around every screen.

use leptos::{html, prelude::*};
use leptos_meta::Title;
use leptos_router::hooks::use_location;
use oracle_common::stored::Trouble;
use oracle_quiz::catalog::{shared_theme, slug};

use super::{InBrowser, footer::Footer, is_hydrated, undo::UndoBar};
use crate::words::{say, t};
use crate::{
    browser::{self, storage},
    outbox::Unsent,
    urls,
};

/// Each section's name, its address, and how the addresses of its other pages start.
fn sections() -> [(String, &'static str, &'static [&'static str]); 3] {
    [
        (t!("site-quiz"), "/", &["/quiz/", "/boards/", "/replay/", "/daily/", "/c/", "/map/", "/mix"]),
        (t!("site-guess-it"), "/guess-it", &["/guess-it/"]),
        (t!("site-study"), "/study", &["/study/"]),
    ]
}

#[component]
pub fn Page(
    /// Without one, the content gives a [`PageTitle`] once it has loaded.
    #[prop(optional, into)]
    title: Option<TextProp>,
    /// The id of the series whose theme the page wears.
    #[prop(optional, into)]
    series: MaybeProp<String>,
    /// A class for `<main>`.
    #[prop(optional)]
    class: &'static str,
    /// Leaves out the masthead and footer, for a game that needs a phone's whole screen.
    #[prop(optional)]
    bare: bool,
    children: Children,
) -> impl IntoView {
    let main = NodeRef::<html::Main>::new();
    // After a link is followed, keyboards and screen readers start from the new content.
    if is_hydrated().get_untracked() {
        Effect::new(move || {
            let Some(main) = main.get() else { return };
            // Moving the focus lays the page out, so it waits until the content is whole.
            request_animation_frame(move || {
                if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
                    browser::focus(&main);
                }
            });
        });
    }
    let slug = move || series.get().map(|id| slug(&id));
    view! {
        {title.map(|text| view! { <PageTitle text /> })}
        <div class="page" data-series=slug data-theme=move || slug().map(|slug| shared_theme(&slug))>
            {(!bare).then(|| view! { <Masthead /> })}
            <main class=class tabindex="-1" node_ref=main>
                <InBrowser>
                    <StorageTrouble />
                    <Unsent bare />
                </InBrowser>
                {children()}
                <InBrowser>
                    <UndoBar />
                </InBrowser>
            </main>
            {(!bare).then(|| view! { <Footer /> })}
        </div>
    }
}

/// The tab's title. The site's name is added.
#[component]
pub fn PageTitle(#[prop(into)] text: TextProp) -> impl IntoView {
    view! { <Title text=move || t!("site-tab-title", title = text.get().to_string()) /> }
}

#[component]
fn Masthead() -> impl IntoView {
    let path = use_location().pathname;
    let links = sections().into_iter().map(|(name, address, prefixes)| {
        let is_inside = move |path: &str| prefixes.iter().any(|prefix| path.starts_with(&urls::to(prefix)));
        let current = move || path.with(|path| *path == urls::to(address) || is_inside(path));
        view! {
            <a href=urls::to(address) aria-current=move || current().then_some("true")>
                {name}
            </a>
        }
    });
    view! {
        <header class="masthead">
            <a class="wordmark" href=urls::home()>
                {t!("site-name")}
            </a>
            <nav aria-label=t!("site-activities")>{links.collect_view()}</nav>
        </header>
    }
}

#[component]
fn StorageTrouble() -> impl IntoView {
    thread_local! {
        static DISMISSED: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(None);
    }
    let dismissed = RwSignal::from(DISMISSED.with(Clone::clone));
    let trouble = storage::trouble();
    move || {
        trouble.get().filter(|&met| dismissed.get() != Some(met)).map(|met| {
            view! {
                <div class="notice warning dismissible" role="alert">
                    <p>{say(&met)}</p>
                    <button type="button" class="button quiet" on:click=move |_| dismissed.set(Some(met))>
                        {t!("ui-dismiss")}
                    </button>
                </div>
            }
        })
    }
}
