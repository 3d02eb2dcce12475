//! Every screen's address.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::{
    components::{Route, Router, Routes},
    path,
};

use crate::{pages, quiz, ui, urls};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    ui::provide_hydration_signal();
    view! {
        <Router base=urls::base_path()>
            <Routes fallback=pages::NotFound>
                <Route path=path!("/") view=quiz::SeriesPicker />
                <Route path=path!("/info") view=pages::Manual />
            </Routes>
        </Router>
    }
}
