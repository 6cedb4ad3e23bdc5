//! The event loop that runs a [`Game`] in a window. winit calls `resumed` once, and then repeats these:
//! `new_events`, `window_event` for each event, and `about_to_wait`.

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::WindowId;

use super::controls::Controls;
use super::gpu::AdapterChoice;
use super::shaders::Shaders;
use super::shapes::ALL_KINDS;
use super::window::{Clock, Motion, MouseReader, Screen, WindowError, opening};
use super::{Canvas, Color, Error, Game, TICKS_PER_SECOND};
use crate::mapping::WindowSize;

/// Opens a window, and plays a game in it until it is closed or the game wants to quit.
///
/// `size` is the window's initial width and height in logical pixels, reduced to fit the monitor.
/// A lost surface or device is recreated, and the game does not notice.
/// `WGPU_BACKEND` selects `vulkan`, `metal`, `dx12` or `gl`, and `WGPU_ADAPTER_NAME` selects a GPU
/// by a part of its name. If an adapter fails, the next one is tried.
///
/// # Errors
///
/// If there is no display or no graphics driver, or the driver keeps failing. Call it once, from the
/// main thread, as window systems require.
pub fn run(title: &str, size: [u32; 2], game: &mut impl Game) -> Result<(), Error> {
    let size = WindowSize::new(size[0], size[1]);
    let mut game_loop = GameLoop {
        game,
        title,
        initial_size: size,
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
    initial_size: WindowSize,
    screen: Option<Screen>,
    canvas: Canvas,
    clock: Clock,
    mouse: MouseReader,
    controls: Controls,
    failure: Option<WindowError>,
}

impl<G: Game> GameLoop<'_, G> {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let size = opening::size_on_monitor(event_loop, self.initial_size);
        let window = opening::create(event_loop, opening::attributes(self.title).with_inner_size(size))?;
        let screen =
            Screen::open(event_loop, window, AdapterChoice::from_env(None)?, &ALL_KINDS, Shaders::default())?;
        self.canvas.resize(screen.size());
        (self.screen, self.clock) = (Some(screen), Clock::new(Instant::now()));
        Ok(())
    }

    fn run_due_ticks(&mut self) {
        for _ in 0..self.clock.advance(Instant::now(), Motion::Moving, TICKS_PER_SECOND.into()) {
            self.controls.tick(self.game, self.canvas.size());
        }
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        // On Windows, a window that is being resized gets redraws but no `new_events`.
        self.run_due_ticks();
        if let Some(screen) = &mut self.screen
            && screen.is_visible()
        {
            self.canvas.clear(Color::BLACK);
            self.canvas.tick_fraction = self.clock.blend();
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
            self.run_due_ticks();
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.mouse.handle_device_event(&event);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            // Drop the screen now, because X11 cannot report the size of a destroyed window.
            self.screen = None;
            return event_loop.exit();
        }
        let Some(screen) = &mut self.screen else { return };
        screen.handle_event(&event);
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
            screen.request_frame();
            event_loop.set_control_flow(ControlFlow::WaitUntil(screen.next_wake()));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must be dropped while the display is still connected.
        self.screen = None;
        self.game.closing();
    }
}
