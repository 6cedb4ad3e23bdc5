//! Runs a student's program with limits on time and output, then kills it and any processes that it started.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::Failure;
use crate::framework::text::{problem, quoted};

const MAX_SECONDS: u64 = 10;
const MAX_BYTES: usize = 1_000_000;
const WAS_ENDED: &str = "was stopped: it should exit at the end of its input";

/// Other threads set these flags.
static IS_OUTPUT_TOO_LONG: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Runs the program with this input and returns its standard output.
pub fn output_of(program: &OsString, arguments: &[OsString], input: String) -> Result<Vec<u8>, Failure> {
    // The program runs in its own process group, so it does not receive the terminal's Ctrl+C.
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).unwrap_or_default();
    let mut child = start(program, arguments).map_err(|error| {
        let is_here = error.kind() == io::ErrorKind::NotFound && std::path::Path::new(program).is_file();
        let advice =
            if is_here { ". Put ./ or its interpreter, such as python3, in front of it" } else { "" };
        problem!("{} cannot be run: {error}{advice}", quoted(&program.to_string_lossy()))
    })?;
    if let Some(mut pipe) = child.stdin().take() {
        // A write error is ignored: if the program stops reading, its output will show that.
        thread::spawn(move || pipe.write_all(input.as_bytes()));
    }
    let (output, errors) = (collect(child.stdout().take()), collect(child.stderr().take()));

    let status = wait_for(child.as_mut());
    // The kill fails only if no process is left.
    child.start_kill().unwrap_or_default();
    let [output, errors] = [output, errors].map(|pipe| pipe.recv_timeout(Duration::from_secs(1)));
    if IS_OUTPUT_TOO_LONG.load(Ordering::Relaxed) {
        return Err(Failure::Failed(format!("the program printed over 1 MB, and {WAS_ENDED}")));
    }
    let failure = match status {
        Ok(status) if status.success() => match output {
            Ok(output) => return Ok(output),
            Err(_) => "left something running that holds its output open".to_owned(),
        },
        Ok(status) => format!("crashed ({status}){}", stderr_tail(&errors.unwrap_or_default())),
        Err(cause) => cause,
    };
    Err(Failure::Failed(format!("the program {failure}")))
}

fn start(program: &OsString, arguments: &[OsString]) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::with_new(program, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// Reads a pipe to its end, or to the limit.
fn collect(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?.take(MAX_BYTES as u64 + 1), Vec::new());
        pipe.read_to_end(&mut bytes).ok()?;
        IS_OUTPUT_TOO_LONG.fetch_or(bytes.len() > MAX_BYTES, Ordering::Relaxed);
        sender.send(bytes).ok()
    });
    receiver
}

/// The error says why the program did not finish.
fn wait_for(child: &mut dyn ChildWrapper) -> Result<ExitStatus, String> {
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(MAX_SECONDS) {
        if IS_INTERRUPTED.load(Ordering::Relaxed) || IS_OUTPUT_TOO_LONG.load(Ordering::Relaxed) {
            return Err("was interrupted".to_owned());
        }
        // Wait for the program itself. On Windows, its job object would also wait for all its child processes.
        match child.inner_mut().try_wait() {
            Ok(Some(status)) => return Ok(status),
            Ok(None) => thread::sleep(Duration::from_millis(5)),
            Err(error) => return Err(format!("cannot be waited for: {error}")),
        }
    }
    Err(format!("took over {MAX_SECONDS} seconds, and {WAS_ENDED}"))
}

/// The last lines of standard error, which usually name the cause of a crash.
fn stderr_tail(errors: &[u8]) -> String {
    const MAX_LINES: usize = 6;
    let text = String::from_utf8_lossy(errors);
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let mut words = String::from(if lines.is_empty() { "" } else { ". Its last error output was:" });
    for line in &lines[lines.len().saturating_sub(MAX_LINES)..] {
        words += "\n  ";
        words.extend(line.chars().filter(|character| !character.is_control()).take(160));
    }
    words
}
