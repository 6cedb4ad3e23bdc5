//! Reads text files, whole or a line at a time.

use std::io::{self, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Problem, problem};

pub const MAX_LINE_BYTES: usize = 10_000;

pub fn too_long(limit: usize) -> Problem {
    problem!("it is longer than the limit of {limit} bytes")
}

/// Converts UTF-16 with a byte order mark to UTF-8. Other bytes pass through unchanged.
fn decoded<R: Read>(source: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Turns UTF-16 with a byte order mark into UTF-8. Other bytes stay as they are, even those of a code page.
pub fn as_utf8(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    decoded(bytes).read_to_end(&mut text).expect("reading from memory cannot fail");
    text
}

/// Reads all of `source` as text. Fails if it is larger than `megabytes`.
pub fn read_whole(source: impl Read, megabytes: u64) -> Result<String, Problem> {
    let limit = megabytes * 1_000_000;
    let mut text = Vec::new();
    decoded(source).take(limit + 1).read_to_end(&mut text).map_err(Problem::unreadable)?;
    if text.len() as u64 > limit {
        return Err(problem!("it is larger than the limit of {megabytes} MB"));
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Reads one line at a time, so memory does not grow with the input. A line ends with LF, CRLF or CR.
pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: Vec<u8>,
    number: usize,
    bytes: u64,
    pub longest: usize,
    /// Whether the last byte was CR. An LF that follows it belongs to the same line ending.
    is_after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            reader: BufReader::new(decoded(source)),
            line: Vec::new(),
            number: 0,
            bytes: 0,
            longest: MAX_LINE_BYTES,
            is_after_cr: false,
        }
    }

    /// Sets the maximum line length, in bytes.
    pub fn with_max_line_bytes(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes
    }

    /// Whether the buffer has no complete line, so that the next read may block.
    pub fn may_block(&self) -> bool {
        // The first byte is skipped, because it may be the LF of the previous line's CRLF.
        !self.reader.buffer().iter().skip(1).any(is_line_end)
    }

    /// Returns the next line's number and its raw bytes.
    pub fn next_bytes(&mut self) -> Option<(usize, Result<Vec<u8>, Problem>)> {
        self.number += 1;
        let line = match self.read_line() {
            Ok(false) => return None,
            Ok(true) => self.checked_line(),
            Err(error) => Err(Problem::unreadable(error)),
        };
        Some((self.number, line))
    }

    fn checked_line(&self) -> Result<Vec<u8>, Problem> {
        if self.line.contains(&0) {
            Err(problem!(
                "this is not plain text: save a spreadsheet such as .xlsx as CSV, and any text as UTF-8"
            ))
        } else if self.line.len() > self.longest {
            Err(too_long(self.longest))
        } else {
            Ok(self.line.clone())
        }
    }

    /// Returns whether a line was read. Stops early if the line is too long or contains a NUL byte.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            self.bytes += 1;
            let was_after_cr = std::mem::replace(&mut self.is_after_cr, byte == b'\r');
            if byte == b'\n' && was_after_cr {
                continue;
            }
            if is_line_end(&byte) || self.line.len() > self.longest {
                return Ok(true);
            }
            self.line.push(byte);
            if byte == 0 {
                break;
            }
        }
        Ok(!self.line.is_empty())
    }
}

impl<R: Read> Iterator for Lines<R> {
    /// A line's number, from 1, and its text.
    type Item = (usize, Result<String, Problem>);

    fn next(&mut self) -> Option<Self::Item> {
        let (number, line) = self.next_bytes()?;
        Some((number, line.map(|line| String::from_utf8_lossy(&line).trim().to_owned())))
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
