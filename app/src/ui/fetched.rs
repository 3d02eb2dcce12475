//! Content that only the browser may ask for, such as a puzzle, whose answers must stay out of the page's markup.

use std::{fmt::Display, pin::Pin, rc::Rc};

use leptos::{prelude::*, task::spawn_local};

use super::{Failure, Loading};

type Maker = Box<dyn FnOnce() -> AnyView>;
type Attempt = Pin<Box<dyn Future<Output = Result<Maker, String>>>>;

/// Shows `waiting`, then the `content` of what `fetch` gives, or its error with a way to try again.
pub fn fetched<T: 'static, E: Display, F: Future<Output = Result<T, E>> + 'static>(
    waiting: &'static str,
    fetch: impl Fn() -> F + 'static,
    content: impl Fn(T) -> AnyView + 'static,
) -> AnyView {
    let content = Rc::new(content);
    // Boxed, so that the WASM holds the rest once and not for every caller.
    show(
        waiting,
        Box::new(move || {
            let (reply, content) = (fetch(), content.clone());
            Box::pin(async move {
                let value = reply.await.map_err(|error| error.to_string())?;
                Ok(Box::new(move || content(value)) as Maker)
            })
        }),
    )
}

fn show(waiting: &'static str, attempt: Box<dyn Fn() -> Attempt>) -> AnyView {
    let attempt = StoredValue::new_local(attempt);
    let outcome = RwSignal::new_local(None::<Result<Maker, String>>);
    let ask = move || {
        outcome.set(None);
        let reply = untrack(|| attempt.with_value(|attempt| attempt()));
        spawn_local(async move {
            outcome.try_set(Some(reply.await));
        });
    };
    ask();
    (move || {
        outcome.track();
        let taken = outcome.try_update_untracked(Option::take).flatten();
        untrack(|| match taken {
            None => view! { <Loading text=waiting /> }.into_any(),
            Some(Ok(make)) => make(),
            Some(Err(message)) => view! { <Failure message retry=ask /> }.into_any(),
        })
    })
    .into_any()
}
