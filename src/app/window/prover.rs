//! Runs the overlay's proof between frames.
//!
//! It waits until the view has stood still for a moment, so a resize pays nothing for it. Nor does
//! it wait for the device: it asks now and then whether the pixels have come.

use std::time::{Duration, Instant};

use crate::app::proof::ProbeSet;
use crate::app::ui::Ui;
use crate::renderer::Image;
use crate::renderer::gpu::{GpuError, Readback};
use crate::renderer::window::Screen;

const SETTLING_TIME: Duration = Duration::from_millis(150);
const ASKING_INTERVAL: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct ProofRunner {
    /// `None` while there is nothing to prove.
    work: Option<Work>,
}

struct Work {
    trial: ProbeSet,
    /// `None` while the view settles.
    readback: Option<Readback>,
    due: Instant,
}

impl ProofRunner {
    /// Does what is due. Returns whether the shell has a new verdict to show.
    pub fn advance(&mut self, ui: &mut Ui, screen: &mut Screen, now: Instant) -> bool {
        let wanted = if screen.is_visible() { ui.pending_probes() } else { None };
        if wanted != self.work.as_ref().map(|work| work.trial) {
            self.work = wanted.map(|trial| Work { trial, readback: None, due: now + SETTLING_TIME });
        }
        let Some(work) = self.work.as_mut().filter(|work| work.due <= now) else { return false };
        work.due = now + ASKING_INTERVAL;
        let Some(frame) = work.frame(screen).transpose() else { return false };
        self.work = None;
        let line = ui.judge(frame);
        ui.session.console.say(line);
        true
    }

    pub fn wake_time(&self) -> Option<Instant> {
        self.work.as_ref().map(|work| work.due)
    }
}

impl Work {
    /// Has the marks drawn, and at a later call gives their pixels.
    fn frame(&mut self, screen: &mut Screen) -> Result<Option<Image>, GpuError> {
        if self.readback.is_none() {
            // As on the window, with its renderer and format, but on a texture that can be read.
            let painter = screen.painter()?;
            let target = painter.gpu.readable_target(self.trial.window, painter.config.format);
            painter.renderer.draw(&self.trial.canvas(), &target);
            self.readback = Some(Readback::begin(&painter.gpu, &target)?);
        }
        self.readback.take_if(|readback| readback.is_ready()).map(Readback::finish).transpose()
    }
}
