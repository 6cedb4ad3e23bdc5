//! The command line, with one file for each command.

mod alquerque;
mod check;
mod clip;
mod fit;
mod map;
mod odds;
mod options;
mod output;
mod play;
mod points;
mod practice;
mod replay;
pub mod table;
mod values;
mod viewport_args;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::app::storage;
use crate::app::window::Relay;
use crate::framework::text::{Problem, escaped};
use crate::renderer::gpu::GpuError;
use crate::renderer::window::WindowError;

const EXAMPLES: &str = "Examples:
  ortho-arcade                                   Open the menu
  ortho-arcade play mini-golf --seed 7           Play a game. A seed gives the same game everywhere
  ortho-arcade play dice --set dice.goal=100     Change a setting
  ortho-arcade replay game.txt --png last.png    Run a script, and save its last frame
  ortho-arcade map --ortho 0,10,0,10 --viewport 0,0,800,600 --explain 2.5,5
  ortho-arcade clip --ortho 20,90,20,70 --explain 10,30 80,90
  ortho-arcade fit --ortho -10,10,-6,6 --window 800x800 --explain
  ortho-arcade practice sheets --sheets 60       Make a different homework sheet for each student
  ortho-arcade check                             Test this machine's pixels against the equations

Exit status: 0 done, 1 failed, 2 wrong usage or input.";

/// Small games that teach the gluOrtho2D/glViewport mapping.
#[derive(Parser)]
#[command(name = "ortho-arcade", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "only one is ever made")]
enum Command {
    /// Map points from the world to the window, or back
    Map(map::Args),
    /// Clip a line segment or a polygon
    Clip(clip::Args),
    /// Find the viewport or clipping window that avoids distortion, or zoom
    Fit(fit::Args),
    /// Make homework sheets, mark answers, or test your own mapping function
    #[command(subcommand)]
    Practice(practice::PracticeCommand),
    /// Check that this machine's GPU draws points where the equations predict
    Check(check::Args),
    /// Open a scene in a window
    Play(play::Args),
    /// Run a script with no window
    Replay(replay::Args),
    /// Compute the dice game's odds
    Odds(odds::Args),
    /// Count moves, analyse positions and solve endgames
    #[command(subcommand)]
    Alquerque(alquerque::AlquerqueCommand),
    /// Print a shell completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

enum Failure {
    /// Wrong usage or input.
    Input(Problem),
    Failed(String),
    /// The reader closed the pipe, as `head` does.
    ClosedPipe,
}

impl Failure {
    fn unwritable(path: &Path, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(storage::unwritable(path, &error).0),
        }
    }

    /// Prefixes an input error with its location, such as a file name or a line number.
    fn at(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::Input(problem) => Self::Input(problem.at(place)),
            other => other,
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("the output cannot be written: {error}")),
        }
    }
}

impl From<GpuError> for Failure {
    fn from(error: GpuError) -> Self {
        match error {
            GpuError::UnknownBackend(_) | GpuError::Shader(_) => Self::Input(Problem(error.to_string())),
            GpuError::MissingBackend { .. } => Self::Failed(format!("{error} (with --backend)")),
            GpuError::MissingAdapter { .. } => Self::Failed(format!("{error} (with --adapter)")),
            GpuError::NoneStarts(_) | GpuError::Driver(_) => Self::Failed(format!(
                "{error}. \"ortho-arcade check\" lists the adapters, and --adapter or --backend chooses another"
            )),
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<WindowError> for Failure {
    fn from(error: WindowError) -> Self {
        match error {
            WindowError::NoDisplay => {
                Self::Failed(format!("{error}, or use \"ortho-arcade replay\", which needs none"))
            }
            WindowError::Gpu(error) => error.into(),
            _ => Self::Failed(error.to_string()),
        }
    }
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse_from(protect_negative_numbers(std::env::args_os().collect())) {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        // The message is escaped because it may repeat an argument, such as a file name.
        Err(error) => {
            write!(io::stderr(), "{}", escaped(&error.to_string(), "\n")).unwrap_or_default();
            return ExitCode::from(2);
        }
    };
    // On Windows, a double click passes no arguments and opens a console that closes when the program exits.
    let console_may_close = cfg!(windows) && cli.command.is_none() && io::stdin().is_terminal();
    start_logging(matches!(cli.command, None | Some(Command::Play(_))));

    let (status, message) = match run(cli) {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => (1, message),
        Err(Failure::Input(Problem(message))) => (2, message),
    };
    // If standard error is closed too, only the exit status reports the failure.
    writeln!(io::stderr(), "error: {}", escaped(&message, "\n")).unwrap_or_default();
    if console_may_close {
        writeln!(io::stderr(), "Press Enter to close.").unwrap_or_default();
        io::stdin().read_line(&mut String::new()).unwrap_or_default();
    }
    ExitCode::from(status)
}

fn start_logging(has_window: bool) {
    let mut logger =
        env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("ortho_arcade=warn"));
    logger.format(|out, record| {
        let level = if record.level() == log::Level::Warn { "warning" } else { record.level().as_str() };
        writeln!(out, "{}: {}", level.to_lowercase(), escaped(&record.args().to_string(), "\n"))
    });
    if has_window {
        logger.target(env_logger::Target::Pipe(Box::new(Relay::to(io::stderr()))));
    }
    logger.init();
}

/// clap would read `-0.5,1` as an option. A leading space makes it a value and does not change the numbers.
fn protect_negative_numbers(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.get(1).is_some_and(|command| command == "map" || command == "clip") {
        for argument in &mut arguments {
            if let [b'-', b'0'..=b'9' | b'.', ..] = argument.as_encoded_bytes() {
                *argument = format!(" {}", argument.display()).into();
            }
        }
    }
    arguments
}

fn run(cli: Cli) -> Result<(), Failure> {
    match cli.command.unwrap_or_else(|| Command::Play(play::Args::default())) {
        Command::Play(args) => play::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Map(args) => map::run(args),
        Command::Clip(args) => clip::run(args),
        Command::Fit(args) => fit::run(args),
        Command::Practice(command) => practice::run(command),
        Command::Check(args) => check::run(args),
        Command::Odds(args) => odds::run(args),
        Command::Alquerque(command) => alquerque::run(command),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ortho-arcade", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

/// Prints a result. Unlike `println!`, it does not panic on a closed pipe.
fn print(line: impl std::fmt::Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Prints a line of a pass or fail report. It ignores a closed pipe, so the exit status still gives the verdict.
fn report(line: impl std::fmt::Display) -> Result<(), Failure> {
    match print(line) {
        Err(Failure::ClosedPipe) => Ok(()),
        printed => printed,
    }
}

/// Writes a worked solution as `#` comments, so a program that reads the results can ignore it.
fn write_comments(out: &mut impl Write, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(out, "{}", format!("# {line}").trim_end()))
}
