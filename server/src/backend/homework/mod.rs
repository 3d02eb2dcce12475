//! Answers the app's server functions about homework. Nothing here logs a name or a private link.

mod pupils;
mod teachers;

use std::{sync::Arc, time::Instant};

use axum::http::request::Parts;
use leptos::prelude::{provide_context, with_context};
use oracle_app::{
    api::ApiError,
    homework::{PupilsBackend, TeachersBackend},
};
use oracle_edge::{RateLimit, Visitor};
use oracle_homework::HomeworkError;
use oracle_store::{Homework, HomeworkLink, StoreError};
use oracle_words::{Worded, msg};

use crate::{homework::now, state::AppState};

/// One request. It notes who is asking, since the calls run on another thread, away from the request's context.
struct Visit {
    state: Arc<AppState>,
    visitor: Option<Visitor>,
}

pub fn provide(state: &Arc<AppState>) {
    let visitor = with_context(|request: &Parts| request.extensions.get().copied()).flatten();
    let visit = Arc::new(Visit { state: state.clone(), visitor });
    provide_context::<Arc<dyn PupilsBackend>>(visit.clone());
    provide_context::<Arc<dyn TeachersBackend>>(visit);
}

impl Visit {
    fn admit(&self, limit: &RateLimit) -> Result<(), ApiError> {
        if !self.state.homework.is_on {
            return Err(ApiError::Refused(msg!("hw-off")));
        }
        let visitor = self.visitor.ok_or_else(|| ApiError::Unavailable(msg!("round-unknown-sender")))?;
        let taken = limit.take(visitor, Instant::now());
        taken.map_err(|wait| ApiError::Unavailable(msg!("hw-too-many", seconds = wait.seconds)))
    }

    fn read<T>(
        &self,
        link: HomeworkLink,
        look: impl FnOnce(&Homework) -> Result<T, StoreError>,
    ) -> Result<Option<T>, ApiError> {
        self.admit(&self.state.homework.calls)?;
        self.state.homework.store.read_homework(link, now(), look).map_err(store_failed)
    }

    /// A `change` that refuses must have changed nothing.
    fn change<T>(
        &self,
        link: HomeworkLink,
        change: impl FnOnce(&mut Homework) -> Result<Result<T, HomeworkError>, StoreError>,
    ) -> Result<T, ApiError> {
        self.admit(&self.state.homework.calls)?;
        let done = self.state.homework.store.change_homework(link, now(), change).map_err(store_failed)?;
        done.unwrap_or(Err(HomeworkError::Gone)).map_err(refused)
    }
}

fn refused(error: HomeworkError) -> ApiError {
    ApiError::Refused(error.message())
}

fn store_failed(error: StoreError) -> ApiError {
    tracing::error!("{error}");
    ApiError::Unavailable(msg!("hw-store-failed"))
}
