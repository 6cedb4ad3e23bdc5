//! The plain window round a [`Game`]. winit calls `resumed` once, and then goes round and round:
//! `new_events`, each `window_event`, and `about_to_wait`.

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::WindowId;

use super::controls::Controls;
use super::gpu::AdapterChoice;
use super::window::{Clock, Motion, MouseReader, Screen, WindowError, opening};
use super::{Canvas, Color, Error, Game, TICKS_PER_SECOND};
use crate::mapping::WindowSize;

/// Opens a window, and plays a game in it until it is closed or the game wants to quit.
///
/// `size` is the window's first width and height in the display's points, as far as the monitor has
/// room. A surface or a device that is lost is made again, and the game does not notice.
/// `WGPU_BACKEND` may choose among `vulkan`, `metal`, `dx12` and `gl`, and `WGPU_ADAPTER_NAME` a GPU
/// by a part of its name. If one fails, the next is tried.
///
/// # Errors
///
/// If there is no display or no graphics driver, or the driver keeps failing. Call it once, from the
/// main thread: desktops allow nothing else.
pub fn run(title: &str, size: [u32; 2], game: &mut impl Game) -> Result<(), Error> {
    let size = WindowSize::new(size[0], size[1]);
    let mut game_loop = GameLoop {
        game,
        title,
        first_size: size,
        screen: None,
        canvas: Canvas::new(size, Color::BLACK),
        clock: Clock::new(Instant::now()),
        mouse: MouseReader::default(),
        controls: Controls::default(),
        failure: None,
    };
    opening::connect().map_err(Error::new)?.run_app(&mut game_loop).map_err(Error::new)?;
    game_loop.failure.map_or(Ok(()), |failure| Err(Error::new(failure)))
}

struct GameLoop<'a, G> {
    game: &'a mut G,
    title: &'a str,
    first_size: WindowSize,
    screen: Option<Screen>,
    canvas: Canvas,
    clock: Clock,
    mouse: MouseReader,
    controls: Controls,
    failure: Option<WindowError>,
}

impl<G: Game> GameLoop<'_, G> {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let size = opening::within_monitor(event_loop, self.first_size);
        let window = opening::create(event_loop, opening::attributes(self.title).with_inner_size(size))?;
        let screen = Screen::open(event_loop, window, AdapterChoice::from_env(None)?)?;
        self.canvas.resize(screen.size());
        (self.screen, self.clock) = (Some(screen), Clock::new(Instant::now()));
        Ok(())
    }

    fn let_ticks_pass(&mut self) {
        for _ in 0..self.clock.advance(Instant::now(), Motion::Moving, TICKS_PER_SECOND.into()) {
            self.controls.tick(self.game, self.canvas.size());
        }
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        // While its edge is dragged, a window on Windows gets frames but no `new_events`.
        self.let_ticks_pass();
        if let Some(screen) = &mut self.screen
            && screen.is_visible()
        {
            self.canvas.clear(Color::BLACK);
            self.game.draw(&mut self.canvas);
            screen.show(event_loop, &self.canvas)?;
        }
        Ok(())
    }

    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, result: Result<(), WindowError>) {
        if let Err(failure) = result {
            self.failure.get_or_insert(failure);
            event_loop.exit();
        }
    }
}

impl<G: Game> ApplicationHandler for GameLoop<'_, G> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            let result = self.open_window(event_loop);
            self.stop_on_failure(event_loop, result);
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if self.screen.is_some() {
            self.let_ticks_pass();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            // X11 cannot even tell the size of a window that is gone.
            self.screen = None;
            return event_loop.exit();
        }
        let Some(screen) = &mut self.screen else { return };
        screen.follow(&event);
        // A minimised window has no area, so the game keeps the size that it last had.
        if screen.is_visible() && screen.size() != self.canvas.size() {
            self.canvas.resize(screen.size());
        }
        for mouse in self.mouse.read(&event, &screen.window) {
            self.controls.use_mouse(self.game, self.canvas.size(), mouse);
        }
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if !event.state.is_pressed() {
                    self.controls.key_up(event.physical_key);
                } else if !event.repeat && !is_synthetic {
                    self.controls.key_down(self.game, event.physical_key, &event.key_without_modifiers());
                }
            }
            WindowEvent::RedrawRequested => {
                let result = self.draw(event_loop);
                self.stop_on_failure(event_loop, result);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.game.wants_to_quit() {
            event_loop.exit();
        } else if let Some(screen) = &mut self.screen {
            screen.ask_for_frame();
            event_loop.set_control_flow(ControlFlow::WaitUntil(screen.next_wake()));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the display is still connected.
        self.screen = None;
    }
}
