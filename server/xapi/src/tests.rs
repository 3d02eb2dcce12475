use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use oracle_guess_it::xapi::Learner;
use oracle_guess_it::{Choice, Game, Item, Set};
use serde_json::Value;
use tempfile::TempDir;

use super::*;

/// The request line and headers in lower case, and the body.
type Request = (String, String);

/// A record store on loopback that answers with `statuses` in turn. It hangs up for a status of 0.
fn record_store(statuses: &'static [u16]) -> (RecordStore, Receiver<Request>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("http://{}/xapi/", listener.local_addr().unwrap());
    let (seen, requests) = mpsc::channel();
    std::thread::spawn(move || {
        for (status, stream) in statuses.iter().zip(listener.incoming()) {
            let mut stream = BufReader::new(stream.unwrap());
            let lines = stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
            let head: String = lines.map(|line| line + "\n").collect();
            let length =
                head.to_lowercase().lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
            let body = std::io::read_to_string(stream.by_ref().take(length.unwrap())).unwrap();
            if *status != 0 {
                let answer =
                    format!("HTTP/1.1 {status} X\r\nLocation: /elsewhere\r\nConnection: close\r\n\r\nthe\nreason");
                stream.get_mut().write_all(answer.as_bytes()).unwrap();
            }
            seen.send((head.to_lowercase(), body)).unwrap();
        }
    });
    (RecordStore::new(&endpoint, Some("key:secret")).unwrap(), requests)
}

fn queue(statements: &[&str]) -> (TempDir, Store) {
    let dir = TempDir::new().unwrap();
    let store = Store::open_or_create(dir.path()).unwrap();
    for statement in statements {
        assert!(store.queue_statement(statement, QUEUE_LIMIT).unwrap());
    }
    (dir, store)
}

fn report(name: &str) -> Report {
    let set = Arc::new(Set { items: vec![Item::new("a", "")], ..Set::default() }.tidy().unwrap().0);
    let summary = Game::new(set.clone(), Choice::All, 0).summary();
    Report::new(&set, "sets/a".into(), summary, Learner { id: "1".into(), name: name.into() }, 0)
}

#[test]
fn a_taken_or_repeated_statement_leaves_the_queue() {
    let (record_store, requests) = record_store(&[200, 204, 409]);
    let (_dir, store) = queue(&["1", "2", "3"]);
    for expected in ["1", "2", "3"] {
        assert_eq!(step(&store, &record_store).unwrap(), Step::Settled);
        let (head, body) = requests.recv().unwrap();
        assert_eq!(body, expected);
        assert!(head.starts_with("post /xapi/statements "));
        for header in [
            "x-experience-api-version: 1.0.3",
            "content-type: application/json",
            "authorization: basic a2v5onnly3jlda==",
        ] {
            assert!(head.contains(header), "{head}");
        }
    }
    assert_eq!(step(&store, &record_store).unwrap(), Step::QueueEmpty);
}

#[test]
fn a_refused_statement_is_set_aside_with_the_reason() {
    let (record_store, _requests) = record_store(&[400, 413]);
    let (dir, store) = queue(&["1", "2"]);
    let steps = [(); 3].map(|()| step(&store, &record_store).unwrap());
    assert_eq!(steps, [Step::Settled, Step::Settled, Step::QueueEmpty]);

    let db = rusqlite::Connection::open(dir.path().join(oracle_store::DATABASE_FILE)).unwrap();
    let kept =
        db.query_one("SELECT group_concat(json || ': ' || refusal) FROM statements", [], |row| row.get::<_, String>(0));
    assert_eq!(kept.unwrap(), "1: 400 the reason,2: 413 the reason");
}

#[test]
fn any_other_answer_is_tried_again_and_holds_up_no_other_statement() {
    let (record_store, requests) = record_store(&[500, 200, 401, 302, 429, 0, 200]);
    let (_dir, store) = queue(&["1", "2"]);
    let failed = [(); 8].map(|()| matches!(step(&store, &record_store).unwrap(), Step::Failed(_)));
    assert_eq!(failed, [true, false, true, true, true, true, false, false]);
    assert_eq!(requests.iter().map(|request| request.1).collect::<String>(), "1211111");
}

#[test]
fn pauses_double_up_to_ten_minutes() {
    assert_eq!([0, 1, 5, 9, 10, u32::MAX].map(|failures| pause_after(failures).as_secs()), [1, 2, 32, 512, 600, 600]);
}

#[test]
fn a_result_outlasts_an_outage_and_a_restart_unchanged() {
    let start = |dir: &TempDir, record_store| {
        Relay::start(Arc::new(Store::open_or_create(dir.path()).unwrap()), record_store, "https://example.org".into())
            .unwrap()
    };
    let dir = TempDir::new().unwrap();
    let (down, refused) = record_store(&[503]);
    let relay = start(&dir, down);
    assert!(matches!(relay.submit(&report("")), Err(SubmitError::Invalid(_))));
    relay.submit(&report("Zoë")).unwrap();
    let first_try = refused.recv().unwrap().1;
    drop(relay);

    let (recovering, requests) = record_store(&[503, 200]);
    let _relay = start(&dir, recovering);
    assert_eq!(requests.iter().map(|request| request.1).collect::<Vec<_>>(), [first_try.as_str(); 2]);

    let statement: Value = serde_json::from_str(&first_try).unwrap();
    assert_eq!(statement["actor"]["name"], "Zoë");
    assert!(statement["id"].as_str().unwrap().parse::<uuid::Uuid>().is_ok());
    assert!(humantime::parse_rfc3339(statement["timestamp"].as_str().unwrap()).is_ok());
}

#[test]
fn the_queue_is_bounded_and_what_is_set_aside_takes_no_place_in_it() {
    let (_dir, store) = queue(&["1", "2"]);
    assert!(!store.queue_statement("3", 2).unwrap());
    store.set_statement_aside(&store.next_statement().unwrap().unwrap(), "400").unwrap();
    assert!(store.queue_statement("3", 2).unwrap());
}

#[test]
fn addresses_are_checked() {
    assert_eq!(site_address(" https://example.org/books/ "), Ok("https://example.org/books".into()));
    assert_eq!(site_address("https://key:secret@example.org"), Err(AddressError::HasCredentials));
    for address in
        ["example.org", "ftp://example.org", "https://", "https://example.org/?a", "https://example.org/#a", ""]
    {
        assert_eq!(site_address(address), Err(AddressError::Malformed), "{address}");
    }
}

/// Sends a statement to a store on loopback, whose certificate is from `samples/authority.pem`.
fn send_over_tls() -> Step {
    use rustls::pki_types::PrivatePkcs8KeyDer;

    let certificate = include_bytes!("samples/loopback.der").to_vec();
    let key = PrivatePkcs8KeyDer::from(include_bytes!("samples/loopback-key.der").to_vec());
    #[allow(deprecated, reason = "it is the provider that the client has")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ServerConfig::builder_with_provider(crypto).with_safe_default_protocol_versions().unwrap();
    let config = config.with_no_client_auth().with_single_cert(vec![certificate.into()], key.into()).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || -> std::io::Result<()> {
        let connection = rustls::ServerConnection::new(Arc::new(config)).unwrap();
        let mut stream = BufReader::new(rustls::StreamOwned::new(connection, listener.accept()?.0));
        stream.skip_until(b'}')?;
        stream.get_mut().write_all(b"HTTP/1.1 204 No Content\r\n\r\n")?;
        stream.get_mut().flush()
    });
    let (_dir, store) = queue(&["{}"]);
    step(&store, &RecordStore::new(&endpoint, None).unwrap()).unwrap()
}

#[test]
fn a_schools_own_authority_counts_once_the_machine_trusts_it() {
    const AUTHORITY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/samples/authority.pem");
    if std::env::var_os("SSL_CERT_FILE").is_some_and(|file| file == AUTHORITY) {
        assert_eq!(send_over_tls(), Step::Settled);
        return;
    }
    let refused = send_over_tls();
    assert!(matches!(&refused, Step::Failed(cause) if cause.contains("trust store")), "{refused:?}");

    // A test can't safely change its own environment, so it runs again in another process.
    let again = std::process::Command::new(std::env::current_exe().unwrap())
        .arg("a_schools_own_authority")
        .env("SSL_CERT_FILE", AUTHORITY)
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&again.stdout);
    assert!(said.contains("ok. 1 passed"), "{said}");
}
