use std::io::{self, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Problem, problem};

pub const LONGEST_LINE: usize = 10_000;

/// UTF-8, or the UTF-16 that a byte order mark announces, as UTF-8.
fn decoded<R: Read>(source: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source)
}

/// All the text of a source that may hold up to `megabytes`.
pub fn read_whole(source: impl Read, megabytes: u64) -> Result<String, Problem> {
    let limit = megabytes * 1_000_000;
    let mut text = Vec::new();
    decoded(source)
        .take(limit + 1)
        .read_to_end(&mut text)
        .map_err(|error| problem!("cannot be read: {error}"))?;
    if text.len() as u64 > limit {
        return Err(problem!("is larger than the limit of {megabytes} MB"));
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Reads one line at a time, so that memory does not grow with the input. LF, CRLF or CR ends one.
pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: Vec<u8>,
    number: usize,
    bytes: u64,
    /// If so, an LF that comes next ends no second line.
    is_after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            reader: BufReader::new(decoded(source)),
            line: Vec::new(),
            number: 0,
            bytes: 0,
            is_after_cr: false,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes
    }

    /// Whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        // The first byte may be no more than the end of the last line.
        !self.reader.buffer().iter().skip(1).any(is_line_end)
    }

    /// The next line's number and text, with any spaces and tabs at its ends.
    pub fn next_untrimmed(&mut self) -> Option<(usize, Result<String, Problem>)> {
        self.number += 1;
        let text = match self.read_line() {
            Ok(false) => return None,
            Ok(true) => as_text(&self.line),
            Err(error) => Err(problem!("it cannot be read: {error}")),
        };
        Some((self.number, text))
    }

    /// Returns whether there was one. It stops reading a line that is too long.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            self.bytes += 1;
            let was_after_cr = std::mem::replace(&mut self.is_after_cr, byte == b'\r');
            if byte == b'\n' && was_after_cr {
                continue;
            }
            if is_line_end(&byte) || self.line.len() > LONGEST_LINE {
                return Ok(true);
            }
            self.line.push(byte);
        }
        Ok(!self.line.is_empty())
    }
}

impl<R: Read> Iterator for Lines<R> {
    /// A line's number, from 1, and its text.
    type Item = (usize, Result<String, Problem>);

    fn next(&mut self) -> Option<Self::Item> {
        let (number, text) = self.next_untrimmed()?;
        Some((number, text.map(|text| text.trim().to_owned())))
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn as_text(line: &[u8]) -> Result<String, Problem> {
    if line.len() > LONGEST_LINE {
        Err(problem!("it is longer than the limit of {LONGEST_LINE} bytes"))
    } else if line.contains(&0) {
        Err(problem!("this is not text: save the file as UTF-8"))
    } else {
        Ok(String::from_utf8_lossy(line).into_owned())
    }
}
