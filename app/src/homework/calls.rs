//! What homework asks of the server. A site's password guards all but `homework/open`, where a link's id or secret
//! does. Secrets and names are posted, so that none is ever in an address.

use base64::{Engine, prelude::BASE64_STANDARD};
use leptos::{prelude::*, server_fn::codec::Json};
use oracle_homework::{
    Seating, Table,
    calls::{Draft, Guesses, Notice, Order, Position, Pupil, Step},
    stored::PrivateLink,
};
use oracle_quiz::engine::Token;
use oracle_words::msg;

#[cfg(feature = "ssr")]
use crate::api::call;
use crate::api::{ApiError, Timed};

pub trait TeachersBackend: Send + Sync {
    fn set_homework(&self, draft: &Draft) -> Result<PrivateLink, ApiError>;
    fn add_audio(&self, secret: &str, name: &str, part: u32, bytes: &[u8]) -> Result<(), ApiError>;
    fn table(&self, secret: &str) -> Result<Option<Table>, ApiError>;
    fn order(&self, secret: &str, order: Order) -> Result<Table, ApiError>;
    fn may_be_framed(&self) -> bool;
    fn delete(&self, secret: &str) -> Result<(), ApiError>;
}

pub trait PupilsBackend: Send + Sync {
    fn notice(&self, id: Token, key: Option<Token>) -> Result<Option<Notice>, ApiError>;
    fn seat(&self, pupil: Pupil, name: &str, insists: bool) -> Result<Seating, ApiError>;
    fn step(&self, step: &Step) -> Result<Position, ApiError>;
    fn take_guesses(&self, pupil: Pupil, guesses: &Guesses) -> Result<Position, ApiError>;
    fn practise(&self, pupil: Pupil) -> Result<Position, ApiError>;
    /// One part of a recording. The result is empty for a part beyond the recording's end.
    fn audio(&self, id: Token, name: &str, part: u32) -> Result<Vec<u8>, ApiError>;
}

pub fn to_text(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

pub fn to_bytes(text: &str) -> Result<Vec<u8>, ApiError> {
    BASE64_STANDARD.decode(text).map_err(|_| ApiError::Refused(msg!("hw-no-such-recording")))
}

#[server(name = MakeHomework, endpoint = "homework/make", input = Json, client = Timed)]
pub async fn make(draft: Draft) -> Result<PrivateLink, ApiError> {
    call::<dyn TeachersBackend, _>(move |backend| backend.set_homework(&draft)).await
}

#[server(endpoint = "homework/add-audio", input = Json, client = Timed)]
pub async fn add_audio(secret: String, name: String, part: u32, base64: String) -> Result<(), ApiError> {
    call::<dyn TeachersBackend, _>(move |backend| backend.add_audio(&secret, &name, part, &to_bytes(&base64)?)).await
}

#[server(name = ReadTable, endpoint = "homework/open/table", input = Json, client = Timed)]
pub async fn table(secret: String) -> Result<Option<Table>, ApiError> {
    call::<dyn TeachersBackend, _>(move |backend| backend.table(&secret)).await
}

#[server(endpoint = "homework/open/order", input = Json, client = Timed)]
pub async fn give_order(secret: String, order: Order) -> Result<Table, ApiError> {
    call::<dyn TeachersBackend, _>(move |backend| backend.order(&secret, order)).await
}

#[server(endpoint = "homework/open/delete", input = Json, client = Timed)]
pub async fn delete(secret: String) -> Result<(), ApiError> {
    call::<dyn TeachersBackend, _>(move |backend| backend.delete(&secret)).await
}

#[server(endpoint = "homework/open/may-be-framed", input = leptos::server_fn::codec::GetUrl, client = Timed)]
pub async fn may_be_framed() -> Result<bool, ApiError> {
    call::<dyn TeachersBackend, _>(|backend| Ok(backend.may_be_framed())).await
}

#[server(name = ReadNotice, endpoint = "homework/open/notice", input = Json, client = Timed)]
pub async fn notice(id: Token, key: Option<Token>) -> Result<Option<Notice>, ApiError> {
    call::<dyn PupilsBackend, _>(move |backend| backend.notice(id, key)).await
}

#[server(endpoint = "homework/open/seat", input = Json, client = Timed)]
pub async fn take_seat(pupil: Pupil, name: String, insists: bool) -> Result<Seating, ApiError> {
    call::<dyn PupilsBackend, _>(move |backend| backend.seat(pupil, &name, insists)).await
}

#[server(name = SendStep, endpoint = "homework/open/step", input = Json, client = Timed)]
#[allow(dead_code, reason = "the outbox makes the call")]
pub async fn send_step(step: Step) -> Result<Position, ApiError> {
    call::<dyn PupilsBackend, _>(move |backend| backend.step(&step)).await
}

#[server(name = SendGuesses, endpoint = "homework/open/guesses", input = Json, client = Timed)]
#[allow(dead_code, reason = "the outbox makes the call")]
pub async fn send_guesses(pupil: Pupil, guesses: Guesses) -> Result<Position, ApiError> {
    call::<dyn PupilsBackend, _>(move |backend| backend.take_guesses(pupil, &guesses)).await
}

#[server(endpoint = "homework/open/practise", input = Json, client = Timed)]
pub async fn practise(pupil: Pupil) -> Result<Position, ApiError> {
    call::<dyn PupilsBackend, _>(move |backend| backend.practise(pupil)).await
}

#[server(endpoint = "homework/open/audio", input = Json, client = Timed)]
pub async fn audio(id: Token, name: String, part: u32) -> Result<String, ApiError> {
    call::<dyn PupilsBackend, _>(move |backend| backend.audio(id, &name, part).map(|bytes| to_text(&bytes))).await
}
