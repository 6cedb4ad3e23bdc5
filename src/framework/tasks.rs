//! Background tasks, such as a search or a hint, which must not block the window's thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

/// One thread is for the computer's move and one for hints. The number is fixed, however fast games are started.
const WORKERS: usize = 2;

type Job = Box<dyn FnOnce() + Send>;

/// How tasks are run. This depends on whether the scene is in a script, a still picture or a window.
pub enum TaskRunner {
    /// Runs tasks synchronously, and only those that the game state depends on.
    Script,
    /// Runs tasks synchronously, including those whose results are only displayed. Animations skip to the end.
    Picture,
    /// Sends tasks through this queue to worker threads.
    Window(mpsc::Sender<Job>),
}

impl TaskRunner {
    /// Starts the worker threads. They call `wake` after each job, and exit when the runner is dropped.
    pub fn for_window(wake: impl Fn() + Clone + Send + 'static) -> Self {
        let (queue, jobs) = mpsc::channel::<Job>();
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..WORKERS {
            let (jobs, wake) = (Arc::clone(&jobs), wake.clone());
            thread::spawn(move || {
                let next_job = || jobs.lock().ok()?.recv().ok();
                while let Some(job) = next_job() {
                    job();
                    wake();
                }
            });
        }
        Self::Window(queue)
    }

    pub fn is_displayed(&self) -> bool {
        !matches!(self, Self::Script)
    }

    pub fn is_live(&self) -> bool {
        matches!(self, Self::Window(_))
    }
}

/// A task that starts when it is first polled. Dropping the task cancels it.
pub struct Task<T> {
    work: Option<Box<dyn FnOnce(Arc<AtomicBool>) -> T + Send>>,
    cancelled: Arc<AtomicBool>,
    receiver: Option<mpsc::Receiver<T>>,
    result: Option<T>,
}

impl<T: Send + 'static> Task<T> {
    /// `work` receives a cancellation flag, which is set when its result is no longer needed.
    pub fn new(work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        Self { work: Some(Box::new(work)), cancelled: Arc::default(), receiver: None, result: None }
    }

    pub fn poll(&mut self, runner: &TaskRunner) -> Option<&T> {
        if let Some(work) = self.work.take() {
            let cancelled = Arc::clone(&self.cancelled);
            if let TaskRunner::Window(queue) = runner {
                let (sender, receiver) = mpsc::channel();
                self.receiver = Some(receiver);
                let job = move || {
                    if !cancelled.load(Ordering::Relaxed) {
                        // The receiver may have been dropped by now.
                        sender.send(work(cancelled)).ok();
                    }
                };
                queue.send(Box::new(job)).expect("the workers live as long as their queue");
            } else {
                self.result = Some(work(cancelled));
            }
        }
        if let Some(Ok(result)) = self.receiver.as_ref().map(mpsc::Receiver::try_recv) {
            self.result = Some(result);
        }
        self.result()
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::time::Duration;

    use super::*;

    #[test]
    fn twenty_tasks_share_two_threads_and_dropping_cancels_them() {
        let (woken, wakes) = mpsc::channel();
        let runner = TaskRunner::for_window(move || woken.send(thread::current().id()).unwrap());
        let endless = |cancelled: Arc<AtomicBool>| {
            while !cancelled.load(Ordering::Relaxed) {
                thread::yield_now();
            }
        };
        let mut tasks: Vec<Task<()>> = (0..20).map(|_| Task::new(endless)).collect();
        assert!(tasks.iter_mut().all(|task| task.poll(&runner).is_none()));
        drop(tasks);
        let threads: HashSet<_> =
            (0..20).map(|_| wakes.recv_timeout(Duration::from_secs(60)).unwrap()).collect();
        assert!(threads.len() <= 2);
    }
}
