//! Every screen's address.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::{
    components::{ParentRoute, Route, Router, Routes},
    path,
};

use crate::{guess_it, pages, quiz, scores, study, ui, urls};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    ui::provide_hydration_signal();
    scores::send_waiting_scores();
    view! {
        <Router base=urls::base_path()>
            <Routes fallback=pages::NotFound>
                <Route path=path!("/") view=quiz::SeriesPicker />
                <ParentRoute path=path!("/quiz/:series") view=quiz::SeriesScope>
                    <Route path=path!("") view=quiz::ModePicker />
                    <Route path=path!("books") view=quiz::BookTicks />
                    <Route path=path!(":mode") view=quiz::Play />
                    <Route path=path!(":mode/end") view=quiz::EndScreen />
                </ParentRoute>
                <Route path=path!("/boards/:series/:mode") view=scores::BoardPage />
                <Route path=path!("/replay/:id") view=scores::ReplayPage />
                <Route path=path!("/study") view=study::Draw />
                <Route path=path!("/study/edit") view=study::Edit />
                <Route path=path!("/study/add") view=study::AddSharedBook />
                <guess_it::GuessItRoutes />
                <Route path=path!("/info") view=pages::Manual />
                <Route path=path!("/check") view=pages::LibraryCheck />
            </Routes>
        </Router>
    }
}
