//! Every screen's address.

use std::time::Duration;

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::{
    any_nested_route::IntoAnyNestedRoute,
    components::{ParentRoute, Route, Router, Routes},
    hooks::use_location,
    path,
};

use crate::{browser, guess_it, pages, quiz, quiz::own_books, quiz::rounds, quiz::scores, study, transfer, ui, urls};

#[component]
pub fn App() -> impl IntoView {
    start();
    view! {
        <Router base=urls::base_path()>
            <Routes fallback=pages::NotFound>
                <QuizRoutes />
                <Route path=path!("/boards/:series/:mode") view=scores::BoardPage />
                <Route path=path!("/info") view=pages::Manual />
                <Route path=path!("/replay/:id") view=scores::ReplayPage />
                <ParentRoute path=path!("/map/:series") view=quiz::SeriesScope>
                    <Route path=path!("") view=quiz::MapPage />
                </ParentRoute>
                <Route path=path!("/daily/:series") view=rounds::DailyPage />
                <Route path=path!("/daily/:series/:day") view=rounds::DailyPage />
                <Route path=path!("/daily/:series/:day/play") view=rounds::DailyPlay />
                <Route path=path!("/c/:id") view=rounds::ChallengePage />
                <Route path=path!("/c/:id/play") view=rounds::ChallengePlay />
                <Route path=path!("/own") view=own_books::OwnBooks />
                <Route path=path!("/study") view=study::Draw />
                <Route path=path!("/study/edit") view=study::Edit />
                <Route path=path!("/study/add") view=study::AddSharedBook />
                <guess_it::GuessItRoutes />
                <Route path=path!("/transfer") view=transfer::TransferPage />
                <Route path=path!("/check") view=pages::LibraryCheck />
            </Routes>
        </Router>
    }
}

/// [`App`] with only the quiz, for the bundle that its players download. It starts only where [`urls::is_quiz`].
#[component]
pub fn QuizApp() -> impl IntoView {
    start();
    view! {
        <Router base=urls::base_path()>
            <Routes fallback=InAnotherBundle>
                <QuizRoutes />
            </Routes>
        </Router>
    }
}

fn start() {
    provide_meta_context();
    ui::provide_hydration_signal();
    scores::send_waiting_scores();
    browser::offline::prepare();
}

#[component(transparent)]
fn QuizRoutes() -> impl leptos_router::MatchNestedRoutes + Clone {
    view! {
        <Route path=path!("/") view=quiz::SeriesPicker />
        <ParentRoute path=path!("/quiz/:series") view=ui::InTwoSteps(quiz::SeriesScope)>
            <Route path=path!("") view=quiz::ModePicker />
            <Route path=path!("books") view=quiz::BookTicks />
            <Route path=path!("read") view=quiz::NoSpoilers />
            <Route path=path!(":mode") view=quiz::Play />
            <Route path=path!(":mode/end") view=quiz::EndScreen />
        </ParentRoute>
    }
    .into_inner()
    .into_any_nested_route()
}

/// Loads the page anew, so that the server names the bundle that has it.
#[component]
fn InAnotherBundle() -> impl IntoView {
    if urls::is_quiz(&use_location().pathname.get_untracked()) {
        return pages::NotFound().into_any();
    }
    // By then the router has put the address in the history.
    set_timeout(|| _ = window().location().reload(), Duration::ZERO);
    view! { <ui::Page bare=true><ui::Loading text="Turning the page…" /></ui::Page> }.into_any()
}
