//! How the browser calls the server. Every server function says `client = Timed`.

use std::{pin::pin, time::Duration};

use futures::{
    Sink, Stream,
    future::{Either, lazy, select},
    stream,
};
use leptos::server_fn::{
    Bytes,
    client::{Client, browser::BrowserClient},
    error::{FromServerFnError, ServerFnErrorErr},
    request::browser::BrowserRequest,
    response::ClientRes,
};
use send_wrapper::SendWrapper;

use super::ApiError;
use crate::{browser, outbox, sign_in};

/// How long the server has to begin its answer, and then to finish it.
const TO_BEGIN: Duration = Duration::from_secs(15);
const TO_FINISH: Duration = Duration::from_secs(60);

/// Gives up on a server that doesn't answer.
pub struct Timed;

pub struct Answer {
    pub status: u16,
    pub body: Bytes,
}

/// `None` if no whole answer came in time.
pub async fn exchange(request: BrowserRequest) -> Option<Answer> {
    let response = within(TO_BEGIN, <BrowserClient as Client<ApiError>>::send(request)).await?;
    let status = ClientRes::<ApiError>::status(&response);
    if status == 401 {
        sign_in::note_refusal();
    }
    Some(Answer { status, body: within(TO_FINISH, response.try_into_bytes()).await? })
}

async fn within<T>(limit: Duration, work: impl Future<Output = Result<T, ApiError>>) -> Option<T> {
    match select(pin!(work), browser::sleep(limit)).await {
        Either::Left((outcome, _)) => outcome.ok(),
        Either::Right(_) => None,
    }
}

impl<E: FromServerFnError> Client<E> for Timed {
    type Request = BrowserRequest;
    type Response = Answer;

    fn send(request: BrowserRequest) -> impl Future<Output = Result<Answer, E>> + Send {
        SendWrapper::new(async move {
            let silence = || E::from_server_fn_error(ServerFnErrorErr::Request(String::new()));
            let answer = exchange(request).await.ok_or_else(silence)?;
            if answer.status == 200 {
                outbox::hurry();
            }
            Ok(answer)
        })
    }

    fn open_websocket(
        path: &str,
    ) -> impl Future<
        Output = Result<
            (impl Stream<Item = Result<Bytes, Bytes>> + Send + 'static, impl Sink<Bytes> + Send + 'static),
            E,
        >,
    > + Send {
        <BrowserClient as Client<E>>::open_websocket(path)
    }

    fn spawn(future: impl Future<Output = ()> + Send + 'static) {
        <BrowserClient as Client<E>>::spawn(future);
    }
}

impl<E: FromServerFnError> ClientRes<E> for Answer {
    fn try_into_string(self) -> impl Future<Output = Result<String, E>> + Send {
        lazy(move |_| Ok(String::from_utf8_lossy(&self.body).into_owned()))
    }

    fn try_into_bytes(self) -> impl Future<Output = Result<Bytes, E>> + Send {
        lazy(|_| Ok(self.body))
    }

    fn try_into_stream(self) -> Result<impl Stream<Item = Result<Bytes, Bytes>> + Send + Sync + 'static, E> {
        Ok(stream::iter([Ok(self.body)]))
    }

    fn status(&self) -> u16 {
        self.status
    }

    // No server function redirects, and an error's text is in its body.
    fn status_text(&self) -> String {
        String::new()
    }

    fn location(&self) -> String {
        String::new()
    }

    fn has_redirect(&self) -> bool {
        false
    }
}
