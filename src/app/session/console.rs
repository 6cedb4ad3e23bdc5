use std::fmt::Display;
use std::io::{self, Write};

/// The games' text output. A write error is stored, so that the caller can handle it later.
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

    /// Flushes the output, and returns the first write error, if any.
    pub fn close(mut self) -> io::Result<()> {
        self.flush();
        self.failure.map_or(Ok(()), Err)
    }
}
