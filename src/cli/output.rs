//! `--output` writes results to a file, because `>` in Windows PowerShell writes UTF-16 and corrupts names.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::app::storage;
use crate::framework::text::{Problem, problem};

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to this file instead of standard output
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl OutputArgs {
    /// The file is replaced only on success, so a failure does not destroy earlier results.
    pub fn write<T>(&self, results: impl FnOnce(&mut dyn Write) -> Result<T, Failure>) -> Result<T, Failure> {
        let Some(path) = &self.output else { return buffered(io::stdout().lock(), results) };
        let mut draft = tempfile::tempfile()?;
        let outcome = buffered(&mut draft, results)?;
        draft.rewind()?;
        storage::replace(path, draft).map_err(|error| Failure::unwritable(path, error))?;
        Ok(outcome)
    }

    pub fn is_terminal(&self) -> bool {
        let Some(path) = &self.output else { return io::stdout().is_terminal() };
        // Opening and closing a named pipe would end its reader's input.
        #[cfg(unix)]
        if !path
            .metadata()
            .is_ok_and(|file| std::os::unix::fs::FileTypeExt::is_char_device(&file.file_type()))
        {
            return false;
        }
        File::options().append(true).open(path).is_ok_and(|file| file.is_terminal())
    }
}

/// Rejects an option that would overwrite the command's input file. `-` means standard input.
pub fn refuse_to_replace(input: &Path, option: &str, output: Option<&Path>) -> Result<(), Problem> {
    let Some(output) = output else { return Ok(()) };
    let is_read = if input == Path::new("-") {
        storage::is_redirected_to(output, same_file::Handle::stdin())
    } else {
        storage::is_same_file(input, output)
    };
    if is_read {
        return Err(
            problem!("it is read by this command, so {option} must name another file").at(output.display())
        );
    }
    Ok(())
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
