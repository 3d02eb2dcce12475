//! One stream of a room's events.

use std::time::Duration;

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, unbounded},
    future::{Either, select},
};
use oracle_rooms::{Pass, Refusal, View, paths};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{EventSource, MessageEvent};

use crate::{browser, urls};

/// Two beats are missed by then.
const DEAD_AFTER: Duration = Duration::from_secs(2 * paths::BEAT_SECONDS as u64 + 2);

pub enum Event {
    View(Box<View>),
    Beat,
    Gone(Refusal),
}

/// Dropping it closes the stream.
pub struct Events {
    source: EventSource,
    heard: UnboundedReceiver<web_sys::Event>,
    _listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Events {
    pub fn open(pass: &Pass) -> Option<Self> {
        let source = EventSource::new(&urls::to(&paths::events(pass))).ok()?;
        let (hear, heard) = unbounded();
        let listener = Closure::<dyn Fn(web_sys::Event)>::new(move |event| drop(hear.unbounded_send(event)));
        for name in [paths::VIEW_EVENT, paths::BEAT_EVENT, paths::GONE_EVENT, "error"] {
            source.add_event_listener_with_callback(name, listener.as_ref().unchecked_ref()).ok()?;
        }
        Some(Self { source, heard, _listener: listener })
    }

    /// `None` once the stream has failed, or has fallen silent.
    pub async fn next(&mut self) -> Option<Event> {
        let Either::Left((Some(event), _)) = select(self.heard.next(), browser::sleep(DEAD_AFTER)).await else {
            return None;
        };
        let data = || event.dyn_ref::<MessageEvent>()?.data().as_string();
        match event.type_().as_str() {
            paths::VIEW_EVENT => serde_json::from_str(&data()?).ok().map(Event::View),
            paths::GONE_EVENT => serde_json::from_str(&data()?).ok().map(Event::Gone),
            paths::BEAT_EVENT => Some(Event::Beat),
            _ => None,
        }
    }
}

impl Drop for Events {
    fn drop(&mut self) {
        self.source.close();
    }
}
