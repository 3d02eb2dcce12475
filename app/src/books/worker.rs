//! The page's side of the Web Worker: starts it when needed, sends it jobs, and matches up its replies.
//!
//! gloo-worker would do this, but it can neither hand over a `File` nor tell that a worker has failed.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use futures::channel::oneshot;
use js_sys::{Array, Uint8Array};
use oracle_quiz::catalog::{Series, home_of};
use oracle_worker::{
    jobs::{BookRef, Done, Job, OpenError, Source},
    own_store::Part,
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{File, MessageEvent, WorkerOptions, WorkerType};

use crate::urls;

type Reply = Result<Done, OpenError>;

#[derive(Default)]
pub struct Worker {
    running: RefCell<Option<web_sys::Worker>>,
    last_id: Cell<u32>,
    waiting: RefCell<BTreeMap<u32, oneshot::Sender<Reply>>>,
}

impl Worker {
    pub async fn run(self: &Rc<Self>, job: Job) -> Reply {
        self.run_on(job, None).await
    }

    /// The worker gets a handle to the file, so the page never holds its bytes.
    pub async fn run_on(self: &Rc<Self>, job: Job, file: Option<&File>) -> Reply {
        self.send(&job, file).ok_or(OpenError::Crashed)?.await.unwrap_or(Err(OpenError::Crashed))
    }

    pub fn is_running(&self) -> bool {
        self.running.borrow().is_some()
    }

    fn send(self: &Rc<Self>, job: &Job, file: Option<&File>) -> Option<oneshot::Receiver<Reply>> {
        if !self.is_running() {
            self.running.replace(self.start());
        }
        self.last_id.update(|id| id.wrapping_add(1));
        let message = Uint8Array::from(postcard::to_stdvec(&(self.last_id.get(), job)).ok()?.as_slice());
        self.running.borrow().as_ref()?.post_message(&Array::of2(&message, &file.cloned().into())).ok()?;
        let (sender, receiver) = oneshot::channel();
        self.waiting.borrow_mut().insert(self.last_id.get(), sender);
        Some(receiver)
    }

    fn receive(&self, message: &[u8]) {
        let Ok((id, reply)) = postcard::from_bytes::<(u32, Reply)>(message) else { return self.stop() };
        let sender = self.waiting.borrow_mut().remove(&id);
        // Sending fails when the page that asked has been left, and then nobody needs the reply.
        drop(sender.map(|sender| sender.send(reply)));
    }

    /// Fails every waiting job. The next one starts a new worker.
    fn stop(&self) {
        self.waiting.take();
        if let Some(worker) = self.running.take() {
            worker.terminate();
        }
    }

    fn start(self: &Rc<Self>) -> Option<web_sys::Worker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(oracle_words::language());
        let worker = web_sys::Worker::new_with_options(&urls::asset("worker.js"), &options).ok()?;
        let (receiver, stopper) = (self.clone(), self.clone());
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            receiver.receive(&Uint8Array::new(&event.data()).to_vec());
        });
        let on_error = Closure::<dyn Fn()>::new(move || stopper.stop());
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        Some(worker)
    }
}

/// What the worker needs to open one of a series' books.
pub fn book_ref(series: &Series, index: u32) -> Result<BookRef, OpenError> {
    let (book, manifest) =
        series.books.get(index as usize).zip(series.manifest.book(index)).ok_or(OpenError::Changed)?;
    let source = if series.is_own() {
        let home = home_of(series, index).map_or(series.id.as_str(), |(home, _)| home);
        Source::Own(Part::File.key(home, &book.file.name))
    } else {
        Source::Library {
            file: urls::book(&series.id, &book.file),
            corrections: urls::corrections(&series.id, &book.file),
        }
    };
    Ok(BookRef { source, selection: book.selection.clone(), text_hash: manifest.text_hash() })
}
