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
    requests: Vec<SystemRequest>,
    /// The clipboard of a script.
    pub(super) copied: String,
}

impl Outbox {
    pub fn take(&mut self) -> Vec<SystemRequest> {
        std::mem::take(&mut self.requests)
    }

    pub(super) fn ask(&mut self, request: SystemRequest) {
        self.requests.push(request);
    }
}
