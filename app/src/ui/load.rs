//! How a page gets its data, with a sign while it waits and a way to try again.
//!
//! ```ignore
//! Load::rendered(move || calls::calendar(series.get())).show(t!("loading-calendar"), |calendar| …)
//! ```
//!
//! A load starts again whenever a signal changes that its function read before it gave its future.
//!
//! All but a few lines work on [`Reply`], which has no type parameter, so that the WASM holds them once for all pages.

use std::{
    any::Any,
    convert::Infallible,
    fmt,
    marker::PhantomData,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use futures::{
    FutureExt,
    future::{BoxFuture, LocalBoxFuture, Shared},
};
use leptos::{prelude::*, server::codee::string::FromToStringCodec, task::spawn_local};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Failure, Loading};
use crate::words::say;

/// Why a load failed. `?` makes one of any [`Worded`] error, and the player may then try again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoadError {
    pub message: Message,
    can_retry: bool,
}

impl LoadError {
    /// An error that trying again won't cure.
    pub fn lasting(cause: impl Worded) -> Self {
        Self { message: cause.message(), can_retry: false }
    }
}

impl<E: Worded> From<E> for LoadError {
    fn from(cause: E) -> Self {
        Self { message: cause.message(), can_retry: true }
    }
}

pub struct Load<T> {
    source: Source,
    value: PhantomData<fn() -> T>,
}

impl<T> Clone for Load<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Load<T> {}

impl<T: Clone + Send + Sync + 'static> Load<T> {
    /// Data that the server renders into the page, so that the page's status, title and link preview may depend on it.
    /// After a link within the app, the browser asks for it.
    pub fn rendered<E: Into<LoadError>, F: Future<Output = Result<T, E>> + Send + 'static>(
        fetch: impl Fn() -> F + Send + Sync + 'static,
    ) -> Self
    where
        T: Serialize + DeserializeOwned,
    {
        let fetch = move || fetch().map(|outcome| Reply::to_render(outcome.map_err(E::into))).boxed();
        Self { source: Source::rendered(Box::new(fetch), read::<T>), value: PhantomData }
    }

    /// Data that only the browser may ask for: what is on the device, or a puzzle, whose answers must stay out of the
    /// markup. The server renders the sign of waiting.
    pub fn in_browser<E: Into<LoadError>, F: Future<Output = Result<T, E>> + 'static>(
        fetch: impl Fn() -> F + 'static,
    ) -> Self {
        let fetch = move || fetch().map(|outcome| Reply::new(Box::new(outcome.map_err(E::into)))).boxed_local();
        Self { source: Source::in_browser(Box::new(fetch)), value: PhantomData }
    }

    /// Leaves what is shown in place during a later load, with no sign of waiting.
    #[must_use]
    pub fn keeping_content(mut self) -> Self {
        if let Source::Rendered { keeps_content, .. } = &mut self.source {
            *keeps_content = true;
        }
        self
    }

    /// The data, once it has come.
    pub fn get(self) -> Option<T> {
        self.source.reply()?.outcome()?.ok()
    }

    pub fn reload(self) {
        self.source.reload();
    }

    /// Shows the text `waiting`, and then the data's `content` or the failure.
    pub fn show(self, waiting: String, content: impl Fn(T) -> AnyView + Send + Sync + 'static) -> AnyView {
        self.show_outcome(sign(waiting), move |outcome| outcome.map_or_else(|error| self.failure(error), &content))
    }

    /// For a page that draws its own frame around the sign of waiting, or around the [`failure`](Self::failure).
    pub fn show_outcome(
        self,
        waiting: impl Into<ViewFn>,
        content: impl Fn(Result<T, LoadError>) -> AnyView + Send + Sync + 'static,
    ) -> AnyView {
        self.source.show(waiting.into(), Arc::new(move |reply| reply.outcome().map(&content)))
    }

    /// The error's words, with a button that loads again if that may help.
    pub fn failure(self, error: LoadError) -> AnyView {
        self.source.failure(error)
    }
}

/// The usual sign of waiting, for [`Load::show_outcome`].
pub fn sign(text: String) -> ViewFn {
    ViewFn::from(move || view! { <Loading text=text.clone() /> })
}

/// A `Result<T, LoadError>`.
type Outcome = Box<dyn Any + Send + Sync>;

fn read<T: DeserializeOwned + Send + Sync + 'static>(json: &[u8]) -> Outcome {
    let outcome: Result<T, LoadError> =
        serde_json::from_slice(json).unwrap_or_else(|_| Err(msg!("api-senseless-reply").into()));
    Box::new(outcome)
}

/// The result of a load. A result that came with the page stays as JSON until it is first used.
#[derive(Clone)]
struct Reply {
    outcome: Arc<OnceLock<Outcome>>,
    json: Arc<str>,
}

impl Reply {
    fn new(outcome: Outcome) -> Self {
        Self { outcome: Arc::new(outcome.into()), json: Arc::default() }
    }

    fn to_render<T: Serialize + Send + Sync + 'static>(outcome: Result<T, LoadError>) -> Self {
        let json = if cfg!(feature = "ssr") { serde_json::to_string(&outcome).ok() } else { None };
        Self { json: json.unwrap_or_default().into(), ..Self::new(Box::new(outcome)) }
    }

    fn outcome<T: Clone + 'static>(&self) -> Option<Result<T, LoadError>> {
        self.outcome.get()?.downcast_ref().cloned()
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.json)
    }
}

impl FromStr for Reply {
    type Err = Infallible;

    fn from_str(json: &str) -> Result<Self, Infallible> {
        Ok(Self { outcome: Arc::default(), json: json.into() })
    }
}

/// A resource's key. No two are equal, since a new key is made only when there is a reason to load again.
#[derive(Clone)]
struct Attempt(Shared<BoxFuture<'static, Reply>>);

impl PartialEq for Attempt {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
enum Source {
    Rendered { resource: Resource<Reply, FromToStringCodec>, read: fn(&[u8]) -> Outcome, keeps_content: bool },
    InBrowser { reply: RwSignal<Option<Reply>>, again: Trigger },
}

impl Source {
    fn rendered(fetch: Box<dyn Fn() -> BoxFuture<'static, Reply> + Send + Sync>, read: fn(&[u8]) -> Outcome) -> Self {
        let resource = Resource::new_str(move || Attempt(fetch().shared()), |attempt| attempt.0);
        Self::Rendered { resource, read, keeps_content: false }
    }

    fn in_browser(fetch: Box<dyn Fn() -> LocalBoxFuture<'static, Reply>>) -> Self {
        let (reply, again) = (RwSignal::new(None), Trigger::new());
        Effect::new(move || {
            again.track();
            // `still_wanted` belongs to the effect, so it is disposed of when another attempt starts.
            let (attempt, still_wanted) = (fetch(), StoredValue::new(()));
            reply.maybe_update(|reply| reply.take().is_some());
            spawn_local(async move {
                let outcome = attempt.await;
                if !still_wanted.is_disposed() {
                    reply.try_set(Some(outcome));
                }
            });
        });
        Self::InBrowser { reply, again }
    }

    fn reply(self) -> Option<Reply> {
        match self {
            Self::Rendered { resource, read, .. } => resource.get().inspect(|reply| {
                reply.outcome.get_or_init(|| read(reply.json.as_bytes()));
            }),
            Self::InBrowser { reply, .. } => reply.get(),
        }
    }

    fn reload(self) {
        match self {
            Self::Rendered { resource, .. } => resource.refetch(),
            Self::InBrowser { again, .. } => again.notify(),
        }
    }

    fn show(self, waiting: ViewFn, content: Arc<dyn Fn(Reply) -> Option<AnyView> + Send + Sync>) -> AnyView {
        let loaded = move || self.reply().and_then(|reply| untrack(|| content(reply)));
        match self {
            Self::Rendered { keeps_content: false, .. } => {
                view! { <Suspense fallback=move || waiting.run()>{loaded}</Suspense> }.into_any()
            }
            Self::Rendered { .. } => {
                view! { <Transition fallback=move || waiting.run()>{loaded}</Transition> }.into_any()
            }
            // `Suspense` builds its children off the page, where a field can't take the focus.
            Self::InBrowser { .. } => (move || loaded().unwrap_or_else(|| waiting.run())).into_any(),
        }
    }

    fn failure(self, error: LoadError) -> AnyView {
        let message = say(&error.message);
        if error.can_retry {
            view! { <Failure message retry=move || self.reload() /> }.into_any()
        } else {
            view! { <p class="notice error" role="alert">{message}</p> }.into_any()
        }
    }
}

#[cfg(test)]
#[cfg(feature = "ssr")]
mod tests {
    use super::*;

    fn as_the_browser_reads(outcome: Result<Vec<u32>, LoadError>) -> Result<Vec<u32>, LoadError> {
        let Ok(sent) = Reply::to_render(outcome).to_string().parse::<Reply>();
        Reply::new(read::<Vec<u32>>(sent.json.as_bytes())).outcome().unwrap()
    }

    #[test]
    fn data_and_errors_reach_the_browser_as_the_server_had_them() {
        assert_eq!(as_the_browser_reads(Ok(vec![1, 2])).unwrap(), [1, 2]);
        let error = as_the_browser_reads(Err(LoadError::lasting(msg!("api-failed")))).unwrap_err();
        assert_eq!((error.message, error.can_retry), (msg!("api-failed"), false));
    }
}
