use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Problem, problem};

const LONGEST_LINE: u64 = 10_000;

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

/// Reads one line at a time, so that memory does not grow with the input.
pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: Vec<u8>,
    number: usize,
    bytes: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { reader: BufReader::new(decoded(source)), line: Vec::new(), number: 0, bytes: 0 }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes
    }

    /// Whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        !self.reader.buffer().contains(&b'\n')
    }
}

impl<R: Read> Iterator for Lines<R> {
    /// A line's number, from 1, and its text.
    type Item = (usize, Result<String, Problem>);

    fn next(&mut self) -> Option<Self::Item> {
        self.line.clear();
        self.number += 1;
        let text = match self.reader.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut self.line) {
            Ok(0) => return None,
            Ok(_) => as_text(&self.line),
            Err(error) => Err(problem!("it cannot be read: {error}")),
        };
        self.bytes += self.line.len() as u64;
        Some((self.number, text))
    }
}

fn as_text(line: &[u8]) -> Result<String, Problem> {
    if line.len() as u64 > LONGEST_LINE {
        Err(problem!("it is longer than the limit of {LONGEST_LINE} bytes"))
    } else if line.contains(&0) {
        Err(problem!("this is not text: save the file as UTF-8"))
    } else if line.trim_ascii_end().contains(&b'\r') {
        Err(problem!("its lines end in a bare carriage return: save the file with LF or CRLF"))
    } else {
        Ok(String::from_utf8_lossy(line).trim().to_owned())
    }
}
