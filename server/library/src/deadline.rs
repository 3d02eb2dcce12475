//! Gives up on file operations that take too long, as they do on a network share that is no longer reachable.

use std::sync::{Arc, Condvar, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use crate::{Unavailable, lock};

/// A blocked read can't be cancelled, so this caps the threads that may be stuck, and the covers in memory.
const AT_ONCE: usize = 4;

#[derive(Default)]
pub(crate) struct Errands {
    running: Mutex<usize>,
    finished: Condvar,
}

/// Frees its place even if the errand panics.
struct Running(Arc<Errands>);

impl Errands {
    pub fn run<T: Send + 'static>(
        self: &Arc<Self>,
        patience: Duration,
        errand: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Unavailable> {
        let waited = self.finished.wait_timeout_while(lock(&self.running), patience, |running| *running >= AT_ONCE);
        let (mut running, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        if wait.timed_out() {
            return Err(Unavailable::no_answer());
        }
        *running += 1;
        drop(running);
        let place = Running(self.clone());
        let (sender, receiver) = mpsc::channel();
        let spawned = thread::Builder::new().name("library-errand".into()).spawn(move || {
            let _place = place;
            // Nobody listens once the caller has given up.
            let _ = sender.send(errand());
        });
        spawned.ok().and_then(|_| receiver.recv_timeout(patience).ok()).ok_or_else(Unavailable::no_answer)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        *lock(&self.0.running) -= 1;
        self.0.finished.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stuck_errands_are_given_up_on_and_hold_their_places_until_they_end() {
        let errands = Arc::new(Errands::default());
        let moment = Duration::from_millis(10);
        let releases: Vec<mpsc::Sender<()>> = (0..AT_ONCE)
            .map(|_| {
                let (release, stuck) = mpsc::channel();
                assert!(errands.run(moment, move || stuck.recv()).is_err());
                release
            })
            .collect();
        assert!(errands.run(moment, || 1).is_err());
        drop(releases);
        assert_eq!(errands.run(Duration::from_secs(60), || 1), Ok(1));
    }
}
