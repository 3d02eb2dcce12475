//! Rooms on a real socket, behind the edge.

#[path = "../../../../app/games/rooms/tests/it/books.rs"]
mod books;
mod client;
mod guards;
mod keeping;
mod playing;

use std::{fmt::Debug, sync::Arc};

use axum::response::{IntoResponse, Response};
use books::MadeUp;
use client::{Client, Events};
use futures::future::BoxFuture;
use oracle_edge::{Edge, Lock, Password, Patience, Sessions};
use oracle_quiz::engine::Seed;
use oracle_rooms::{Deal, Pass, Refusal, Settings, paths};
use tempfile::TempDir;
use tokio::{net::TcpListener, runtime::Runtime};

use crate::{Books, Config, Rooms};

impl Books for MadeUp {
    fn deal(&self, _: &str, settings: &Settings, seed: Seed) -> Result<Deal, Refusal> {
        self.draw(settings, seed)
    }

    fn cover(&self, _: String, file: String) -> BoxFuture<'_, Response> {
        Box::pin(async { file.into_response() })
    }
}

/// Dropping it is a crash: its tasks end wherever they are.
struct Server {
    runtime: Option<Runtime>,
    rooms: Arc<Rooms>,
}

impl Server {
    fn start(data: &TempDir) -> Self {
        Self::start_with(data, 1, None, |_| {})
    }

    fn start_with(data: &TempDir, books: u32, password: Option<&str>, change: impl FnOnce(&mut Config)) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let mut config = Config::new(data.path().join("rooms"), listener.local_addr().unwrap());
        change(&mut config);
        let lock = password.map(|password| Lock {
            sessions: Sessions::open(Password::new(password, "the test").unwrap(), data.path()),
            base: String::new(),
            open: vec![paths::MAKE.into()],
            signed_out_script: String::new(),
        });
        let edge = Edge { address: config.address.ip(), hosts: vec![], proxies: vec![], lock };
        let entered = runtime.enter();
        let rooms = Rooms::open(config, Arc::new(MadeUp::new(books, 20)));
        let (listener, site) = (TcpListener::from_std(listener).unwrap(), edge.protect(rooms.clone().routes()));
        runtime.spawn(oracle_edge::serve(listener, site, Patience::default(), std::future::pending()));
        drop(entered);
        Self { runtime: Some(runtime), rooms }
    }

    fn client(&self) -> Client {
        Client::new(self.rooms.config.address)
    }

    async fn watch(&self, pass: &Pass) -> Events {
        self.client().listen(&paths::events(pass)).await.unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let runtime = self.runtime.take();
        std::thread::spawn(|| drop(runtime)).join().unwrap();
    }
}

#[track_caller]
fn refusal<T: Debug>(result: client::Result<T>) -> Refusal {
    *result.unwrap_err().downcast().unwrap()
}

fn settings(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}
