//! [`Supply`], against a server, a worker and a clock that the test controls.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, pending, ready},
};
use oracle_epub::{Block, Book, Chapter};
use oracle_quiz::{
    abridged::SentSeries,
    catalog::{Series, SeriesBook},
    engine::{
        Guide, Level, Manifest, Order, Pages, Place, PlaceKind, Prompt, QuizBook, Seed, Sheet, Surroundings,
        first_place,
    },
};

use super::{
    OpenError,
    calls::Start,
    supply::{Sources, Supply, is_opened_ahead},
};
use crate::api::ApiError;

#[derive(Clone, Copy, PartialEq)]
enum Server {
    Answers,
    Fails,
    Hangs,
}

struct World {
    book: QuizBook,
    series: Arc<Series>,
    server: Cell<Server>,
    worker_fails: Cell<bool>,
    now: Cell<u64>,
    seeds: Cell<u64>,
    asked: Rc<RefCell<Vec<&'static str>>>,
}

fn world() -> (Rc<World>, Rc<Supply>) {
    let chapter = |number| Chapter {
        title: format!("Chapter {number}"),
        blocks: (0..20).map(|n| Block::paragraph(format!("{number}.{n}{}", " and so on".repeat(14)))).collect(),
        ..Chapter::default()
    };
    let book = QuizBook::new(Book { chapters: (0..3).map(chapter).collect(), ..Book::default() });
    let (books, manifest) = (vec![SeriesBook::default()], Manifest::new([&book.summary()]));
    let world = Rc::new(World {
        series: Arc::new(Series { id: "Grove".into(), books, manifest, ..Series::default() }),
        book,
        server: Cell::new(Server::Answers),
        worker_fails: Cell::new(false),
        now: Cell::new(0),
        seeds: Cell::new(0),
        asked: Rc::default(),
    });
    (world.clone(), Supply::new(world))
}

impl World {
    fn text(&self, place: Place) -> Prompt {
        self.book.prompt(place.kind, place.index).unwrap()
    }

    /// Like a real request, it counts only once it is awaited.
    fn reply<T: 'static>(&self, request: &'static str, reply: Option<T>) -> LocalBoxFuture<'static, T> {
        let asked = self.asked.clone();
        async move {
            asked.borrow_mut().push(request);
            match reply {
                Some(reply) => reply,
                None => pending().await,
            }
        }
        .boxed_local()
    }

    fn serve<T: 'static>(&self, request: &'static str, answer: T, failure: T) -> LocalBoxFuture<'static, T> {
        match self.server.get() {
            Server::Answers => self.reply(request, Some(answer)),
            Server::Fails => self.reply(request, Some(failure)),
            Server::Hangs => self.reply(request, None),
        }
    }
}

impl Sources for World {
    fn start(&self, _: String, seed: Seed) -> LocalBoxFuture<'static, Result<Option<Start>, ApiError>> {
        let first = first_place(&self.series, seed.into(), None).map(|place| (place, self.text(place)));
        let series = SentSeries::new(self.series.clone(), true);
        self.serve("start", Ok(Some(Start { series, seed, first })), Err(ApiError::Offline))
    }

    fn prompt_from_server(&self, _: &Series, place: Place) -> LocalBoxFuture<'static, Option<Prompt>> {
        self.serve("prompt", Some(self.text(place)), None)
    }

    fn prompt_from_worker(&self, _: &Series, place: Place) -> LocalBoxFuture<'static, Result<Prompt, OpenError>> {
        self.reply("worker", Some(if self.worker_fails.get() { Err(OpenError::Offline) } else { Ok(self.text(place)) }))
    }

    fn sheet_from_server(&self, _: &Series, order: Order) -> LocalBoxFuture<'static, Option<Sheet>> {
        self.serve("sheet", order.fill(&self.series.manifest, self).ok(), None)
    }

    fn sheet_from_worker(&self, _: Arc<Series>, order: Order) -> LocalBoxFuture<'static, Result<Sheet, OpenError>> {
        self.reply("worker", Some(order.fill(&self.series.manifest, self)))
    }

    fn sleep(&self, _: Duration) -> LocalBoxFuture<'static, ()> {
        ready(()).boxed_local()
    }

    fn spawn(&self, work: LocalBoxFuture<'static, ()>) {
        work.now_or_never();
    }

    fn now(&self) -> u64 {
        self.now.get()
    }

    fn random_seed(&self) -> Seed {
        self.seeds.update(|drawn| drawn + 1);
        Seed::new(self.seeds.get())
    }
}

impl Pages for World {
    type Error = OpenError;

    fn guide(&self, _: u32) -> Result<Guide, OpenError> {
        Ok(self.book.guide().clone())
    }

    fn surroundings(&self, place: Place) -> Result<Surroundings, OpenError> {
        self.book.surroundings(place.kind, place.index).ok_or(OpenError::Changed)
    }
}

#[test]
fn a_sheet_that_was_fetched_ahead_is_the_next_run_s() {
    let (world, supply) = world();
    supply.prefetch_sheet(&world.series, Level::Expert, None);
    let order = Order::new(supply.take_seed(), Level::Expert, None);
    assert_eq!(supply.sheet(&world.series, order).now_or_never().unwrap().unwrap().clues.len(), 10);
    assert_eq!(*world.asked.borrow(), ["sheet"]);
}

#[test]
fn the_worker_draws_a_sheet_that_the_server_does_not_give() {
    for server in [Server::Fails, Server::Hangs] {
        let (world, supply) = world();
        world.server.set(server);
        let sheet = supply.sheet(&world.series, Order::new(Seed::new(1), Level::Expert, None));
        assert_eq!(sheet.now_or_never().unwrap().unwrap().clues.len(), 10);
        assert_eq!(*world.asked.borrow(), ["sheet", "worker"]);
    }
}

fn passage(index: u32) -> Place {
    Place { book: 0, kind: PlaceKind::Passage, index }
}

#[test]
fn one_request_gives_a_series_and_its_first_passage() {
    for is_fetched_ahead in [true, false] {
        let (world, supply) = world();
        if is_fetched_ahead {
            supply.prefetch_series("Grove".into());
        }
        let series = supply.series("Grove".into()).now_or_never().unwrap().unwrap().unwrap();
        supply.prefetch_run(&series, None);
        let place = first_place(&series, supply.take_seed().into(), None).unwrap();
        assert_eq!(supply.at_hand(&series, place), Some(world.text(place)));
        assert_eq!(world.asked.take(), ["start"]);
    }
}

#[test]
fn a_series_that_was_fetched_ahead_is_used_once_and_only_while_it_is_fresh() {
    let (world, supply) = world();
    let ask = || assert!(supply.series("Grove".into()).now_or_never().unwrap().unwrap().is_some());
    supply.prefetch_series("Grove".into());
    ask();
    ask();
    assert_eq!(world.asked.take(), ["start", "start"]);
    supply.prefetch_series("Grove".into());
    world.now.set(120_000);
    ask();
    assert_eq!(world.asked.take(), ["start", "start"]);
}

#[test]
fn the_server_is_told_nothing_of_a_player_s_own_series() {
    let (world, supply) = world();
    let own = Arc::new(Series { id: oracle_quiz::catalog::own_id(7), ..Series::clone(&world.series) });
    supply.prefetch_series(own.id.clone());
    supply.prefetch_run(&own, None);
    assert_eq!(world.asked.take(), ["worker"]);
}

#[test]
fn no_two_runs_get_one_seed() {
    let (world, supply) = world();
    supply.prefetch_run(&world.series, None);
    assert_ne!(supply.take_seed(), supply.take_seed());
}

#[test]
fn a_text_is_fetched_once_however_many_want_it() {
    let (world, supply) = world();
    supply.prefetch(&world.series, passage(5));
    supply.prefetch(&world.series, passage(5));
    assert_eq!(supply.prompt(&world.series, passage(5)).now_or_never(), Some(Ok(world.text(passage(5)))));
    assert_eq!(world.asked.take(), ["prompt"]);
}

#[test]
fn the_worker_answers_where_the_server_fails_or_hangs() {
    for server in [Server::Fails, Server::Hangs] {
        let (world, supply) = world();
        world.server.set(server);
        assert_eq!(supply.prompt(&world.series, passage(5)).now_or_never(), Some(Ok(world.text(passage(5)))));
    }
}

#[test]
fn the_server_is_asked_only_about_books_that_are_not_open() {
    let (world, supply) = world();
    supply.note_open(world.book.hash());
    supply.prefetch(&world.series, passage(1));
    supply.note_closed_but(&[]);
    supply.prefetch(&world.series, passage(2));
    assert_eq!(world.asked.take(), ["worker", "prompt"]);
}

#[test]
fn a_text_that_failed_to_come_ahead_is_asked_for_again() {
    let (world, supply) = world();
    world.server.set(Server::Fails);
    world.worker_fails.set(true);
    supply.prefetch(&world.series, passage(5));
    assert_eq!(supply.at_hand(&world.series, passage(5)), None);
    world.server.set(Server::Answers);
    assert_eq!(supply.prompt(&world.series, passage(5)).now_or_never(), Some(Ok(world.text(passage(5)))));
}

#[test]
fn only_the_latest_texts_are_kept() {
    let (world, supply) = world();
    (0..50).for_each(|index| supply.prefetch(&world.series, passage(index)));
    let kept: Vec<_> = (0..50).filter(|&index| supply.at_hand(&world.series, passage(index)).is_some()).collect();
    assert_eq!(kept, [46, 47, 48, 49]);
}

#[test]
fn a_series_of_many_books_or_of_much_text_is_not_opened_ahead() {
    let (world, _) = world();
    let with = |books: usize, passages_a_chapter: u32| {
        let mut book = world.series.manifest.books[0].clone();
        book.chapters.iter_mut().for_each(|chapter| chapter.passages = passages_a_chapter);
        let manifest = Manifest { books: vec![book; books], ..Manifest::default() };
        is_opened_ahead(&Series { manifest, ..Series::default() })
    };
    assert_eq!([with(40, 400), with(500, 1), with(40, 1000)], [true, false, false]);
}
