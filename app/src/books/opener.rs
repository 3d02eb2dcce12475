//! The page's side of the Web Worker: starts it when needed, sends it jobs, and matches up its replies.

use std::{cell::RefCell, collections::BTreeMap};

use futures::channel::oneshot;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{File, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::jobs::{Done, Job, OpenError};
use crate::urls;

type Reply = Result<Done, OpenError>;

#[derive(Default)]
struct Opener {
    worker: Option<Worker>,
    last_id: u32,
    waiting: BTreeMap<u32, oneshot::Sender<Reply>>,
}

thread_local! {
    static OPENER: RefCell<Opener> = RefCell::default();
}

pub(super) async fn run(job: Job) -> Reply {
    run_on(job, None).await
}

/// The worker gets a handle to the file, so the page never holds its bytes.
pub(super) async fn run_on(job: Job, file: Option<&File>) -> Reply {
    let reply = OPENER.with_borrow_mut(|opener| opener.send(&job, file)).ok_or(OpenError::Crashed)?;
    reply.await.unwrap_or(Err(OpenError::Crashed))
}

impl Opener {
    fn send(&mut self, job: &Job, file: Option<&File>) -> Option<oneshot::Receiver<Reply>> {
        if self.worker.is_none() {
            self.worker = start().ok();
        }
        self.last_id = self.last_id.wrapping_add(1);
        let message = Uint8Array::from(postcard::to_stdvec(&(self.last_id, job)).ok()?.as_slice());
        self.worker.as_ref()?.post_message(&Array::of2(&message, &file.cloned().into())).ok()?;
        let (sender, receiver) = oneshot::channel();
        self.waiting.insert(self.last_id, sender);
        Some(receiver)
    }

    fn receive(&mut self, message: &[u8]) {
        match postcard::from_bytes::<(u32, Reply)>(message) {
            // Sending fails when the page that asked has been left, and then nobody needs the reply.
            Ok((id, reply)) => drop(self.waiting.remove(&id).map(|sender| sender.send(reply))),
            Err(_) => self.stop(),
        }
    }

    /// Fails every waiting job. The next one starts a new worker.
    fn stop(&mut self) {
        self.waiting.clear();
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }
}

fn start() -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&urls::asset("worker.js"), &options)?;
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        OPENER.with_borrow_mut(|opener| opener.receive(&Uint8Array::new(&event.data()).to_vec()));
    });
    let on_error = Closure::<dyn Fn()>::new(|| OPENER.with_borrow_mut(Opener::stop));
    worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
    // The worker runs the page's own compiled module, so it neither downloads nor compiles it again.
    worker.post_message(&wasm_bindgen::module())?;
    Ok(worker)
}
