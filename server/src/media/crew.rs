//! A fixed number of threads for one kind of work.
//!
//! A crowd waits for them without a thread each. The allocator keeps freed memory for the thread that used it, so work
//! that is spread over tokio's many threads would also hold its peak many times over.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
};

use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

/// A fixed group of threads that run jobs. The threads end when the crew is dropped.
pub struct Crew(mpsc::Sender<Job>);

impl Crew {
    pub fn start(name: &str, threads: usize) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..threads {
            let jobs = jobs.clone();
            let next = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv();
            thread::Builder::new().name(name.into()).spawn(move || {
                while let Ok(job) = next() {
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            })?;
        }
        Ok(Self(sender))
    }

    /// Work that nobody waits for when its turn comes is skipped. The receiver fails if the work panics.
    pub fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> oneshot::Receiver<T> {
        let (done, result) = oneshot::channel();
        let _ = self.0.send(Box::new(move || {
            if !done.is_closed() {
                let _ = done.send(work());
            }
        }));
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abandoned_work_is_skipped_and_a_panic_stops_nothing() {
        let crew = Crew::start("test", 1).unwrap();
        let ((release, held), (tell, told)) = (mpsc::channel::<()>(), mpsc::channel());
        let failing = crew.run(move || held.recv().unwrap());
        drop(crew.run(move || tell.send("ran")));
        drop(release);

        assert_eq!(crew.run(|| 7).blocking_recv().unwrap(), 7);
        assert!(failing.blocking_recv().is_err() && told.recv().is_err());
    }
}
