//! Runs the overlay's mapping check between frames.
//!
//! The check starts only after the view has stopped changing, so it does not slow down a resize.
//! It never blocks on the GPU: it polls until the readback is ready.

use std::time::{Duration, Instant};

use crate::app::proof::ProbeSet;
use crate::app::ui::Ui;
use crate::renderer::Image;
use crate::renderer::gpu::{GpuError, Readback};
use crate::renderer::window::Screen;

const DEBOUNCE_DELAY: Duration = Duration::from_millis(150);
const POLL_INTERVAL: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct ProofRunner {
    /// `None` while there is nothing to check.
    pending: Option<PendingCheck>,
}

struct PendingCheck {
    probes: ProbeSet,
    /// `None` until the view has stopped changing.
    readback: Option<Readback>,
    due: Instant,
}

impl ProofRunner {
    /// Starts or polls the check when it is due. Returns whether the UI has a new verdict to show.
    pub fn advance(&mut self, ui: &mut Ui, screen: &mut Screen, now: Instant) -> bool {
        let wanted = if screen.is_visible() { ui.pending_probes() } else { None };
        if wanted != self.pending.as_ref().map(|pending| pending.probes) {
            self.pending =
                wanted.map(|probes| PendingCheck { probes, readback: None, due: now + DEBOUNCE_DELAY });
        }
        let Some(pending) = self.pending.as_mut().filter(|pending| pending.due <= now) else { return false };
        pending.due = now + POLL_INTERVAL;
        let Some(frame) = pending.frame(screen).transpose() else { return false };
        self.pending = None;
        let line = ui.judge(frame);
        ui.session.console.say(line);
        true
    }

    pub fn wake_time(&self) -> Option<Instant> {
        self.pending.as_ref().map(|pending| pending.due)
    }
}

impl PendingCheck {
    /// The first call draws the marks. Returns their pixels once the readback is ready.
    fn frame(&mut self, screen: &mut Screen) -> Result<Option<Image>, GpuError> {
        if self.readback.is_none() {
            self.readback = Some(screen.painter()?.capture(&self.probes.canvas())?);
        }
        self.readback.take_if(|readback| readback.is_ready()).map(Readback::finish).transpose()
    }
}
