//! The servers, in a process of their own so that their memory can be read: rooms behind the edge, and a bare broadcast.

use std::{
    convert::Infallible,
    env, fs,
    io::{self, BufRead, BufReader, Read},
    net::SocketAddr,
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    body::{Body, Bytes},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::{get, post},
    serve::ListenerExt,
};
use futures::{future::BoxFuture, stream};
use oracle_edge::{Edge, Patience};
use oracle_quiz::engine::Seed;
use oracle_room_server::{Books, Config, Rooms};
use oracle_rooms::{Deal, Refusal, Settings};
use tempfile::TempDir;
use tokio::{net::TcpListener, sync::broadcast};

use crate::{CHAPTERS, books::MadeUp, client::Result};

/// Set to a folder, it makes this program the server.
pub const FOLDER_VARIABLE: &str = "ROOMS_BENCH_FOLDER";

pub struct Server {
    process: Child,
    pub rooms: SocketAddr,
    pub bare: SocketAddr,
    _data: TempDir,
}

impl Server {
    pub fn start() -> Result<Self> {
        // On the disk: the system's temporary folder may be in memory, where a sync is free.
        let data = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let mut command = Command::new(env::current_exe()?);
        let mut process =
            command.env(FOLDER_VARIABLE, data.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(process.stdout.take().ok_or("no output")?).lines();
        let mut address = || -> Result<SocketAddr> { Ok(lines.next().ok_or("the server ended")??.parse()?) };
        Ok(Self { rooms: address()?, bare: address()?, process, _data: data })
    }

    /// Known on Linux.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kibibytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Books for MadeUp {
    fn deal(&self, _: &str, settings: &Settings, seed: Seed) -> std::result::Result<Deal, Refusal> {
        self.draw(settings, seed)
    }

    fn cover(&self, _: String, _: String) -> BoxFuture<'_, Response> {
        Box::pin(async { StatusCode::NOT_FOUND.into_response() })
    }
}

/// Serves until its input closes.
#[tokio::main]
pub async fn serve(folder: PathBuf) -> Result<()> {
    let (listener, bare_listener) = (TcpListener::bind("127.0.0.1:0").await?, TcpListener::bind("127.0.0.1:0").await?);
    let mut config = Config::new(folder, listener.local_addr()?);
    config.rooms_a_minute = 0;
    println!("{}\n{}", config.address, bare_listener.local_addr()?);
    let edge = Edge { address: config.address.ip(), hosts: vec![], proxies: vec![], lock: None };
    let site = edge.protect(Rooms::open(config, Arc::new(MadeUp::new(1, CHAPTERS))).routes());
    tokio::spawn(oracle_edge::serve(listener, site, Patience::default(), std::future::pending()));
    tokio::spawn(axum::serve(bare_listener.tap_io(|stream| drop(stream.set_nodelay(true))), bare()).into_future());
    tokio::task::spawn_blocking(|| io::stdin().read(&mut [0])).await??;
    Ok(())
}

/// `/load` takes an event, and `/send` gives it to all who listen to `/events`.
fn bare() -> Router {
    let (sender, loaded) = (broadcast::Sender::<Bytes>::new(4), Arc::new(Mutex::new(Bytes::new())));
    let (listeners, to_load) = (sender.clone(), loaded.clone());
    let events = async move || {
        let events = stream::unfold(listeners.subscribe(), async |mut events| {
            Some((Ok::<_, Infallible>(events.recv().await.ok()?), events))
        });
        ([("content-type", "text/event-stream")], Body::from_stream(events))
    };
    Router::new()
        .route("/events", get(events))
        .route("/load", post(async move |event: Bytes| drop(to_load.lock().map(|mut loaded| *loaded = event))))
        .route("/send", post(async move || drop(loaded.lock().map(|event| sender.send(event.clone())))))
}
