//! The HTTP handlers for the addresses in `oracle_rooms::paths`.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{
        DefaultBodyLimit, Path, Query, State,
        rejection::{JsonRejection, QueryRejection},
    },
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use oracle_common::csv;
use oracle_edge::{Guest, Visitor};
use oracle_rooms::{Door, Join, Make, Pass, Presence, Reach, Refusal, Request, Room, Scene, Secret, Who, paths};
use serde::Deserialize;

use crate::{
    Rooms, audience, off_thread,
    owner::{Message, Reply},
    reach,
};

/// Settings with a last chapter for each of 10,000 books fit.
const MAX_BODY_BYTES: usize = 64 << 10;

type Shared = State<Arc<Rooms>>;
type Sender = Extension<Visitor>;
type MaybeGuest = Option<Extension<Guest>>;
type Posted<T> = Result<Json<T>, JsonRejection>;
type Keyed = Result<Query<Key>, QueryRejection>;

#[derive(Deserialize)]
struct Key {
    key: Secret,
}

struct Refused(Refusal);

impl Rooms {
    /// The rooms' routes. Serve them behind an `oracle_edge::Edge`, and without compression, which delays events.
    pub fn routes(self: Arc<Self>) -> Router {
        let of_room = |end: &str| format!("{}/{{code}}{end}", paths::MAKE);
        Router::new()
            .route(paths::MAKE, post(make))
            .route(paths::REACH, get(reach))
            .route(&of_room(""), get(look_up))
            .route(&of_room("/join"), post(join))
            .route(&of_room("/command"), post(command))
            .route(&of_room("/events"), get(events))
            .route(&of_room("/results.csv"), get(results))
            .route(&of_room("/covers/{book}"), get(cover))
            .route_layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
            .route_layer(map_response(keep_out_of_caches))
            .with_state(self)
    }
}

async fn make(
    State(rooms): Shared,
    from: Sender,
    guest: MaybeGuest,
    make: Posted<Make>,
) -> Result<Json<Pass>, Refused> {
    require_sign_in(guest)?;
    Ok(Json(rooms.make(from.0, body(make)?).await?))
}

async fn reach(State(rooms): Shared, guest: MaybeGuest, headers: HeaderMap) -> Result<Json<Reach>, Refused> {
    require_sign_in(guest)?;
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()?.parse().ok());
    Ok(Json(off_thread(move || reach::reach(&rooms.config, host, reach::networks)).await?))
}

async fn look_up(
    State(rooms): Shared,
    from: Sender,
    guest: MaybeGuest,
    code: Path<String>,
) -> Result<Json<Door>, Refused> {
    let door = read(move |room, _| room.admits(guest.is_some()).and_then(|()| room.door()));
    Ok(Json(rooms.ask_by_code(from.0, &code, door).await?))
}

async fn join(
    State(rooms): Shared,
    from: Sender,
    guest: MaybeGuest,
    code: Path<String>,
    join: Posted<Join>,
) -> Result<Json<Pass>, Refused> {
    let (join, is_guest) = (body(join)?, guest.is_some());
    Ok(Json(rooms.ask_by_code(from.0, &code, |reply| Message::Join { join, is_guest, reply }).await?))
}

async fn command(
    State(rooms): Shared,
    from: Sender,
    code: Path<String>,
    request: Posted<Request>,
) -> Result<Json<()>, Refused> {
    let request = body(request)?;
    rooms.ask_by_pass(from.0, &code, |reply| Message::Command(request, reply)).await?;
    Ok(Json(()))
}

/// An `EventSource` can't read the body of an error, so a refusal that will last comes as an event.
async fn events(State(rooms): Shared, from: Sender, code: Path<String>, key: Keyed) -> Result<Response, Refused> {
    let key = key_in(key)?;
    let body = match rooms.ask_by_pass(from.0, &code, |reply| Message::Watch(key, reply)).await {
        Ok(screen) => screen.into_body(),
        Err(Refusal::NotSaved) => return Err(Refusal::NotSaved.into()),
        Err(refusal) => audience::refused(&refusal),
    };
    // Without the second, nginx would hold the events until its buffer is full.
    let headers = [(header::CONTENT_TYPE, "text/event-stream"), (HeaderName::from_static("x-accel-buffering"), "no")];
    Ok((headers, body).into_response())
}

async fn results(State(rooms): Shared, from: Sender, code: Path<String>, key: Keyed) -> Result<Response, Refused> {
    let (key, now) = (key_in(key)?, rooms.clock.now());
    // The room's own task makes the table, and doesn't know this request's language.
    let words = oracle_words::player_catalogue();
    let results = read(move |room, presence| match room.watcher(&key).ok_or(Refusal::NoSeat)? {
        Who::Host => Ok((room.code().clone(), Scene::new(room, presence, now).results_csv_in(words))),
        Who::Seat(_) => Err(Refusal::HostOnly),
    });
    let (code, table) = rooms.ask_by_pass(from.0, &code, results).await?;
    let download = (header::CONTENT_DISPOSITION, format!("attachment; filename=\"room-{code}.csv\""));
    Ok(([(header::CONTENT_TYPE, csv::MEDIA_TYPE)], [download], table).into_response())
}

async fn cover(
    State(rooms): Shared,
    from: Sender,
    guest: MaybeGuest,
    Path((code, book)): Path<(String, u32)>,
    key: Keyed,
) -> Result<Response, Refused> {
    let key = key_in(key).ok();
    let has_key = key.is_some();
    let find = read(move |room, _| {
        match key {
            Some(key) => room.watcher(&key).map(drop).ok_or(Refusal::NoSeat)?,
            None => room.admits(guest.is_some())?,
        }
        Ok(room.cover(book).map(|file| (room.series_id().to_owned(), file)))
    });
    let found = if has_key {
        rooms.ask_by_pass(from.0, &code, find).await
    } else {
        rooms.ask_by_code(from.0, &code, find).await
    }?;
    let Some((series, file)) = found else { return Ok(StatusCode::NOT_FOUND.into_response()) };
    let cover = rooms.books.cover(series, file.name).await;
    // Not for good: a later room may get the same code.
    let caching = if cover.status().is_success() { "private, max-age=3600" } else { "no-store" };
    Ok(([(header::CACHE_CONTROL, caching)], [oracle_edge::sandbox()], cover).into_response())
}

/// The message that has a room's owner look something up.
fn read<T: Send + 'static>(
    look: impl FnOnce(&Room, &Presence) -> Result<T, Refusal> + Send + 'static,
) -> impl FnOnce(Reply<T>) -> Message {
    |reply| Message::Read(Box::new(move |room, presence| drop(reply.send(look(room, presence)))))
}

fn require_sign_in(guest: MaybeGuest) -> Result<(), Refusal> {
    guest.map_or(Ok(()), |_| Err(Refusal::SignIn))
}

fn body<T>(posted: Posted<T>) -> Result<T, Refusal> {
    posted.map(|Json(body)| body).map_err(|_| Refusal::BadRequest)
}

fn key_in(query: Keyed) -> Result<Secret, Refusal> {
    query.map(|Query(query)| query.key).map_err(|_| Refusal::BadRequest)
}

async fn keep_out_of_caches(mut response: Response) -> Response {
    response.headers_mut().entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0 {
            Refusal::TooManyTries { seconds } => {
                return (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, seconds)], Json(self.0)).into_response();
            }
            Refusal::NotSaved => StatusCode::SERVICE_UNAVAILABLE,
            Refusal::NoSuchRoom | Refusal::NoSuchSeries => StatusCode::NOT_FOUND,
            Refusal::SignIn | Refusal::NoSeat | Refusal::HostOnly | Refusal::Locked => StatusCode::FORBIDDEN,
            Refusal::NotACode | Refusal::BadRequest | Refusal::Name(_) => StatusCode::BAD_REQUEST,
            Refusal::Passages | Refusal::Seconds | Refusal::Teams => StatusCode::BAD_REQUEST,
            _ => StatusCode::CONFLICT,
        };
        (status, Json(self.0)).into_response()
    }
}
