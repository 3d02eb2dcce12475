//! Where the build splits the page's WASM. What only one of these functions can reach goes into that area's chunk.

use oracle_app::{
    areas::{Area, Areas, Pages},
    routes,
};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub fn on_demand() -> Areas {
    Areas::on_demand(|area| Box::pin(async move { fetch(area).await.ok() }))
}

async fn fetch(area: Area) -> Result<Pages, SplitLoaderError> {
    match area {
        Area::AroundRun => around_run().await,
        Area::QuizExtras => quiz_extras().await,
        Area::OwnBooks => own_series().await,
        Area::Rooms => rooms().await,
        Area::GuessIt => guess_it().await,
        Area::Study => study().await,
        Area::Homework => homework().await,
        Area::Site => site().await,
    }
}

#[wasm_split(around_run, fallible)]
fn around_run() -> Result<Pages, SplitLoaderError> {
    Ok(routes::around_run())
}

#[wasm_split(quiz_extras, fallible)]
fn quiz_extras() -> Result<Pages, SplitLoaderError> {
    Ok(routes::quiz_extras())
}

#[wasm_split(own_series, fallible)]
fn own_series() -> Result<Pages, SplitLoaderError> {
    Ok(routes::own_series())
}

#[wasm_split(rooms, fallible)]
fn rooms() -> Result<Pages, SplitLoaderError> {
    Ok(routes::rooms())
}

#[wasm_split(guess_it, fallible)]
fn guess_it() -> Result<Pages, SplitLoaderError> {
    Ok(routes::guess_it())
}

#[wasm_split(study, fallible)]
fn study() -> Result<Pages, SplitLoaderError> {
    Ok(routes::study())
}

#[wasm_split(homework, fallible)]
fn homework() -> Result<Pages, SplitLoaderError> {
    Ok(routes::homework())
}

#[wasm_split(site, fallible)]
fn site() -> Result<Pages, SplitLoaderError> {
    Ok(routes::site())
}
