//! Long work, such as a search or a hint, kept off the window's thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

/// One for the computer's move and one for advice. However fast games are begun, there are no more.
const WORKERS: usize = 2;

type Job = Box<dyn FnOnce() + Send>;

/// Who is running the scene, which decides how its long work is done.
pub enum TaskRunner {
    /// At once, and only what the game's state depends on.
    Script,
    /// At once, and also what is only shown. Animations skip to their ends.
    Picture,
    /// By the workers that take jobs from this queue.
    Window(mpsc::Sender<Job>),
}

impl TaskRunner {
    /// Starts the workers. They call `wake` after each job, and end when the thinker is dropped.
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

    pub fn is_watched(&self) -> bool {
        !matches!(self, Self::Script)
    }

    pub fn is_live(&self) -> bool {
        matches!(self, Self::Window(_))
    }
}

/// Work that begins when it is first polled. Dropping it cancels it.
pub struct Task<T> {
    work: Option<Box<dyn FnOnce(Arc<AtomicBool>) -> T + Send>>,
    cancelled: Arc<AtomicBool>,
    answer: Option<mpsc::Receiver<T>>,
    result: Option<T>,
}

impl<T: Send + 'static> Task<T> {
    /// The work is given a flag that is set once its result is no longer wanted.
    pub fn new(work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        Self { work: Some(Box::new(work)), cancelled: Arc::default(), answer: None, result: None }
    }

    pub fn poll(&mut self, runner: &TaskRunner) -> Option<&T> {
        if let Some(work) = self.work.take() {
            let cancelled = Arc::clone(&self.cancelled);
            if let TaskRunner::Window(queue) = runner {
                let (sender, receiver) = mpsc::channel();
                self.answer = Some(receiver);
                let job = move || {
                    if !cancelled.load(Ordering::Relaxed) {
                        // Nobody may be left to take the answer.
                        sender.send(work(cancelled)).ok();
                    }
                };
                queue.send(Box::new(job)).expect("the workers live as long as their queue");
            } else {
                self.result = Some(work(cancelled));
            }
        }
        if let Some(Ok(result)) = self.answer.as_ref().map(mpsc::Receiver::try_recv) {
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
