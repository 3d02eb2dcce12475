//! The sign-in page.
//!
//! It needs no script to return to the address that was asked for, fragment included: a browser carries a
//! fragment through a redirect that has none, and a form with no `action` posts to its page's whole address.

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use html_escape::encode_double_quoted_attribute;
use oracle_words::{Message, msg};

use super::{Gate, Lock, SIGN_IN_PATH, Sessions};
use crate::replies::{self, markup};
use crate::{Visitor, Wait};

const FORM_BYTES: usize = 16 << 10;

/// The query of the page that offers to sign out, and the name of its button.
const SIGN_OUT: &str = "sign-out";

pub(super) fn redirect_to(lock: &Lock, asked_for: &Uri) -> Response {
    let next = asked_for.path_and_query().map_or("/", |path| path.as_str());
    let query = form_urlencoded::Serializer::new(String::new()).append_pair("next", next).finish();
    redirect(&format!("{}{SIGN_IN_PATH}?{query}", lock.base))
}

pub(super) async fn answer(gate: &Arc<Gate>, visitor: Visitor, request: Request) -> Response {
    let lock = &gate.lock;
    let (request, body) = request.into_parts();
    let headers = &request.headers;
    if request.method != Method::POST {
        return match (lock.sessions.is_signed_in(headers, SystemTime::now()), request.uri.query()) {
            (true, None | Some(SIGN_OUT)) => sign_out_page(lock),
            (true, Some(_)) => redirect(&destination(lock, &request.uri)),
            // A session that ran out has left passages on the device, which only signing out removes.
            (false, Some(SIGN_OUT)) if !Sessions::has_signed_out(headers) => sign_out_page(lock),
            (false, _) => form(lock, headers, StatusCode::OK, None),
        };
    }
    let Ok(fields) = to_bytes(body, FORM_BYTES).await else {
        return form(lock, headers, StatusCode::BAD_REQUEST, Some(msg!("sign-in-cut-short")));
    };
    if field(&fields, SIGN_OUT).is_some() {
        let (gate, headers) = (gate.clone(), headers.clone());
        let end = move || gate.lock.sessions.end(&headers, &gate.lock.base, SystemTime::now());
        let Ok(cookies) = tokio::task::spawn_blocking(end).await else { return sign_out_page(lock) };
        // Over plain HTTP a browser only reports this header as an error.
        let clear = is_https(&request).then_some([(HeaderName::from_static("clear-site-data"), "\"cache\"")]);
        return (set(cookies), clear, redirect(&format!("{}{SIGN_IN_PATH}", lock.base))).into_response();
    }
    let is_right = field(&fields, "password").is_some_and(|typed| lock.sessions.password.matches(&typed));
    // At the limit the right password waits too, or the limit would slow no guessing.
    match gate.wrong_passwords.admit(visitor, Instant::now(), !is_right) {
        Err(Wait { seconds }) => {
            let complaint = msg!("sign-in-too-many", seconds);
            ([(header::RETRY_AFTER, seconds)], form(lock, headers, StatusCode::TOO_MANY_REQUESTS, Some(complaint)))
                .into_response()
        }
        Ok(()) if is_right => {
            let cookie = lock.sessions.start(&lock.base, is_https(&request), SystemTime::now());
            (set([cookie, Sessions::unmark(&lock.base)]), redirect(&destination(lock, &request.uri))).into_response()
        }
        Ok(()) => form(lock, headers, StatusCode::UNAUTHORIZED, Some(msg!("sign-in-wrong"))),
    }
}

fn set(cookies: [String; 2]) -> AppendHeaders<[(HeaderName, String); 2]> {
    AppendHeaders(cookies.map(|cookie| (header::SET_COOKIE, cookie)))
}

fn form(lock: &Lock, headers: &HeaderMap, status: StatusCode, complaint: Option<Message>) -> Response {
    let complaint = complaint.map(|text| format!("<p role=\"alert\">{}</p>", markup(text))).unwrap_or_default();
    let why = if Sessions::has_signed_out(headers) { msg!("signed-out") } else { msg!("sign-in-why") };
    let shut_out = if lock.sessions.is_shut_out(headers) { " data-shut-out" } else { "" };
    let [why, label, button] = [why, msg!("sign-in-password"), msg!("sign-in")].map(markup);
    let body = format!(
        "<p>{why}</p>{complaint}\
         <form method=\"post\"><label for=\"password\">{label}</label>\
         <input id=\"password\" name=\"password\" type=\"password\" autocomplete=\"current-password\" required autofocus>\
         <button>{button}</button></form><script src=\"{}\"{shut_out}></script>",
        encode_double_quoted_attribute(&lock.signed_out_script)
    );
    replies::page(status, msg!("sign-in"), &body)
}

fn sign_out_page(lock: &Lock) -> Response {
    let [effect, button, stay] = [msg!("sign-out-effect"), msg!("sign-out"), msg!("sign-out-cancel")].map(markup);
    let body = format!(
        "<p>{effect}</p><form method=\"post\"><button name=\"{SIGN_OUT}\">{button}</button></form>\
         <p><a href=\"{}/\">{stay}</a></p>",
        encode_double_quoted_attribute(&lock.base)
    );
    replies::page(StatusCode::OK, msg!("sign-out-title"), &body)
}

/// The address in `next`, if that is on this site. A browser reads `//x` and `/\x` as another host.
fn destination(lock: &Lock, uri: &Uri) -> String {
    let is_ours = |next: &String| {
        let rest = next.strip_prefix(&lock.base).filter(|rest| rest.is_empty() || rest.starts_with(['/', '?']));
        let (path, _) = next.split_once('?').unwrap_or((next, ""));
        rest.is_some()
            && path.starts_with('/')
            && !path.contains("//")
            && !path.contains('\\')
            && next.bytes().all(|byte| byte.is_ascii_graphic())
    };
    let next = field(uri.query().unwrap_or_default().as_bytes(), "next");
    next.filter(is_ours).unwrap_or_else(|| format!("{}/", lock.base))
}

/// Whoever lies about this gets only a cookie that their own browser drops.
fn is_https(request: &Parts) -> bool {
    let origin = request.headers.get(header::ORIGIN);
    origin
        .or_else(|| request.headers.get("x-forwarded-proto"))
        .is_some_and(|value| value.as_bytes().starts_with(b"https"))
}

fn field(fields: &[u8], name: &str) -> Option<String> {
    form_urlencoded::parse(fields).find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

fn redirect(to: &str) -> Response {
    ([(header::CACHE_CONTROL, "no-store")], Redirect::to(to)).into_response()
}
