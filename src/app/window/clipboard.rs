//! The system's clipboard.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::framework::text::{Problem, problem};

/// A normal paste arrives within this time, so before the next key. A very large one must not freeze the window.
const PASTE_TIMEOUT: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Clipboard {
    /// The handle stays open, because on Linux the copied text is lost when it closes.
    system: Option<arboard::Clipboard>,
    paste: Option<mpsc::Receiver<Result<String, Problem>>>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), Problem> {
        self.open()
            .and_then(|clipboard| clipboard.set_text(text))
            .map_err(|error| problem!("nothing was copied: {error}"))
    }

    /// Reads the clipboard on another thread. After a timeout it returns `None`, and calls `wake` later.
    pub fn paste(&mut self, wake: impl FnOnce() + Send + 'static) -> Option<Result<String, Problem>> {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let text = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text());
            sender.send(text.map_err(|_| problem!("the clipboard holds no text"))).ok();
            wake();
        });
        self.paste.insert(receiver).recv_timeout(PASTE_TIMEOUT).ok()
    }

    /// The text of a paste that timed out, once it has arrived.
    pub fn late_paste(&mut self) -> Option<Result<String, Problem>> {
        self.paste.as_ref()?.try_recv().ok()
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.system.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.system.insert(clipboard))
    }
}
