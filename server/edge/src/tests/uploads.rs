//! The queue of large bodies.

use std::sync::Arc;

use axum::Router;
use axum::routing::post;
use tokio::sync::Semaphore;
use tokio::task::{JoinSet, yield_now};

use super::send;
use crate::Edge;
use crate::uploads::{LARGEST_BYTES, ROOM_BYTES};

#[tokio::test]
async fn large_bodies_wait_for_room_while_small_ones_pass() {
    let (entered, may_leave) = (Arc::new(Semaphore::new(0)), Arc::new(Semaphore::new(0)));
    let (enter, leave) = (entered.clone(), may_leave.clone());
    let linger = move || async move {
        enter.add_permits(1);
        leave.acquire().await.unwrap().forget();
    };
    let site = Router::new().route("/slow", post(linger)).route("/quick", post(async || ()));
    let site = Edge { address: [127, 0, 0, 1].into(), hosts: vec![], proxies: vec![], lock: None }.protect(site);

    let fit = ROOM_BYTES / LARGEST_BYTES;
    let large = [("content-length", "99999999999"), ("content-length", "2097152"), ("transfer-encoding", "chunked")];
    let mut posts = JoinSet::new();
    for header in large.into_iter().cycle().take(fit as usize + 3) {
        let site = site.clone();
        posts.spawn(async move { send(&site, "POST /slow", &[header], "").await.status });
    }
    entered.acquire_many(fit).await.unwrap().forget();
    assert_eq!(send(&site, "POST /quick", &[("content-length", "20000")], "").await.status, 200);
    // On this one thread, every other task then has had its turn.
    yield_now().await;
    assert_eq!(entered.available_permits(), 0);

    may_leave.add_permits(posts.len());
    assert_eq!(posts.join_all().await, vec![200; fit as usize + 3]);
}
