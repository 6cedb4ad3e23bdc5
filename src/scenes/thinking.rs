//! Long work, such as a search or a hint, kept off the window's thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

/// Who is running the scene, which decides how its long work is done.
#[derive(Clone)]
pub enum Thinker {
    /// At once, and only what the game's state depends on.
    Script,
    /// At once, and also what is only shown. Animations skip to their ends.
    Picture,
    /// On a thread, which calls this to wake the window.
    Window(Arc<dyn Fn() + Send + Sync>),
}

impl Thinker {
    pub fn is_watched(&self) -> bool {
        !matches!(self, Self::Script)
    }

    pub fn is_picture(&self) -> bool {
        matches!(self, Self::Picture)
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

    pub fn poll(&mut self, thinker: &Thinker) -> Option<&T> {
        if let Some(work) = self.work.take() {
            let cancelled = Arc::clone(&self.cancelled);
            if let Thinker::Window(wake) = thinker {
                let ((sender, receiver), wake) = (mpsc::channel(), Arc::clone(wake));
                self.answer = Some(receiver);
                thread::spawn(move || sender.send(work(cancelled)).map(|()| wake()).is_ok());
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
    use super::*;

    #[test]
    fn in_a_window_work_does_not_block_and_dropping_cancels_it() {
        let (ended, has_ended) = mpsc::channel();
        let mut task = Task::new(move |cancelled| {
            while !cancelled.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            ended.send(()).unwrap();
        });
        assert!(task.poll(&Thinker::Window(Arc::new(|| {}))).is_none());
        drop(task);
        assert_eq!(has_ended.recv_timeout(std::time::Duration::from_secs(60)), Ok(()));
    }
}
