//! The winit side: events come in, frames go out, and in between the loop sleeps.

mod clipboard;
mod clock;
mod icon;
mod keys;
mod prover;
mod screen;
mod sound;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::path::Path;
use std::time::{Duration, Instant};

use glam::{DVec2, dvec2};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use self::clipboard::Clipboard;
use self::clock::Clock;
use self::prover::Prover;
use self::screen::{Screen, Shown};
use self::sound::Speaker;
use crate::draw::{Canvas, theme};
use crate::gpu::{Backend, GpuError};
use crate::mapping::WindowSize;
use crate::scenes::{Motion, Status, Step, Tone};
use crate::shell::{DEFAULT_SIZE, Errand, Input, Shell};
use crate::storage::{self, Keeper};

/// How often a window that cannot be seen wakes while its game goes on.
const HIDDEN_INTERVAL: Duration = Duration::from_millis(200);
/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f64 = 40.0;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "no display was found: run this on a desktop (X11 or Wayland), or use \"ortho-arcade replay\", which needs none"
    )]
    NoDisplay,
    #[error(
        "no window could be opened ({0}): check the display, and on Debian or Ubuntu install \
         libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"
    )]
    System(String),
    #[error(transparent)]
    Gpu(#[from] GpuError),
}

impl WindowError {
    fn system(cause: impl ToString) -> Self {
        // winit begins with a place in its own source, which helps no one.
        let cause = cause.to_string();
        let after_place = cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        Self::System(after_place.map_or(&*cause, |(_, rest)| rest).to_owned())
    }
}

#[derive(Clone, Copy)]
pub struct Options {
    /// In physical pixels.
    pub size: Option<WindowSize>,
    pub backend: Backend,
}

/// Finds the display. This comes first, so that without one nothing else is begun.
pub fn connect() -> Result<EventLoop<()>, WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(WindowError::NoDisplay);
    }
    // winit panics if a library that it loads at run time is missing.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let event_loop = std::panic::catch_unwind(EventLoop::new);
    std::panic::set_hook(report);
    event_loop.map_err(|_| WindowError::system("a system library is missing"))?.map_err(WindowError::system)
}

/// A function that other threads can call to wake the window.
pub fn waker(event_loop: &EventLoop<()>) -> impl Fn() + Clone + Send + use<> {
    let proxy = event_loop.create_proxy();
    move || proxy.send_event(()).unwrap_or_default()
}

/// Shows the shell until the window is closed, or the console is.
pub fn run(
    event_loop: EventLoop<()>,
    shell: &mut Shell,
    keeper: Keeper,
    options: Options,
) -> Result<(), WindowError> {
    let mut app = App::new(shell, keeper, options);
    event_loop.run_app(&mut app).map_err(WindowError::system)?;
    app.failure.map_or(Ok(()), Err)
}

struct App<'a> {
    shell: &'a mut Shell,
    keeper: Keeper,
    options: Options,
    screen: Option<Screen>,
    canvas: Canvas,
    clock: Clock,
    /// When the effects last moved on. They have a clock of their own.
    animated_at: Instant,
    prover: Prover,
    speaker: Speaker,
    clipboard: Clipboard,
    modifiers: ModifiersState,
    /// From the top left.
    mouse: Option<DVec2>,
    /// Whether what is on the screen is out of date.
    is_stale: bool,
    /// No frame is begun before this, in case the driver does not wait for vsync.
    next_frame: Instant,
    failure: Option<WindowError>,
}

impl<'a> App<'a> {
    fn new(shell: &'a mut Shell, keeper: Keeper, options: Options) -> Self {
        shell.keep_news();
        Self {
            shell,
            keeper,
            options,
            screen: None,
            canvas: Canvas::new(DEFAULT_SIZE, theme::BACKGROUND),
            clock: Clock::new(Instant::now()),
            animated_at: Instant::now(),
            prover: Prover::default(),
            speaker: Speaker::default(),
            clipboard: Clipboard::default(),
            modifiers: ModifiersState::default(),
            mouse: None,
            is_stale: true,
            next_frame: Instant::now(),
            failure: None,
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: WindowError) {
        self.failure.get_or_insert(failure);
        event_loop.exit();
    }

    /// For a key or a button. It may leave the game, whose last moments must be written by then.
    fn act(&mut self, input: Input) {
        self.keeper.keep(self.shell);
        self.shell.handle(input);
        self.keeper.keep(self.shell);
        self.follow_up();
    }

    fn move_mouse(&mut self, mouse: Option<DVec2>) {
        self.mouse = mouse;
        self.shell.handle(Input::MouseAt(mouse));
        self.follow_up();
    }

    fn turn_wheel(&mut self, delta: MouseScrollDelta) {
        self.act(Input::Wheel(match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / NOTCH_PIXELS,
        }));
    }

    fn open_dropped(&mut self, path: &Path) {
        self.keeper.keep(self.shell);
        let ending = storage::open_file(path, |file| Shell::load(file, self.shell.arcade.players_settings()));
        let result = ending.and_then(|ending| self.shell.go_on_from(ending));
        self.shell.messages.show_any_refusal(result);
        self.keeper.keep(self.shell);
    }

    /// Takes in what other threads have finished: saves that are read, and the results of thinking.
    fn collect_work(&mut self) {
        self.keeper.offer_saves(self.shell, false);
        let result = self.shell.arcade.think();
        self.shell.messages.show_any_refusal(result);
        self.follow_up();
        self.is_stale = true;
    }

    /// Runs the shell's errands, and has what happened written down.
    fn follow_up(&mut self) {
        for errand in self.shell.take_errands() {
            match (errand, &self.screen) {
                (Errand::FullScreen, Some(screen)) => screen.toggle_full_screen(),
                (Errand::Screenshot, Some(screen)) => {
                    self.shell.messages.notice = Some(take_screenshot(screen, &self.canvas));
                }
                (Errand::FullScreen | Errand::Screenshot, None) => {}
                (Errand::Remember(setting), _) => self.keeper.remember(self.shell, &setting),
                (Errand::Copy(text), _) => self.shell.messages.show_any_refusal(self.clipboard.copy(text)),
                (Errand::Paste, _) => self.shell.paste(self.clipboard.paste()),
            }
        }
        let facts = self.shell.take_facts();
        if self.shell.view_settings().sound {
            self.speaker.answer(&facts);
        }
        let warning = self.shell.messages.warning();
        self.keeper.keep_if_due(self.shell, !facts.is_empty());
        self.is_stale |= self.shell.messages.warning() != warning;
    }

    /// Tells the shell the size that will really be drawn.
    fn follow_size(&mut self) {
        if let Some(screen) = &self.screen {
            self.shell.handle(Input::Size(screen.size()));
            self.shell.handle(Input::Scale(screen.window.scale_factor()));
        }
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) {
        self.follow_size();
        let Some(screen) = &mut self.screen else { return };
        let start = Instant::now();
        self.shell.draw(&mut self.canvas, self.clock.blend());
        match screen.show(event_loop, &self.canvas) {
            Ok(Shown::Yes) => {
                (self.is_stale, self.next_frame) = (false, start + screen.frame_interval());
                let milliseconds = start.elapsed().as_secs_f64() * 1e3;
                let (shapes, calls) = (self.canvas.shape_count(), self.canvas.batches.len());
                self.shell.messages.frame_figures =
                    format!("{milliseconds:.1} ms · {shapes} shapes · {calls} draw calls");
                let WindowSize { width, height } = self.canvas.size;
                log::debug!("frame: {width}x{height} · {}", self.shell.messages.frame_figures);
            }
            Ok(Shown::TryAgain) => self.is_stale = true,
            Ok(Shown::TryLater) => (self.is_stale, self.next_frame) = (true, start + HIDDEN_INTERVAL),
            Err(failure) => self.fail(event_loop, failure),
        }
    }
}

fn take_screenshot(screen: &Screen, canvas: &Canvas) -> Status {
    match screen.capture(canvas).map(storage::save_screenshot) {
        Ok(Ok(path)) => Tone::Good.says(format!("Saved {}", path.display())),
        Ok(Err(problem)) => Tone::Bad.says(problem),
        Err(error) => Tone::Bad.says(error),
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            match Screen::open(event_loop, self.options) {
                Ok(screen) => {
                    self.shell.open_in_window(screen.size(), screen.window.scale_factor());
                    self.screen = Some(screen);
                }
                Err(failure) => self.fail(event_loop, failure),
            }
            self.clock = Clock::new(Instant::now());
            if self.screen.is_some() {
                self.keeper.keep(self.shell);
                self.collect_work();
            }
        }
    }

    /// Time passes before the events that woke the loop, so that a click meets the game as it is now.
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if self.screen.is_none() {
            return;
        }
        self.is_stale |= self.shell.effects.are_running();
        self.shell.effects.advance(self.animated_at.elapsed().as_secs_f64());
        self.animated_at = Instant::now();

        let motion = self.shell.motion();
        let ticks = self.clock.advance(Instant::now(), motion, self.shell.speed());
        let result = self.shell.apply(Step::Wait(ticks));
        self.shell.messages.show_any_refusal(result);
        self.follow_up();
        self.is_stale |= [motion, self.shell.motion()].contains(&Motion::Moving);
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        if self.screen.is_some() {
            self.collect_work();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => {
                self.draw(event_loop);
                return;
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                self.shell.handle(Input::Shift(self.modifiers.shift_key()));
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.follow_size(),
            WindowEvent::Occluded(is_occluded) => {
                if let Some(screen) = &mut self.screen {
                    screen.is_occluded = is_occluded;
                }
            }
            WindowEvent::Focused(true) => {
                self.keeper.read_records(self.shell);
            }
            WindowEvent::Focused(false) => {}
            WindowEvent::CursorMoved { position, .. } => self.move_mouse(Some(dvec2(position.x, position.y))),
            WindowEvent::CursorLeft { .. } => self.move_mouse(None),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                // The arrow keys may have moved the pointer since the mouse last did.
                self.move_mouse(self.mouse);
                self.act(if state == ElementState::Pressed { Input::Press } else { Input::Release });
            }
            WindowEvent::MouseInput { state, button: MouseButton::Right, .. } => {
                self.move_mouse(self.mouse);
                self.act(if state == ElementState::Pressed {
                    Input::RightPress
                } else {
                    Input::RightRelease
                });
            }
            WindowEvent::PinchGesture { delta, .. } => self.act(Input::Pinch(1.0 + delta)),
            WindowEvent::MouseWheel { delta, .. } => self.turn_wheel(delta),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let Some(key) = keys::translate(&event, self.modifiers, self.shell.is_typing()) else {
                    return;
                };
                self.act(Input::Key(key));
            }
            WindowEvent::DroppedFile(path) => self.open_dropped(&path),
            _ => return,
        }
        self.is_stale = true;
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(screen) = &mut self.screen {
            self.is_stale |= self.prover.advance(self.shell, screen, Instant::now());
        }
        self.shell.arcade.console.flush();
        if self.shell.arcade.console.has_failed() {
            event_loop.exit();
        }
        let Some(screen) = &self.screen else { return };
        let now = Instant::now();
        let is_visible = screen.is_visible();
        if self.is_stale && is_visible && now >= self.next_frame {
            screen.window.request_redraw();
            // Wayland sends a hidden window no redraw, so do not count on one.
            (self.is_stale, self.next_frame) = (false, now + screen.frame_interval());
        }
        let frame = (self.is_stale && is_visible).then_some(self.next_frame);
        let motion = if self.shell.effects.are_running() { Motion::Moving } else { self.shell.motion() };
        let tick = match motion {
            Motion::Resting => None,
            Motion::Waiting(ticks) => Some(self.clock.time_of(ticks, self.shell.speed())),
            Motion::Moving => Some(if is_visible { self.next_frame } else { now + HIDDEN_INTERVAL }),
        };
        let soonest = [frame, tick, self.prover.wake_time(), self.keeper.wake_time(self.shell)]
            .into_iter()
            .flatten()
            .min();
        event_loop.set_control_flow(soonest.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the display is still connected.
        self.prover = Prover::default();
        if self.screen.take().is_some() {
            self.keeper.keep(self.shell);
            self.keeper.sync();
        }
    }
}
