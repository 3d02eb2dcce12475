//! In a process of its own, since it reads the log.

use std::fs;

use axum::Router;
use oracle_edge::{Edge, Lock, Password, Sessions};

#[test]
fn listening_beyond_loopback_without_a_password_warns_that_the_books_are_public() {
    let (log, data) = (tempfile::NamedTempFile::new().unwrap(), tempfile::tempdir().unwrap());
    tracing_subscriber::fmt().with_writer(log.reopen().unwrap()).init();
    let warns = |address: [u8; 4], lock| {
        drop(Edge { address: address.into(), hosts: vec![], proxies: vec![], lock }.protect(Router::new()));
        fs::read_to_string(log.path()).unwrap().contains("the books are public")
    };
    let sessions = Sessions::open(Password::new("sesame", "the test").unwrap(), data.path());
    let lock = Lock { sessions, base: String::new(), open: vec![], signed_out_script: String::new() };
    assert!(!warns([0, 0, 0, 0], Some(lock)));
    assert!(!warns([127, 0, 0, 1], None));
    assert!(warns([0, 0, 0, 0], None));
}
