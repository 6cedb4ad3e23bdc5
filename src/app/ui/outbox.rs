//! What the player has asked for that only the program round the shell can do.

use crate::framework::settings::Setting;

#[derive(Debug, PartialEq)]
pub enum SystemRequest {
    FullScreen,
    LeaveFullScreen,
    Screenshot,
    Remember(Setting),
    Copy(String),
    /// To be answered with [`Ui::paste`](super::Ui::paste).
    Paste,
}

#[derive(Default)]
pub struct Outbox {
    /// `None` while nobody takes them.
    requests: Option<Vec<SystemRequest>>,
    /// A script has no clipboard but this.
    pub(super) copied: String,
}

impl Outbox {
    pub(super) fn open(&mut self) {
        self.requests = Some(Vec::new());
    }

    pub fn take(&mut self) -> Vec<SystemRequest> {
        self.requests.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn ask(&mut self, request: SystemRequest) {
        if let Some(requests) = &mut self.requests {
            requests.push(request);
        }
    }

    /// With nothing to copy, the clipboard keeps what it has.
    pub(super) fn copy(&mut self, text: String) {
        if !text.is_empty() {
            self.copied = text.clone();
            self.ask(SystemRequest::Copy(text));
        }
    }

    /// Returns the text at once if there is nobody to ask.
    pub(super) fn ask_for_paste(&mut self) -> Option<String> {
        self.ask(SystemRequest::Paste);
        self.requests.is_none().then(|| self.copied.clone())
    }
}
