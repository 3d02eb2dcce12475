//! The site password.

use std::fs;
use std::time::{Duration, SystemTime};

use axum::Router;
use axum::http::HeaderMap;
use tempfile::TempDir;

use super::{Reply, send, site};
use crate::{Lock, Password, Sessions};

const PAGE: (&str, &str) = ("accept", "text/html,*/*");

fn sessions(password: &str, data: &TempDir) -> Sessions {
    Sessions::open(Password::new(password, "the test").unwrap(), data.path())
}

fn lock(sessions: Sessions, base: &str, open: Vec<String>) -> Lock {
    Lock { sessions, base: base.into(), open, signed_out_script: "/forget.js".into() }
}

fn locked(password: &str, data: &TempDir) -> Router {
    let open = vec!["/games/study".into()];
    site("127.0.0.1", &[], Some(lock(sessions(password, data), "/games", open)))
}

async fn sign_in(site: &Router, query: &str, typed: &str) -> Reply {
    send(site, &format!("POST /games/sign-in{query}"), &[], &format!("password={typed}")).await
}

fn cookie(reply: &Reply) -> &str {
    reply.header("set-cookie").split(';').next().unwrap()
}

async fn opens(site: &Router, cookie: &str) -> bool {
    send(site, "GET /games/", &[("cookie", cookie)], "").await.body == "the books"
}

#[tokio::test]
async fn all_is_locked_but_what_is_listed_as_open() {
    let site = locked("sesame", &TempDir::new().unwrap());
    let climbing = ["/games/study/../quiz", "/games/study/%2E%2e/quiz", "/games/study/..\\quiz"];
    for path in ["/", "/games/", "/games/api/catalog", "/games/study-guide", "/study"].into_iter().chain(climbing) {
        for method in ["GET", "POST"] {
            let reply = send(&site, &format!("{method} {path}"), &[], "").await;
            assert_eq!((reply.status, reply.header("cache-control")), (401, "no-store"), "{method} {path}");
        }
    }
    for path in ["/games/study", "/games/study/book?x=1"] {
        let reply = send(&site, &format!("GET {path}"), &[], "").await;
        assert_eq!((&*reply.body, reply.header("cache-control")), ("the books", "public, max-age=60"));
    }
}

#[tokio::test]
async fn signing_in_returns_to_the_page_and_its_replies_are_private() {
    let site = locked("sesame", &TempDir::new().unwrap());
    let asked = "/games/series/C%23%20100%25?mode=timed&a=b";
    let refusal = send(&site, &format!("GET {asked}"), &[PAGE], "").await;
    let sign_in_page = refusal.header("location");
    assert!(send(&site, &format!("GET {sign_in_page}"), &[PAGE], "").await.body.contains("type=\"password\""));
    let signed_in = send(&site, &format!("POST {sign_in_page}"), &[], "password=sesame+").await;
    assert_eq!((signed_in.status, signed_in.header("location")), (303, asked));
    let cookies = format!("theirs=é; chapter_oracle_session=stale; {}", cookie(&signed_in));
    let page = send(&site, &format!("GET {asked}"), &[("cookie", &cookies)], "").await;
    assert_eq!((&*page.body, page.header("cache-control")), ("the books", "private, max-age=60"));
    assert_eq!(page.header("vary"), "cookie");
}

#[tokio::test]
async fn signing_in_never_leads_to_another_site() {
    let data = TempDir::new().unwrap();
    let lock = lock(sessions("sesame", &data), "", vec![]);
    let at_root = site("127.0.0.1", &[], Some(lock));
    for next in ["https://other.test", "//other.test", "/%5Cother.test", "/%09/other.test", "/a%0D%0Ab", "", "%3Fa"] {
        let reply = send(&at_root, &format!("POST /sign-in?next={next}"), &[], "password=sesame").await;
        assert_eq!(reply.header("location"), "/", "{next}");
    }
    assert_eq!(sign_in(&locked("sesame", &data), "?next=/games-2", "sesame").await.header("location"), "/games/");
}

#[tokio::test]
async fn the_cookie_is_secure_only_over_https() {
    let site = locked("sesame", &TempDir::new().unwrap());
    let plain = sign_in(&site, "", "sesame").await;
    assert!(plain.header("set-cookie").contains("; HttpOnly; SameSite=Lax; Path=/games; Max-Age="));
    let https = send(&site, "POST /games/sign-in", &[("x-forwarded-proto", "https")], "password=sesame").await;
    assert!(https.header("set-cookie").contains("; Secure"));
}

#[tokio::test]
async fn only_wrong_passwords_count_and_at_the_limit_the_right_one_waits_too() {
    let site = locked("sesame", &TempDir::new().unwrap());
    for _ in 0..30 {
        assert_eq!(sign_in(&site, "", "sesame").await.status, 303);
    }
    for typed in ["Sesame", "", "sesam"].repeat(5) {
        let wrong = sign_in(&site, "", typed).await;
        assert_eq!((wrong.status, cookie(&wrong)), (401, ""));
    }
    let late = sign_in(&site, "", "sesame").await;
    assert_eq!((late.status, cookie(&late)), (429, ""));
    assert!(matches!(late.header("retry-after").parse(), Ok(1..=60u32)));
}

#[tokio::test]
async fn a_session_outlasts_a_restart_but_not_a_new_password() {
    let data = TempDir::new().unwrap();
    let signed_in = sign_in(&locked("sesame", &data), "", "sesame").await;
    assert!(opens(&locked("sesame", &data), cookie(&signed_in)).await);
    assert!(!opens(&locked("sesame", &data), &format!("{}0", cookie(&signed_in))).await);
    assert!(!opens(&locked("barley", &data), cookie(&signed_in)).await);
    assert!(!opens(&locked("sesame", &TempDir::new().unwrap()), cookie(&signed_in)).await);
}

#[test]
fn a_session_ends_after_ninety_days() {
    let (sessions, now) = (sessions("sesame", &TempDir::new().unwrap()), SystemTime::now());
    let headers = HeaderMap::from_iter([(axum::http::header::COOKIE, sessions.start("", false, now).parse().unwrap())]);
    let after = |days: u64| sessions.is_signed_in(&headers, now + Duration::from_secs(days * 24 * 60 * 60));
    assert_eq!([89, 90].map(after), [true, false]);
}

#[tokio::test]
async fn signing_out_removes_the_cookie() {
    let site = locked("sesame", &TempDir::new().unwrap());
    let signed_in = sign_in(&site, "", "sesame").await;
    assert!(send(&site, "GET /games/sign-in", &[("cookie", cookie(&signed_in))], "").await.body.contains("Sign out"));
    let signed_out = send(&site, "POST /games/sign-in", &[], "sign-out=").await;
    assert_eq!(cookie(&signed_out), "chapter_oracle_session=");
    assert!(signed_out.header("set-cookie").contains("Path=/games; Max-Age=0"));
}

async fn sign_out(site: &Router, cookie: &str) -> Reply {
    send(site, "POST /games/sign-in", &[("cookie", cookie)], "sign-out=").await
}

#[tokio::test]
async fn signing_out_voids_that_session_alone_even_after_a_restart() {
    let data = TempDir::new().unwrap();
    let site = locked("sesame", &data);
    let (mine, other) = (sign_in(&site, "", "sesame").await, sign_in(&site, "", "sesame").await);
    sign_out(&site, cookie(&mine)).await;
    for site in [site, locked("sesame", &data), locked("sesame", &data)] {
        assert!(!opens(&site, cookie(&mine)).await);
        assert!(opens(&site, cookie(&other)).await);
    }
}

#[tokio::test]
async fn a_cookie_of_the_first_release_opens_the_site_until_it_is_signed_out() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("session.key"), [7; 64]).unwrap();
    let first = "chapter_oracle_session=SysoR6bDdsN2LUew3Bizpj+9k4mtZ4ASVS5Vr8Z88XM=1:9999999999";
    assert!(opens(&locked("sesame", &data), first).await);
    sign_out(&locked("sesame", &data), first).await;
    assert!(!opens(&locked("sesame", &data), first).await);
}

#[tokio::test]
async fn the_list_of_sign_outs_drops_what_has_run_out_and_if_unreadable_signs_all_out() {
    let data = TempDir::new().unwrap();
    let list = data.path().join("signed-out.txt");
    fs::write(&list, "\n2:1000:5\n2:9999999999:6\n2:99").unwrap();
    let site = locked("sesame", &data);
    sign_out(&site, "chapter_oracle_session=2:9999999999:7").await;
    assert_eq!(fs::read_to_string(&list).unwrap(), "\n2:9999999999:6");
    let signed_in = sign_in(&site, "", "sesame").await;
    fs::write(&list, [0xff]).unwrap();
    assert!(!opens(&locked("sesame", &data), cookie(&signed_in)).await);
}

#[tokio::test]
async fn a_password_file_is_read_however_it_was_saved() {
    let data = TempDir::new().unwrap();
    let path = data.path().join("password");
    let error = || Password::from_file(&path).err().unwrap().to_string();
    assert!(error().starts_with("Can't read the password file"));
    fs::write(&path, " \r\n").unwrap();
    assert!(error().contains("is empty"));
    fs::write(&path, "# for the class\nsesame").unwrap();
    assert!(error().contains("more than one line"));

    let utf16: Vec<u8> = "\u{feff}se\u{301}same\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&path, utf16).unwrap();
    let sessions = Sessions::open(Password::from_file(&path).unwrap(), data.path());
    let lock = lock(sessions, "/games", vec![]);
    assert_eq!(sign_in(&site("127.0.0.1", &[], Some(lock)), "", "s%C3%A9same").await.status, 303);
}

#[tokio::test]
async fn the_password_as_a_bearer_token_opens_the_metrics_alone_and_is_no_easier_to_guess() {
    let site = locked("sésame", &TempDir::new().unwrap());
    let status = async |line: &str, value: &str| send(&site, line, &[("authorization", value)], "").await.status;
    assert_eq!(status("GET /games/metrics", "Bearer sésame").await, 200);
    assert_eq!(status("GET /games/metrics", "Basic sésame").await, 401);
    for line in ["GET /games/", "GET /metrics", "GET /games/metrics/../quiz"] {
        assert_eq!(status(line, "Bearer sésame").await, 401, "{line}");
    }
    for _ in 0..15 {
        assert_eq!(status("GET /games/metrics", "Bearer guess").await, 401);
    }
    assert_eq!(status("GET /games/metrics", "Bearer sésame").await, 429);
    assert_eq!(sign_in(&site, "", "s%C3%A9same").await.status, 429);
}
