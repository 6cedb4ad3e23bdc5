//! The winit callbacks. `resumed` runs at start-up, and each loop iteration runs from `new_events` to `about_to_wait`.

use std::path::Path;
use std::time::Duration;

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::proof_runner::ProofRunner;
use super::shader_watcher::ShaderWatcher;
use super::{App, Wake, keys, opening};
use crate::app::storage;
use crate::app::ui::{Input, MAX_PASTE_MB, Ui};
use crate::framework::Motion;
use crate::framework::text::read_whole;
use crate::mapping::WindowSize;
use crate::renderer::window::opening::is_on_wayland;

/// Wayland reports a window's scale only after the window appears, and then enlarges the window.
const SCALE_CHANGE_TIMEOUT: Duration = Duration::from_secs(2);

impl ApplicationHandler<Wake> for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none()
            && let Err(failure) = self.open_window(event_loop)
        {
            self.fail(event_loop, failure);
        }
    }

    /// Advances time before the new events are handled, so that a click applies to the current game state.
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if self.screen.is_some() {
            self.advance_time();
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, wake: Wake) {
        let Some(reader) = &mut self.reader else { return };
        match wake {
            Wake::WorkIsDone => self.collect_work(),
            Wake::ScreenReader(event) => {
                if let Some((key, action)) = reader.take(event.window_event, self.ui) {
                    self.act(|ui| ui.handle_accessibility_action(key, action));
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.mouse.handle_device_event(&event);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (Some(screen), Some(reader)) = (&mut self.screen, &mut self.reader) else { return };
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            return event_loop.exit();
        }
        reader.on_window_event(&screen.window, &event);
        screen.handle_event(&event);
        if let WindowEvent::Resized(_) = event {
            self.last_size = opening::size_to_remember(&screen.window).or(self.last_size);
        }
        for mouse in self.mouse.read(&event, &screen.window) {
            self.handle_input(Input::Mouse(mouse));
        }
        match event {
            WindowEvent::RedrawRequested => return self.handle_redraw(event_loop),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                self.ui.handle(Input::Shift(self.modifiers.shift_key()));
            }
            WindowEvent::ScaleFactorChanged { mut inner_size_writer, .. } => {
                if let Some(WindowSize { width, height }) = self.options.size
                    && is_on_wayland()
                    && self.opened_at.elapsed() < SCALE_CHANGE_TIMEOUT
                {
                    inner_size_writer
                        .request_inner_size(PhysicalSize::new(width, height))
                        .unwrap_or_default();
                }
                self.sync_size();
            }
            WindowEvent::Resized(_) | WindowEvent::Occluded(_) => self.sync_size(),
            WindowEvent::Focused(true) => {
                self.autosave.read_records(self.ui);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let Some(key) = keys::translate(&event, self.modifiers, self.ui) else { return };
                self.handle_input(Input::Key(key));
            }
            WindowEvent::DroppedFile(path) => self.act(|ui| open_dropped(ui, &path)),
            _ => return,
        }
        self.is_stale = true;
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.has_drawn_this_iteration = false;
        self.advance_proof();
        if let (Some(watcher), Some(screen)) = (&mut self.shader_watcher, &mut self.screen) {
            self.is_stale |= watcher.reload_if_due(self.ui, screen);
        }
        self.ui.session.console.flush();
        if self.ui.session.console.has_failed() {
            event_loop.exit();
        }
        self.update_reader();
        let (rate, motion) = (self.ticks_per_second(), self.motion());
        let Some(screen) = &mut self.screen else { return };
        if self.is_stale && screen.request_frame() {
            self.is_stale = false;
        }
        let frame = (self.is_stale && screen.is_visible()).then(|| screen.next_wake());
        let tick = match motion {
            Motion::Resting => None,
            Motion::Waiting(ticks) => Some(self.clock.time_of(ticks, rate)),
            Motion::Moving => Some(screen.next_wake()),
        };
        let reload = self.shader_watcher.as_ref().and_then(ShaderWatcher::wake_time);
        let soonest = [frame, tick, reload, self.proof_runner.wake_time(), self.autosave.wake_time(self.ui)]
            .into_iter()
            .flatten()
            .min();
        event_loop.set_control_flow(soonest.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must be dropped while the display is still connected.
        self.proof_runner = ProofRunner::default();
        self.reader = None;
        if self.screen.take().is_none() {
            return;
        }
        self.autosave.save(self.ui);
        self.autosave.sync();
        if let Some(size) = self.last_size
            && self.options.size.is_none()
            && Some(size) != self.first_size
        {
            storage::window_size::remember(size);
        }
    }
}

impl App<'_> {
    /// During a resize drag, Windows runs its own loop, which sends redraws but neither `new_events` nor
    /// `about_to_wait`. So a second redraw in one iteration does their work, and requests the next frame.
    fn handle_redraw(&mut self, event_loop: &ActiveEventLoop) {
        if std::mem::replace(&mut self.has_drawn_this_iteration, true) {
            self.advance_time();
            self.advance_proof();
            if let Some(screen) = &self.screen
                && (self.motion() != Motion::Resting || self.proof_runner.wake_time().is_some())
            {
                screen.window.request_redraw();
            }
        }
        self.draw(event_loop);
    }
}

/// Opens a dropped script as a game. Any other text is pasted, if the scene accepts text.
fn open_dropped(ui: &mut Ui, path: &Path) {
    if ui.session.descriptor().is_some_and(|scene| scene.syntax.read_text.is_some()) {
        let text = storage::open_file(path, |file| read_whole(file, MAX_PASTE_MB));
        if !text.as_deref().is_ok_and(Ui::is_script) {
            return ui.paste(text);
        }
    }
    let ending = storage::open_file(path, |file| Ui::load(file, ui.session.players_settings()));
    let result = ending.and_then(|ending| ui.resume_from(ending));
    ui.messages.show_if_error(result);
}
