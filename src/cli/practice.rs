mod gift;
mod mark;
pub mod printed;
mod program;
mod sheets;
mod verify;

use super::Failure;

#[derive(clap::Subcommand)]
#[command(after_help = "To practise in a window: ortho-arcade play practice")]
pub enum PracticeCommand {
    /// Print a different sheet of questions for each student
    Sheets(sheets::Args),
    /// Mark a table of answers, and name each mistake
    Mark(mark::Args),
    /// Test a mapping function of your own, in any language
    Verify(verify::Args),
}

pub fn run(command: PracticeCommand) -> Result<(), Failure> {
    match command {
        PracticeCommand::Sheets(args) => sheets::run(args),
        PracticeCommand::Mark(args) => mark::run(args),
        PracticeCommand::Verify(args) => verify::run(args),
    }
}
