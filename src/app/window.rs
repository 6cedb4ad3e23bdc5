//! The winit event loop. It handles events, draws frames, and sleeps in between.

mod clipboard;
mod events;
mod keys;
mod opening;
mod proof_runner;
mod relay;
pub mod screen_reader;
mod shader_watcher;
mod sound;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::time::Instant;

use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::Fullscreen;

use self::clipboard::Clipboard;
use self::proof_runner::ProofRunner;
pub use self::relay::Relay;
use self::screen_reader::ScreenReader;
use self::shader_watcher::ShaderWatcher;
use self::sound::Speaker;
use super::storage::{self, Autosave};
use super::ui::{DEFAULT_SIZE, Input, SystemRequest, Ui};
use crate::framework::draw::{self, theme};
use crate::framework::{Motion, Status, Step, Tone};
use crate::mapping::WindowSize;
use crate::renderer::gpu::AdapterChoice;
use crate::renderer::shaders::Shaders;
use crate::renderer::window::{Clock, Mouse, MouseReader, Screen, Shown, WindowError};
use crate::renderer::{Canvas, TICKS_PER_SECOND};

pub struct Options {
    /// In physical pixels.
    pub size: Option<WindowSize>,
    pub gpu: AdapterChoice,
    pub shaders: Shaders,
}

/// Why another thread has woken the loop.
pub enum Wake {
    WorkIsDone,
    ScreenReader(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

/// A function that other threads can call to wake the window.
pub fn waker(event_loop: &EventLoop<Wake>) -> impl Fn() + Clone + Send + use<> {
    let proxy = event_loop.create_proxy();
    move || proxy.send_event(Wake::WorkIsDone).unwrap_or_default()
}

/// Runs the UI until the window or the console output is closed.
pub fn run(
    event_loop: EventLoop<Wake>,
    ui: &mut Ui,
    autosave: Autosave,
    options: Options,
) -> Result<(), WindowError> {
    let mut app = App::new(ui, autosave, options, event_loop.create_proxy());
    if let Some(folder) = &app.options.shaders.folder {
        let watcher = ShaderWatcher::start(folder, waker(&event_loop));
        app.shader_watcher = watcher.map_err(|problem| app.ui.messages.warn(problem)).ok();
    }
    event_loop.run_app(&mut app).map_err(WindowError::system)?;
    app.failure.map_or(Ok(()), Err)
}

struct App<'a> {
    ui: &'a mut Ui,
    autosave: Autosave,
    options: Options,
    proxy: EventLoopProxy<Wake>,
    screen: Option<Screen>,
    reader: Option<ScreenReader>,
    opened_at: Instant,
    /// The window's first and latest sizes, in points.
    first_size: Option<WindowSize>,
    last_size: Option<WindowSize>,
    canvas: Canvas,
    clock: Clock,
    /// When the effects were last advanced. They run on their own clock.
    animated_at: Instant,
    proof_runner: ProofRunner,
    shader_watcher: Option<ShaderWatcher>,
    speaker: Speaker,
    clipboard: Clipboard,
    modifiers: ModifiersState,
    mouse: MouseReader,
    /// Whether what is on the screen is out of date.
    is_stale: bool,
    /// Whether a frame has been drawn in this iteration of the event loop.
    has_drawn_this_iteration: bool,
    failure: Option<WindowError>,
}

impl<'a> App<'a> {
    fn new(ui: &'a mut Ui, autosave: Autosave, options: Options, proxy: EventLoopProxy<Wake>) -> Self {
        ui.collect_events();
        Self {
            ui,
            autosave,
            options,
            proxy,
            screen: None,
            reader: None,
            opened_at: Instant::now(),
            first_size: None,
            last_size: None,
            canvas: Canvas::new(DEFAULT_SIZE, theme::BACKGROUND),
            clock: Clock::new(Instant::now()),
            animated_at: Instant::now(),
            proof_runner: ProofRunner::default(),
            shader_watcher: None,
            speaker: Speaker::default(),
            clipboard: Clipboard::default(),
            modifiers: ModifiersState::default(),
            mouse: MouseReader::default(),
            is_stale: true,
            has_drawn_this_iteration: false,
            failure: None,
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: WindowError) {
        self.failure.get_or_insert(failure);
        event_loop.exit();
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let window = opening::create(event_loop, self.options.size)?;
        let reader = ScreenReader::new(event_loop, &window, self.proxy.clone());
        let screen = Screen::open(
            event_loop,
            window,
            self.options.gpu.clone(),
            &draw::all_kinds(),
            self.options.shaders.clone(),
        )?;
        name_adapter_in_title(&screen);
        self.ui.open_in_window(screen.size(), screen.window.scale_factor());
        (self.opened_at, self.first_size) = (Instant::now(), opening::size_to_remember(&screen.window));
        (self.screen, self.reader, self.clock) = (Some(screen), Some(reader), Clock::new(Instant::now()));
        self.autosave.save(self.ui);
        self.collect_work();
        Ok(())
    }

    /// Runs a player's action. It saves before as well as after, because the action may leave the current game.
    fn act(&mut self, action: impl FnOnce(&mut Ui)) {
        self.autosave.save(self.ui);
        action(self.ui);
        self.autosave.save(self.ui);
        self.process_ui_output();
        self.is_stale = true;
    }

    fn handle_input(&mut self, input: Input) {
        if let Input::Mouse(Mouse::At(_)) = input {
            self.ui.handle(input);
            self.process_ui_output();
            self.is_stale = true;
        } else {
            self.act(|ui| ui.handle(input));
        }
    }

    /// Collects the results that other threads have finished.
    fn collect_work(&mut self) {
        if let Some(text) = self.clipboard.late_paste() {
            self.ui.paste(text);
        }
        let result = self.ui.poll_tasks().and_then(|()| self.ui.collect_paste());
        self.ui.messages.show_if_error(result);
        self.process_ui_output();
        self.is_stale = true;
    }

    /// Carries out the UI's system requests, plays sounds, and saves if a save is due.
    fn process_ui_output(&mut self) {
        for request in self.ui.outbox.take() {
            match (request, &mut self.screen) {
                (SystemRequest::FullScreen, Some(screen)) => {
                    set_full_screen(screen, screen.window.fullscreen().is_none())
                }
                (SystemRequest::LeaveFullScreen, Some(screen)) => set_full_screen(screen, false),
                (SystemRequest::Screenshot, Some(screen)) => {
                    self.ui.messages.notice = Some(take_screenshot(screen, &self.canvas));
                }
                (
                    SystemRequest::FullScreen | SystemRequest::LeaveFullScreen | SystemRequest::Screenshot,
                    None,
                ) => {}
                (SystemRequest::Remember(setting), _) => self.autosave.remember(self.ui, &setting),
                (SystemRequest::Copy(text), _) => self.ui.messages.show_if_error(self.clipboard.copy(text)),
                (SystemRequest::Paste, _) => {
                    let proxy = self.proxy.clone();
                    let text =
                        self.clipboard.paste(move || proxy.send_event(Wake::WorkIsDone).unwrap_or_default());
                    text.into_iter().for_each(|text| self.ui.paste(text));
                }
            }
        }
        self.is_stale |= self.autosave.offer_saves(self.ui, false);
        let event_kinds = self.ui.take_events();
        if self.ui.session.view_settings().sound {
            self.speaker.answer(&event_kinds);
        }
        let warning = self.ui.messages.warning();
        self.autosave.save_if_due(self.ui, !event_kinds.is_empty());
        self.is_stale |= self.ui.messages.warning() != warning;
    }

    fn ticks_per_second(&self) -> f64 {
        f64::from(TICKS_PER_SECOND * self.ui.speed())
    }

    fn advance_time(&mut self) {
        self.is_stale |= self.ui.effects.are_running();
        self.ui.effects.advance(self.animated_at.elapsed().as_secs_f64());
        self.animated_at = Instant::now();

        let motion = self.ui.motion();
        let ticks = self.clock.advance(Instant::now(), motion, self.ticks_per_second());
        let result = self.ui.apply(Step::Wait(ticks));
        self.ui.messages.show_if_error(result);
        self.process_ui_output();
        self.is_stale |= [motion, self.ui.motion()].contains(&Motion::Moving);
    }

    fn advance_proof(&mut self) {
        if let Some(screen) = &mut self.screen {
            self.is_stale |= self.proof_runner.advance(self.ui, screen, Instant::now());
        }
    }

    /// Effects keep moving even while the game is at rest.
    fn motion(&self) -> Motion {
        if self.ui.effects.are_running() { Motion::Moving } else { self.ui.motion() }
    }

    /// Gives the UI the size and scale that will actually be drawn.
    fn sync_size(&mut self) {
        if let Some(screen) = &self.screen {
            self.ui.handle(Input::Size(screen.size()));
            self.ui.handle(Input::Scale(screen.window.scale_factor()));
        }
    }

    /// Call this before clearing `is_stale`, or the screen reader will miss the change.
    fn update_reader(&mut self) {
        if let Some(reader) = &mut self.reader
            && self.is_stale
        {
            reader.update(self.ui);
        }
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) {
        self.sync_size();
        self.update_reader();
        let Some(screen) = &mut self.screen else { return };
        let start = Instant::now();
        self.canvas.prefetch_budget = screen.painter().map_or(1, |painter| painter.renderer.prefetch_budget);
        self.ui.draw(&mut self.canvas, self.clock.blend());
        let building_time = start.elapsed();
        match screen.show(event_loop, &self.canvas) {
            Ok(Shown::Yes) => {
                self.is_stale = self.ui.needs_refinement();
                // Measuring needs the exact ground, so it waits until the view has settled.
                if !self.is_stale
                    && let Ok(painter) = screen.painter()
                {
                    self.is_stale = self.ui.measure(&mut painter.renderer);
                }
                let milliseconds = (building_time + screen.drawing_time).as_secs_f64() * 1e3;
                let (shapes, calls) = draw::cost(&self.canvas);
                self.ui.messages.frame_stats =
                    format!("{milliseconds:.1} ms · {shapes} shapes · {calls} draw calls");
                let WindowSize { width, height } = self.canvas.size;
                log::debug!("frame: {width}x{height} · {}", self.ui.messages.frame_stats);
            }
            Ok(Shown::TryAgain) => {
                self.is_stale = true;
                name_adapter_in_title(screen);
            }
            Ok(_) => self.is_stale = true,
            Err(failure) => self.fail(event_loop, failure),
        }
    }
}

fn name_adapter_in_title(screen: &Screen) {
    screen.window.set_title(&format!("{} ({})", opening::TITLE, screen.adapter));
}

fn set_full_screen(screen: &Screen, is_wanted: bool) {
    if is_wanted != screen.window.fullscreen().is_some() {
        screen.window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
    }
}

fn take_screenshot(screen: &mut Screen, canvas: &Canvas) -> Status {
    match screen.painter().and_then(|painter| painter.capture(canvas)?.finish()).map(storage::save_screenshot)
    {
        Ok(Ok(path)) => Tone::Good.says(format!("Saved {}", path.display())),
        Ok(Err(problem)) => Tone::Bad.says(problem),
        Err(error) => Tone::Bad.says(error),
    }
}
