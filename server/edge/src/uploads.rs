//! Makes requests with large bodies wait their turn, so that many at once can't fill the memory.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use tokio::sync::Semaphore;

/// For all the large bodies that are being read or worked on.
pub(crate) const ROOM_BYTES: u32 = 16 << 20;
/// No route keeps more of a body than this.
pub(crate) const LARGEST_BYTES: u32 = 2 << 20;
/// Most scores are smaller, and those never wait behind somebody's slow upload.
const SMALL_BYTES: u32 = 64 << 10;

pub(crate) fn room() -> Arc<Semaphore> {
    Arc::new(Semaphore::new(ROOM_BYTES as usize))
}

pub(crate) async fn wait_for_room(State(room): State<Arc<Semaphore>>, request: Request, next: Next) -> Response {
    let _held = match most_bytes(request.headers()) {
        ..=SMALL_BYTES => None,
        bytes => room.acquire_many(bytes).await.ok(),
    };
    next.run(request).await
}

fn most_bytes(headers: &HeaderMap) -> u32 {
    if headers.contains_key(header::TRANSFER_ENCODING) {
        return LARGEST_BYTES;
    }
    let Some(length) = headers.get(header::CONTENT_LENGTH) else { return 0 };
    length.to_str().ok().and_then(|length| length.parse().ok()).unwrap_or(LARGEST_BYTES).min(LARGEST_BYTES)
}
