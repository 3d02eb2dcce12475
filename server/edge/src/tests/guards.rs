//! What protects a site that has no password. The router is called directly, so nothing is sent anywhere.

use super::{send, site};

#[tokio::test]
async fn every_reply_has_the_security_headers() {
    let site = site("127.0.0.1", &[], None);
    let page = send(&site, "GET /", &[], "").await;
    let policy = page.header("content-security-policy");
    assert!(policy.starts_with("default-src 'none';") && policy.ends_with("script-src 'self' 'wasm-unsafe-eval'"));
    let refusal = send(&site, "GET /", &[("host", "other.test")], "").await;
    for reply in [page, refusal] {
        assert_eq!((reply.header("x-content-type-options"), reply.header("x-frame-options")), ("nosniff", "DENY"));
    }
}

#[tokio::test]
async fn on_loopback_only_local_and_named_hosts_are_answered() {
    let site = site("127.0.0.1", &["https://Books.test:8443/games/", "2001:db8::1"], None);
    for host in ["localhost:3000", "a.localhost", "127.0.0.1:3000", "[::1]:3000", "BOOKS.test.", "[2001:db8::1]:80"] {
        assert_eq!(send(&site, "GET /", &[("host", host)], "").await.body, "the books", "{host}");
    }
    for host in ["other.test", "localhost.other.test", "127.0.0.1.other.test", "a.books.test", "", "<b>"] {
        assert_eq!(send(&site, "GET /", &[("host", host)], "").await.status, 403, "{host}");
    }
    let refusal = send(&site, "GET /", &[("host", "other.test:3000")], "").await;
    assert!(refusal.body.contains("--allowed-host other.test</code>"));
    assert!(refusal.body.contains("the name “other.test” yet"));
    assert!(refusal.body.contains("or set <code>CHAPTER_ORACLE_ALLOWED_HOST=other.test</code>."));
}

#[tokio::test]
async fn beyond_loopback_any_host_is_answered() {
    assert_eq!(send(&site("0.0.0.0", &[], None), "GET /", &[("host", "nas.test")], "").await.status, 200);
}

#[test]
fn a_wildcard_is_no_host_name() {
    for text in ["", "*", "*.books.test", "two names"] {
        assert!(text.parse::<crate::HostName>().is_err(), "{text}");
    }
}

#[tokio::test]
async fn other_sites_cannot_post() {
    let site = site("0.0.0.0", &[], None);
    let cases: [(&[(&str, &str)], u16); 7] = [
        (&[], 200),
        (&[("sec-fetch-site", "same-origin")], 200),
        (&[("origin", "http://nas.test:3000")], 200),
        (&[("sec-fetch-site", "cross-site")], 403),
        (&[("sec-fetch-site", "same-site")], 403),
        (&[("origin", "http://nas.test:8080")], 403),
        (&[("origin", "null")], 403),
    ];
    for (headers, status) in cases {
        let reply = send(&site, "POST /", &[headers, &[("host", "nas.test:3000")]].concat(), "").await;
        assert_eq!((reply.status, reply.body.starts_with("{\"error\"")), (status, status == 403), "{headers:?}");
    }
    assert_eq!(send(&site, "GET /", &[("sec-fetch-site", "cross-site")], "").await.status, 200);
}

#[tokio::test]
async fn named_sites_may_frame_the_named_pages_and_no_others() {
    let ancestors: [crate::FrameAncestor; 2] =
        ["https://moodle.test/course", "http://*.school.test:8080"].map(|text| text.parse().unwrap());
    let framed = |ancestors| crate::allow_framing(site("0.0.0.0", &[], None), ancestors, vec!["/x/homework".into()]);
    let (open, shut) = (framed(&ancestors[..]), framed(&ancestors[..0]));
    let named = "frame-ancestors https://moodle.test http://*.school.test:8080;";
    for (site, line, directive, legacy) in [
        (&open, "GET /x/homework", named, ""),
        (&open, "GET /x/homework/do/1?a=b", named, ""),
        (&open, "GET /x/homeworks", "frame-ancestors 'none';", "DENY"),
        (&open, "GET /x/", "frame-ancestors 'none';", "DENY"),
        (&shut, "GET /x/homework", "frame-ancestors 'none';", "DENY"),
    ] {
        let reply = send(site, line, &[], "").await;
        assert!(reply.header("content-security-policy").contains(directive), "{line}");
        assert_eq!(reply.header("x-frame-options"), legacy, "{line}");
    }
}
