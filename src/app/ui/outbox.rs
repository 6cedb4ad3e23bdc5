//! Requests that the UI cannot carry out itself, and so queues for the window.

use crate::framework::settings::Setting;

#[derive(Debug, PartialEq)]
pub enum SystemRequest {
    FullScreen,
    LeaveFullScreen,
    Screenshot,
    Remember(Setting),
    Copy(String),
    /// The window replies by calling [`Ui::paste`](super::Ui::paste).
    Paste,
}

#[derive(Default)]
pub struct Outbox {
    requests: Vec<SystemRequest>,
    /// Scripts use this in place of the system clipboard.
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
