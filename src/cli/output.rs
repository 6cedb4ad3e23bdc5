//! `--output`: results in a file. Windows PowerShell's `>` would write UTF-16, and garble names.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

use super::Failure;
use crate::text::problem;

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to this file, in UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl OutputArgs {
    /// The file is touched only when all has gone well, so a failure loses no earlier results.
    pub fn write<T>(&self, results: impl FnOnce(&mut dyn Write) -> Result<T, Failure>) -> Result<T, Failure> {
        let Some(path) = &self.output else { return buffered(io::stdout().lock(), results) };
        let mut draft = tempfile::tempfile()?;
        let outcome = buffered(&mut draft, results)?;
        draft.rewind()?;
        let copied = File::create(path).and_then(|mut file| io::copy(&mut draft, &mut file));
        copied.map_err(|error| Failure::unwritable(path, &error))?;
        Ok(outcome)
    }

    pub fn refuse_to_replace(&self, input: io::Result<same_file::Handle>) -> Result<(), Failure> {
        match (&self.output, input) {
            (Some(path), Ok(input))
                if path.is_file()
                    && same_file::Handle::from_path(path).is_ok_and(|output| output == input) =>
            {
                Err(problem!("--output {} is the file that is read: name another", path.display()).into())
            }
            _ => Ok(()),
        }
    }
}

fn buffered<T>(
    sink: impl Write,
    results: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let mut out = BufWriter::new(sink);
    let outcome = results(&mut out)?;
    out.flush()?;
    Ok(outcome)
}
