//! The screen on which a run is played.

mod choices;
mod feedback;
mod game;
mod guess;
mod keys;
mod passage;
mod status_bar;

use std::sync::Arc;

use leptos::prelude::*;
use oracle_games::{
    catalog::Series,
    quiz::{Mode, Phase, Session, Token},
};

use self::{
    choices::{BookStep, ChapterStep},
    feedback::{Announcer, Feedback},
    game::Game,
    guess::GuessForm,
    passage::{AddWord, Passage},
    status_bar::StatusBar,
};
use super::{
    scope::{Scope, series_page, use_replace, with_mode},
    stored,
};
use crate::{
    browser,
    ui::{InBrowser, Loading, PageTitle},
    urls,
};

#[component]
pub fn Play() -> impl IntoView {
    series_page("play", true, |scope, series| {
        let series = StoredValue::new(series);
        with_mode(move |mode| {
            view! {
                <PageTitle text=format!("{} · {}", mode.name(), series.read_value().name) />
                <InBrowser fallback=|| view! { <Loading text="Finding a passage…" /> }>
                    {resume_or_start(scope, series.get_value(), mode)}
                </InBrowser>
            }
            .into_any()
        })
    })
}

fn resume_or_start(scope: Scope, series: Arc<Series>, mode: Mode) -> AnyView {
    let session = match stored::run(&series.id, mode) {
        Some(saved) => match Session::resume(series.clone(), &saved, browser::now()) {
            Ok(session) => Ok(session),
            // Its books are gone, so it ends here, with its score.
            Err(_) => {
                stored::finish_run(saved);
                let replace = use_replace();
                Effect::new(move || replace(&urls::run_over(&series.id, mode)));
                return ().into_any();
            }
        },
        None => Session::start(series.clone(), mode, Token(browser::random_seed()), &stored::ticked_or_all(&series)),
    };
    match session {
        Ok(session) => view! { <Table game=Game::new(session, scope) /> }.into_any(),
        Err(error) => {
            let (address, label) = match mode {
                Mode::Specific => (urls::book_ticks(&series.id), "Choose books"),
                _ => (urls::series(&series.id), "Other modes"),
            };
            view! {
                <div class="title-page">
                    <h1>"This run can’t start"</h1>
                    <p class="lede">{error.to_string()}</p>
                    <a class="button primary" href=address>
                        {label}
                    </a>
                </div>
            }
            .into_any()
        }
    }
}

#[component]
fn Table(game: Game) -> impl IntoView {
    let step = move || match game.step.get().map(|step| step.phase) {
        Some(Phase::Book) => view! { <BookStep game /> }.into_any(),
        Some(Phase::Chapter) => view! { <ChapterStep game /> }.into_any(),
        Some(Phase::Feedback) => view! { <Feedback game /> }.into_any(),
        Some(Phase::Blank | Phase::Over) | None => ().into_any(),
    };
    view! {
        <StatusBar game />
        <div class="table">
            <Passage game />
            <div class="dock" class:settling=game.settling>
                {(game.mode == Mode::Minimum).then(|| view! { <AddWord game /> })}
                {step}
                {(game.mode == Mode::Descriptor).then(|| view! { <GuessForm game /> })}
            </div>
        </div>
        <Announcer game />
    }
    .into_any()
}
