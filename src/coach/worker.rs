//! The one thread that thinks.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread,
};

use checkers::engine::Engine;

use super::{Finding, Job};

/// Tells one request's findings from another's, even if their jobs are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(u64);

impl RequestId {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

struct Request {
    id: RequestId,
    job: Job,
    stop: Arc<AtomicBool>,
}

/// Owns the engine, and does one job at a time. It ends when it is dropped.
pub struct Worker {
    requests: Sender<Request>,
    /// Stops the latest request.
    stop: Arc<AtomicBool>,
}

impl Worker {
    /// The same `seed` gives the same endings and the same choices among equal moves.
    pub fn start(seed: u64, report: impl Fn(RequestId, Finding) + Send + 'static) -> Self {
        let (requests, queue) = mpsc::channel();
        thread::spawn(move || {
            fastrand::seed(seed);
            let mut engine = Engine::new();
            for Request { id, job, stop } in queue {
                if !stop.load(Ordering::Relaxed) {
                    job.run(&mut engine, &stop, |finding| report(id, finding));
                }
            }
        });
        Self { requests, stop: Arc::default() }
    }

    /// Drops what it was doing for this.
    pub fn ask(&mut self, id: RequestId, job: Job) {
        self.stop();
        self.stop = Arc::default();
        let _ = self.requests.send(Request { id, job, stop: Arc::clone(&self.stop) });
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}
