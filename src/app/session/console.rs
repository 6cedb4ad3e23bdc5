use std::fmt::Display;
use std::io::{self, Write};

/// Where the games' lines go. A failure to write is kept for whoever runs the game to act on.
pub struct Console {
    out: Box<dyn Write>,
    failure: Option<io::Error>,
}

impl Console {
    pub fn new(out: impl Write + 'static) -> Self {
        Self { out: Box::new(out), failure: None }
    }

    pub fn silent() -> Self {
        Self::new(io::sink())
    }

    pub fn say(&mut self, line: impl Display) {
        if self.failure.is_none() {
            self.failure = writeln!(self.out, "{line}").err();
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn flush(&mut self) {
        if self.failure.is_none() {
            self.failure = self.out.flush().err();
        }
    }

    /// Flushes, and tells whether all was written.
    pub fn close(mut self) -> io::Result<()> {
        self.flush();
        self.failure.map_or(Ok(()), Err)
    }
}
