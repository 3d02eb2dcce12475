//! `/metrics`, in Prometheus's text format. No figure names a player, a book or a path.

use std::{
    fs,
    sync::Arc,
    time::{Instant, SystemTime, UNIX_EPOCH},
};

use axum::{
    Router,
    extract::Request,
    http::{StatusCode, header},
    middleware::{Next, from_fn},
    routing::get,
};
use oracle_app::urls;
use oracle_library::Library;
use oracle_room_server::Rooms;
use prometheus::{Histogram, HistogramOpts, IntCounterVec, IntGauge, Opts, Registry, TEXT_FORMAT, TextEncoder};

#[derive(clap::Args)]
#[command(next_help_heading = "Monitoring")]
pub struct MetricsOptions {
    /// Offer /metrics for Prometheus. It needs the site's password, if there is one
    #[arg(long, env = "CHAPTER_ORACLE_METRICS", value_parser = clap::builder::BoolishValueParser::new())]
    metrics: bool,
}

impl MetricsOptions {
    pub fn into_metrics(self, library: Arc<Library>, rooms: Arc<Rooms>) -> prometheus::Result<Option<Arc<Metrics>>> {
        if !self.metrics {
            return Ok(None);
        }
        let requests = Opts::new("chapter_oracle_requests_total", "Requests that were answered");
        let waits = HistogramOpts::new("chapter_oracle_request_duration_seconds", "The time until a reply starts");
        Ok(Some(Arc::new(Metrics {
            requests: IntCounterVec::new(requests, &["status"])?,
            waits: Histogram::with_opts(waits)?,
            started: SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
            library,
            rooms,
        })))
    }
}

pub struct Metrics {
    requests: IntCounterVec,
    waits: Histogram,
    started: u64,
    library: Arc<Library>,
    rooms: Arc<Rooms>,
}

/// Adds the route, to a site that is yet to be locked.
pub fn offer(metrics: Option<Arc<Metrics>>, site: Router) -> Router {
    let Some(metrics) = metrics else { return site };
    let page = async move || match tokio::task::spawn_blocking(move || metrics.text()).await {
        Ok(Ok(text)) => Ok(([(header::CONTENT_TYPE, TEXT_FORMAT), (header::CACHE_CONTROL, "no-store")], text)),
        _ => Err(StatusCode::INTERNAL_SERVER_ERROR),
    };
    site.route(&urls::to(oracle_edge::METRICS_PATH), get(page))
}

/// Goes around a site that is protected already, so that refusals count too.
pub fn count(metrics: Option<Arc<Metrics>>, site: Router) -> Router {
    let Some(metrics) = metrics else { return site };
    site.layer(from_fn(move |request: Request, next: Next| {
        let metrics = metrics.clone();
        async move {
            let started = Instant::now();
            let response = next.run(request).await;
            metrics.waits.observe(started.elapsed().as_secs_f64());
            metrics.requests.with_label_values(&[response.status().as_str()]).inc();
            response
        }
    }))
}

impl Metrics {
    /// It may block.
    fn text(&self) -> prometheus::Result<String> {
        let registry = Registry::new();
        registry.register(Box::new(self.requests.clone()))?;
        registry.register(Box::new(self.waits.clone()))?;
        let census = self.library.census();
        let gauges = [
            ("chapter_oracle_books", "Book files in the library", Some(u64::from(census.books))),
            ("chapter_oracle_series", "Series in the library", Some(u64::from(census.series))),
            ("chapter_oracle_rooms", "Live rooms that are open", Some(self.rooms.count() as u64)),
            ("process_start_time_seconds", "When the server started, in Unix time", Some(self.started)),
            ("process_resident_memory_bytes", "The memory that the server holds", resident_bytes()),
        ];
        for (name, help, value) in gauges {
            let Some(value) = value else { continue };
            let gauge = IntGauge::new(name, help)?;
            gauge.set(value as i64);
            registry.register(Box::new(gauge))?;
        }
        TextEncoder::new().encode_to_string(&registry.gather())
    }
}

/// Only Linux tells.
fn resident_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}
