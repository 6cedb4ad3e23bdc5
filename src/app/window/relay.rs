//! Writes to the console from a separate thread, so that a blocked console does not freeze the window.
//! On Windows, selecting text in the console is enough to block it.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

/// A write waits this long for a console that is keeping up, so that its lines stay in order with other output.
const TIMEOUT: Duration = Duration::from_millis(30);
const FINAL_TIMEOUT: Duration = Duration::from_secs(1);
/// When this many bytes are queued, further writes are dropped whole.
const MAX_QUEUED_BYTES: usize = 4_000_000;

pub struct Relay(Arc<Shared>);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    has_changed: Condvar,
}

#[derive(Default)]
struct State {
    queued: Vec<u8>,
    is_busy: bool,
    failure: Option<io::ErrorKind>,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("nothing panics with the lock held")
    }

    fn write_loop(&self, mut out: impl Write) {
        loop {
            let Ok(mut state) = self.has_changed.wait_while(self.lock(), |state| !state.is_busy) else {
                return;
            };
            let bytes = std::mem::take(&mut state.queued);
            drop(state);
            let written = out.write_all(&bytes).and_then(|()| out.flush());
            let mut state = self.lock();
            state.is_busy = !state.queued.is_empty();
            state.failure = state.failure.or(written.err().map(|error| error.kind()));
            self.has_changed.notify_all();
        }
    }

    fn wait_until_done(&self, timeout: Duration) {
        drop(self.has_changed.wait_timeout_while(self.lock(), timeout, |state| state.is_busy));
    }
}

impl Relay {
    pub fn to(out: impl Write + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let for_thread = Arc::clone(&shared);
        thread::spawn(move || for_thread.write_loop(out));
        Self(shared)
    }
}

impl Write for Relay {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut state = self.0.lock();
        let was_behind = std::mem::replace(&mut state.is_busy, true);
        if state.queued.len() < MAX_QUEUED_BYTES {
            state.queued.extend(bytes);
        }
        drop(state);
        self.0.has_changed.notify_all();
        if !was_behind {
            self.0.wait_until_done(TIMEOUT);
        }
        self.flush().map(|()| bytes.len())
    }

    /// This does not wait. It only reports an earlier write error.
    fn flush(&mut self) -> io::Result<()> {
        self.0.lock().failure.map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.0.wait_until_done(FINAL_TIMEOUT);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_blocked_console_gets_every_line_later_and_a_closed_one_is_an_error() {
        let (mut reader, writer) = io::pipe().unwrap();
        let mut relay = Relay::to(writer);
        // Far more than a pipe holds.
        let lines: String = (0..100_000).map(|number| format!("{number}\n")).collect();
        lines.split_inclusive('\n').for_each(|line| relay.write_all(line.as_bytes()).unwrap());
        let mut read = vec![0; lines.len()];
        reader.read_exact(&mut read).unwrap();
        assert!(read == lines.as_bytes());

        drop(reader);
        relay.write_all(b"more\n").unwrap_or_default();
        relay.0.wait_until_done(Duration::from_secs(60));
        assert_eq!(relay.flush().unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    }
}
