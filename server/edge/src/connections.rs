//! Accepts connections, drops the ones that dawdle, and stops without cutting a reply short.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use axum::middleware::Next;
use axum::response::Response;
use axum::serve::Listener;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;
use tower_http::timeout::DeadlineBody;

use crate::crowd::Crowd;

/// What one connection may buffer each way. It has room for the longest address that hyper takes.
const BUFFER_BYTES: usize = 96 << 10;

/// How long a client may take.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// To send a request's head. This also ends connections that lie idle.
    pub head: Duration,
    /// To send a request's whole body.
    pub body: Duration,
    /// How long a client may take to accept any more of a reply. A slow download is fine while it moves.
    pub stall: Duration,
    /// To finish, once the server has been told to stop.
    pub stop: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        let [head, body, stall, stop] = [20, 30, 60, 5].map(Duration::from_secs);
        Self { head, body, stall, stop }
    }
}

/// Serves until `stop` completes. Each request carries the peer's `ConnectInfo<SocketAddr>`.
///
/// It raises the process's limit on open files, and closes idle connections to stay within it.
pub async fn serve(listener: TcpListener, site: Router, patience: Patience, stop: impl Future<Output = ()>) {
    serve_crowd(listener, site, patience, Crowd::within_file_limit(), stop).await;
}

pub(crate) async fn serve_crowd(
    mut listener: TcpListener,
    site: Router,
    patience: Patience,
    crowd: Crowd,
    stop: impl Future<Output = ()>,
) {
    let crowd = Arc::new(crowd);
    // Each connection has a receiver for as long as it is open.
    let stopping = watch::Sender::new(());
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience.head).max_buf_size(BUFFER_BYTES);
    let mut stop = pin!(stop);
    loop {
        // axum's way of accepting waits out errors such as too many open files.
        let arrival = async { (Listener::accept(&mut listener).await, crowd.seat().await) };
        let ((stream, peer), seat) = tokio::select! {
            arrived = arrival => arrived,
            () = &mut stop => break,
        };
        // Without it, a page that is sent in pieces waits for each to be acknowledged.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(patience.stall));
        let (site, asker) = (site.clone(), seat.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            let busy = asker.busy();
            request.extensions_mut().insert(ConnectInfo(peer));
            let reply = site.clone().oneshot(request.map(|body| Body::new(DeadlineBody::new(patience.body, body))));
            async move { reply.await.map(|reply| reply.map(|body| holding(body, busy))) }
        });
        let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service);
        let mut stopped = stopping.subscribe();
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            tokio::select! {
                biased;
                _ = connection.as_mut() => return,
                _ = stopped.changed() => {}
                () = seat.wanted() => {
                    // A graceful end would wait for a first request that has only half come.
                    if !seat.has_asked() {
                        return;
                    }
                }
            }
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        });
    }
    drop(listener);
    stopping.send_replace(());
    if tokio::time::timeout(patience.stop, stopping.closed()).await.is_err() {
        tracing::warn!("Stopping without waiting any longer for slow clients");
    }
}

/// The same body, which keeps `held` until it has been sent or its client has gone.
pub fn holding(body: Body, held: impl Send + 'static) -> Body {
    // Unlike `map_frame`, this passes the body's length on.
    Body::new(body.map_err(move |error| {
        let _held = &held;
        error
    }))
}

/// Completes at Ctrl+C or SIGTERM. It listens from this call on, and not only from its first poll.
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut first, mut second) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut first, mut second) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = first.recv() => {}
            _ = second.recv() => {}
        }
    })
}

/// Logs one line for each request. It omits the visitor's address and the query, so the log identifies nobody.
pub(crate) async fn log(request: Request, next: Next) -> Response {
    let (started, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let response = next.run(request).await;
    let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
    tracing::info!("{method} {} {} {milliseconds:.1} ms", uri.path(), response.status().as_u16());
    response
}
