//! Notices and warnings.

use crate::framework::text::{Problem, capitalized};
use crate::framework::{Status, Tone};

/// What the program has to tell the player, as against what the game has.
#[derive(Default)]
pub struct Messages {
    /// Shown in place of the scene's status until the player does something else.
    pub notice: Option<Status>,
    /// Trouble with the player's files, shown until the scene is left.
    pub warnings: Vec<Problem>,
    /// Why the game cannot be saved, for as long as that is so.
    pub saving_fault: Option<Problem>,
    /// The renderer's figures for the last frame.
    pub frame_figures: String,
    pub shows_frame_figures: bool,
}

impl Messages {
    /// What a player asks for and cannot have is told in the panel, and is no error.
    pub fn show_any_refusal(&mut self, result: Result<(), Problem>) {
        if let Err(problem) = result {
            // A setting's name, a symbol or a path keeps its case.
            let first = problem.0.split(' ').next().unwrap_or_default();
            let is_word =
                first == "a" || (first.len() > 1 && first.bytes().all(|byte| byte.is_ascii_lowercase()));
            let sentence = format!("{problem}.");
            self.notice = Some(Tone::Bad.says(if is_word { capitalized(&sentence) } else { sentence }));
        }
    }

    /// On the screen and on standard error.
    pub fn warn(&mut self, problem: Problem) {
        log::warn!("{problem}");
        self.warnings.push(problem);
    }

    /// For where there is room for just one.
    pub fn notice_or_warning(&self) -> Option<Status> {
        self.notice.clone().or_else(|| Some(Tone::Bad.says(self.warning()?)))
    }

    /// The first warning, and how many follow it.
    pub fn warning(&self) -> Option<String> {
        let mut all = self.saving_fault.iter().chain(&self.warnings);
        let first = all.next()?;
        Some(match all.count() {
            0 => format!("Warning: {first}."),
            more => format!("Warning: {first}. The console has {more} more."),
        })
    }
}
