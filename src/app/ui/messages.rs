//! Notices and warnings.

use crate::framework::text::{Problem, capitalized};
use crate::framework::{Status, Tone};

/// Messages from the program to the player. A game's own messages are in its status.
#[derive(Default)]
pub struct Messages {
    /// Shown in place of the scene's status until the player does something else.
    pub notice: Option<Status>,
    /// Problems with the player's files. They are shown until the player leaves the scene.
    pub warnings: Vec<Problem>,
    /// Why the game cannot be saved, while saving fails.
    pub save_error: Option<Problem>,
    /// The fault in the live shaders, until it is mended.
    pub shader_error: Option<Problem>,
    /// The renderer's statistics for the last frame.
    pub frame_stats: String,
    pub shows_frame_stats: bool,
}

impl Messages {
    /// Shows a rejected action as a notice in the panel. The program then continues as usual.
    pub fn show_if_error(&mut self, result: Result<(), Problem>) {
        if let Err(problem) = result {
            // A setting's name, a symbol or a path keeps its case.
            let first = problem.0.split(' ').next().unwrap_or_default();
            let is_word =
                first == "a" || (first.len() > 1 && first.bytes().all(|byte| byte.is_ascii_lowercase()));
            let sentence = format!("{problem}.");
            self.notice = Some(Tone::Bad.says(if is_word { capitalized(&sentence) } else { sentence }));
        }
    }

    /// Shows a warning on the screen, and logs it to standard error.
    pub fn warn(&mut self, problem: Problem) {
        log::warn!("{problem}");
        self.warnings.push(problem);
    }

    /// The notice, or else the warning, for places that can show only one message.
    pub fn notice_or_warning(&self) -> Option<Status> {
        self.notice.clone().or_else(|| Some(Tone::Bad.says(self.warning()?)))
    }

    /// The first warning, and how many follow it.
    pub fn warning(&self) -> Option<String> {
        let mut all = self.save_error.iter().chain(&self.warnings);
        let first = all.next()?;
        Some(match all.count() {
            0 => format!("Warning: {first}."),
            more => format!("Warning: {first}. The console has {more} more."),
        })
    }
}
