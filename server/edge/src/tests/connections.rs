//! Slow clients, and stopping, against a server on loopback.

use std::future::pending;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::routing::{get, post};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::connections::serve_crowd;
use crate::crowd::Crowd;
use crate::{Patience, serve};

const MOMENT: Duration = Duration::from_millis(100);
const AGES: Duration = Duration::from_secs(3600);
const ENDLESS: Patience = Patience { head: AGES, body: AGES, stall: AGES, stop: AGES };

async fn start(
    site: Router,
    patience: Patience,
    stop: impl Future<Output = ()> + Send + 'static,
) -> (SocketAddr, JoinHandle<()>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    (listener.local_addr().unwrap(), tokio::spawn(serve(listener, site, patience, stop)))
}

async fn ask(address: SocketAddr, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(request.as_bytes()).await.unwrap();
    stream
}

async fn soon<T>(future: impl Future<Output = T>) -> T {
    timeout(Duration::from_secs(60), future).await.expect("it never happened")
}

async fn reply_until_closed(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    soon(stream.read_to_string(&mut reply)).await.unwrap();
    reply
}

#[tokio::test]
async fn a_client_that_never_finishes_its_head_is_dropped() {
    let (address, _) = start(Router::new(), Patience { head: MOMENT, ..ENDLESS }, pending()).await;
    for sent in ["", "GET / HTTP/1.1\r\nHost: loc"] {
        assert_eq!(reply_until_closed(ask(address, sent).await).await, "");
    }
}

#[tokio::test]
async fn a_body_that_comes_drop_by_drop_is_cut_off() {
    let site = Router::new().route("/", post(async |_: Bytes| "whole"));
    let (address, _) = start(site, Patience { body: MOMENT, ..ENDLESS }, pending()).await;
    let mut stream = ask(address, "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000\r\n\r\n").await;
    soon(async {
        while stream.write_all(b".").await.is_ok() {
            sleep(MOMENT / 10).await;
        }
    })
    .await;
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped() {
    /// A reply far larger than any socket's buffer, which tells when the server lets go of it.
    struct Large(Vec<u8>, Arc<Notify>);
    impl AsRef<[u8]> for Large {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }
    impl Drop for Large {
        fn drop(&mut self) {
            self.1.notify_one();
        }
    }
    let dropped = Arc::new(Notify::new());
    let tell = dropped.clone();
    let site =
        Router::new().route("/", get(async move || Body::from(Bytes::from_owner(Large(vec![0; 128 << 20], tell)))));
    let (address, _) = start(site, Patience { stall: MOMENT, ..ENDLESS }, pending()).await;
    let _unread = ask(address, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").await;
    soon(dropped.notified()).await;
}

#[tokio::test]
async fn stopping_finishes_a_request_that_is_under_way() {
    let (stop, finish) = (Arc::new(Notify::new()), Arc::new(Notify::new()));
    let (stopper, finished) = (stop.clone(), finish.clone());
    let handler = async move || {
        stopper.notify_one();
        finished.notified().await;
        "finished"
    };
    let (address, server) =
        start(Router::new().route("/", get(handler)), ENDLESS, async move { stop.notified().await }).await;
    let stream = ask(address, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").await;
    soon(async {
        while TcpStream::connect(address).await.is_ok() {
            sleep(MOMENT / 10).await;
        }
    })
    .await;
    assert!(!server.is_finished());
    finish.notify_one();
    assert!(reply_until_closed(stream).await.ends_with("finished"));
    soon(server).await.unwrap();
}

#[tokio::test]
async fn stopping_does_not_wait_for_ever() {
    let stop = Arc::new(Notify::new());
    let stopper = stop.clone();
    let handler = async move || {
        stopper.notify_one();
        pending::<()>().await
    };
    let patience = Patience { stop: MOMENT, ..ENDLESS };
    let (address, server) =
        start(Router::new().route("/", get(handler)), patience, async move { stop.notified().await }).await;
    let _waiting = ask(address, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").await;
    soon(server).await.unwrap();
}

#[tokio::test]
async fn idle_connections_make_room_for_new_ones_and_a_busy_one_stays() {
    let (begun, finish) = (Arc::new(Notify::new()), Arc::new(Notify::new()));
    let (begin, finished) = (begun.clone(), finish.clone());
    let slow = async move || {
        begin.notify_one();
        finished.notified().await;
        "finished"
    };
    let site = Router::new().route("/slow", get(slow)).route("/quick", get(async || "ok"));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(serve_crowd(listener, site, ENDLESS, Crowd::of_at_most(2), pending()));

    let busy = ask(address, "GET /slow HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").await;
    soon(begun.notified()).await;
    for (sent, answer) in
        [("", ""), ("GET / HTTP/1.1\r\nHost: loc", ""), ("GET /quick HTTP/1.1\r\nHost: a\r\n\r\n", "ok")]
    {
        let idle = ask(address, sent).await;
        let new = ask(address, "GET /quick HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").await;
        assert!(reply_until_closed(new).await.ends_with("ok"));
        assert_eq!(reply_until_closed(idle).await.rsplit('\n').next(), Some(answer));
    }
    finish.notify_one();
    assert!(reply_until_closed(busy).await.ends_with("finished"));
}
