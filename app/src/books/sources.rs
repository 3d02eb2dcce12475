//! The browser's [`Sources`]: the server and the worker.

use std::{rc::Rc, sync::Arc, time::Duration};

use futures::{FutureExt, future::LocalBoxFuture};
use oracle_quiz::{
    catalog::Series,
    engine::{Order, Place, Prompt, Seed, Sheet},
};
use oracle_worker::jobs::{Done, Job, OpenError, QuizJob};

use super::{
    calls::{self, Start},
    supply::Sources,
    worker::{Worker, book_ref},
};
use crate::{api::ApiError, browser};

pub struct ServerAndWorker(pub Rc<Worker>);

impl Sources for ServerAndWorker {
    fn start(&self, id: String, seed: Seed) -> LocalBoxFuture<'static, Result<Option<Start>, ApiError>> {
        calls::start(id, seed, true).boxed_local()
    }

    fn prompt_from_server(&self, series: &Series, place: Place) -> LocalBoxFuture<'static, Option<Prompt>> {
        let (id, text) = (series.id.clone(), series.manifest.book(place.book).map(|book| book.text_hash()));
        async move { calls::prompt(id, text?, place.book, place.kind, place.index).await.ok()? }.boxed_local()
    }

    fn prompt_from_worker(&self, series: &Series, place: Place) -> LocalBoxFuture<'static, Result<Prompt, OpenError>> {
        let (worker, book) = (self.0.clone(), book_ref(series, place.book));
        async move {
            match worker.run(Job::Quiz(QuizJob::Prompt(book?, place))).await? {
                Done::Prompt(prompt) => Ok(prompt),
                _ => Err(OpenError::Crashed),
            }
        }
        .boxed_local()
    }

    fn sheet_from_server(&self, series: &Series, order: Order) -> LocalBoxFuture<'static, Option<Sheet>> {
        let asked = calls::sheet(series.id.clone(), series.manifest.fingerprint(), order);
        async move { asked.await.ok()? }.boxed_local()
    }

    fn sheet_from_worker(
        &self,
        series: Arc<Series>,
        order: Order,
    ) -> LocalBoxFuture<'static, Result<Sheet, OpenError>> {
        let worker = self.0.clone();
        async move {
            let books = (0..series.books.len() as u32).map(|book| book_ref(&series, book)).collect::<Result<_, _>>()?;
            match worker.run(Job::Quiz(QuizJob::Sheet { manifest: series.manifest.clone(), books, order })).await? {
                Done::Sheet(sheet) => Ok(sheet),
                _ => Err(OpenError::Crashed),
            }
        }
        .boxed_local()
    }

    fn sleep(&self, duration: Duration) -> LocalBoxFuture<'static, ()> {
        browser::sleep(duration).boxed_local()
    }

    fn spawn(&self, mut work: LocalBoxFuture<'static, ()>) {
        // The first poll sends the request, which then travels while the caller's page is being built.
        if (&mut work).now_or_never().is_none() {
            leptos::task::spawn_local(work);
        }
    }

    fn now(&self) -> u64 {
        browser::now()
    }

    fn random_seed(&self) -> Seed {
        Seed::new(browser::random_seed())
    }
}
