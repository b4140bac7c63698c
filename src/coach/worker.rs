use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::{Finding, Job};

/// A thread that lives for one job, so that a coach who is not asked costs nothing.
pub struct Worker {
    pub job: Job,
    stop: Arc<AtomicBool>,
}

impl Worker {
    pub fn start(job: Job, report: impl FnMut(Finding) + Send + 'static) -> Self {
        let worker = Self { job: job.clone(), stop: Arc::default() };
        let stop = Arc::clone(&worker.stop);
        thread::spawn(move || job.run(&stop, report));
        worker
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
