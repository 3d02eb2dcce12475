//! The open screens of a room, and the server-sent events that they get.

use std::{collections::HashMap, convert::Infallible, time::Duration};

use axum::body::{Body, Bytes};
use futures::{StreamExt, stream};
use oracle_quiz::engine::Look;
use oracle_rooms::{Refusal, Scene, Who, paths};
use serde::Serialize;
use tokio::sync::watch;

/// The most screens for one pass. The oldest is closed to make room, since a network change leaves a dead stream.
pub const MAX_SCREENS: usize = 8;
const BEAT: Duration = Duration::from_secs(paths::BEAT_SECONDS as u64);

/// One event, in pieces, of which the large ones are shared between screens.
type Frame = Vec<Bytes>;

#[derive(Default)]
pub struct Audience {
    /// Each holds only its latest event, so a slow one skips views and costs no memory.
    screens: HashMap<Who, Vec<watch::Sender<Frame>>>,
    /// The JSON of the question, in each look that it has had in this turn.
    questions: HashMap<Option<Look>, Bytes>,
    turn: u32,
}

impl Audience {
    pub fn add(&mut self, who: Who, on_close: impl Fn() + Send + 'static) -> Screen {
        let (screens, (sender, frames)) = (self.screens.entry(who).or_default(), watch::channel(Frame::new()));
        if screens.len() >= MAX_SCREENS {
            screens.remove(0).send_replace(gone(&Refusal::TooManyScreens));
        }
        screens.push(sender);
        Screen { frames: Some(frames), on_close: Box::new(on_close) }
    }

    /// Forgets their screens that have closed, and says whether that was the last.
    pub fn has_lost(&mut self, who: Who) -> bool {
        let Some(screens) = self.screens.get_mut(&who) else { return false };
        screens.retain(|screen| !screen.is_closed());
        screens.is_empty() && self.screens.remove(&who).is_some()
    }

    pub fn everyone(&self) -> Vec<Who> {
        self.screens.keys().copied().collect()
    }

    /// Ends their streams.
    pub fn dismiss(&mut self, who: Who, why: &Refusal) {
        for screen in self.screens.remove(&who).unwrap_or_default() {
            screen.send_replace(gone(why));
        }
    }

    /// Sends each of them the JSON of [`Scene::view`].
    pub fn show(&mut self, scene: &Scene, whom: impl IntoIterator<Item = Who>) {
        let shared = scene.room();
        if std::mem::replace(&mut self.turn, shared.turn) != shared.turn {
            self.questions.clear();
        }
        let head =
            Bytes::from(format!("event: {}\ndata: {{\"room\":{},\"question\":", paths::VIEW_EVENT, json(&shared)));
        for who in whom {
            let Some(screens) = self.screens.get(&who) else { continue };
            let attempt = scene.attempt(who);
            let question = (self.questions.entry(attempt.as_ref().map(|attempt| attempt.look())))
                .or_insert_with(|| json(&attempt.as_ref().and_then(|attempt| attempt.question())).into());
            let (seat, host) = (json(&scene.seat(who, attempt.as_ref())), json(&scene.host(who)));
            let frame = vec![head.clone(), question.clone(), format!(",\"seat\":{seat},\"host\":{host}}}\n\n").into()];
            for screen in screens {
                screen.send_replace(frame.clone());
            }
        }
    }
}

/// Nothing in a view can fail to be written.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| "null".into())
}

fn gone(why: &Refusal) -> Frame {
    vec![format!("event: {}\ndata: {}\n\n", paths::GONE_EVENT, json(why)).into()]
}

/// A stream with the one event that says why there are no more.
pub fn refused(why: &Refusal) -> Body {
    gone(why).concat().into()
}

/// One screen's connection to a room, through which it gets the room's events.
pub struct Screen {
    frames: Option<watch::Receiver<Frame>>,
    on_close: Box<dyn Fn() + Send>,
}

impl Screen {
    /// axum's `Sse` would copy every event for every screen.
    pub fn into_body(self) -> Body {
        let frames = stream::unfold(self, async |mut screen| Some((stream::iter(screen.next(BEAT).await?), screen)));
        Body::from_stream(frames.flatten().map(Ok::<_, Infallible>))
    }

    /// A beat, if no event comes within `quiet`.
    async fn next(&mut self, quiet: Duration) -> Option<Frame> {
        let frames = self.frames.as_mut()?;
        match tokio::time::timeout(quiet, frames.changed()).await {
            Ok(changed) => changed.ok().map(|()| frames.borrow_and_update().clone()),
            Err(_) => Some(vec![format!("event: {}\ndata: null\n\n", paths::BEAT_EVENT).into()]),
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Drop the receiver first, so that whoever `on_close` tells finds the screen closed already.
        self.frames = None;
        (self.on_close)();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_quiet_stream_beats_until_it_is_dismissed() {
        let mut audience = Audience::default();
        let mut screen = audience.add(Who::Host, || {});
        for _ in 0..2 {
            assert_eq!(screen.next(Duration::ZERO).await.unwrap().concat(), b"event: beat\ndata: null\n\n");
        }
        audience.dismiss(Who::Host, &Refusal::NoSuchRoom);
        assert_eq!(screen.next(Duration::ZERO).await.unwrap().concat(), b"event: gone\ndata: \"no-such-room\"\n\n");
        assert_eq!(screen.next(Duration::ZERO).await, None);
    }
}
