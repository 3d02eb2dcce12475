//! Accepts connections, drops the ones that dawdle, and stops without cutting a reply short.

use std::pin::pin;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use axum::middleware::Next;
use axum::response::Response;
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;
use tower_http::timeout::DeadlineBody;

/// How long a client may take.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// To send a request's head. This also ends connections that lie idle.
    pub head: Duration,
    /// To send a request's whole body.
    pub body: Duration,
    /// To take any more of a reply. A slow download is fine while it moves.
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
pub async fn serve(mut listener: TcpListener, site: Router, patience: Patience, stop: impl Future<Output = ()>) {
    let connections = GracefulShutdown::new();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience.head);
    let mut stop = pin!(stop);
    loop {
        let (stream, peer) = tokio::select! {
            // axum's way of accepting waits out errors such as too many open files.
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        // Without it, a page that is sent in pieces waits for each to be acknowledged.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(patience.stall));
        let service = site.clone().map_request(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            request.map(|body| Body::new(DeadlineBody::new(patience.body, body)))
        });
        let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(service));
        tokio::spawn(connections.watch(connection));
    }
    drop(listener);
    if tokio::time::timeout(patience.stop, connections.shutdown()).await.is_err() {
        tracing::warn!("Stopping without waiting any longer for slow clients");
    }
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

/// One line a request. It has neither the visitor's address nor the query, so a log tells nothing of anybody.
pub(crate) async fn log(request: Request, next: Next) -> Response {
    let (started, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let response = next.run(request).await;
    let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
    tracing::info!("{method} {} {} {milliseconds:.1} ms", uri.path(), response.status().as_u16());
    response
}
