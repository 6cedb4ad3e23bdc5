//! Reads mouse, wheel and touch input from winit's events. Most of the code handles events that some
//! platforms omit or send twice.

use std::time::{Duration, Instant};

use glam::{DVec2, dvec2};
use winit::event::{
    DeviceEvent, ElementState, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use winit::window::Window;

/// How far a touchpad scrolls for one notch of a wheel.
const NOTCH_PIXELS: f64 = 40.0;
/// A press this soon after the window regains focus is taken to be the click that focused it.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(150);

/// A mouse event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouse {
    /// The position in pixels from the top left of the window, or `None` if the mouse has left the window.
    At(Option<DVec2>),
    Press,
    Release,
    RightPress,
    RightRelease,
    /// The window has lost the mouse buttons, so any drag is cancelled.
    Cancel,
    /// The wheel turned up by this many notches. A touchpad gives fractions of a notch.
    Wheel(f64),
    /// The fingers have spread by this factor.
    Pinch(f64),
}

#[derive(Default)]
pub struct MouseReader {
    /// The position in desktop coordinates, because no event comes when the window moves under a still mouse.
    position: Option<DVec2>,
    focus: WindowFocus,
    /// X11 reports a wheel notch as a button, and so twice: on press and on release.
    is_wheel_release: bool,
    /// The touch that acts as the mouse. Other touches are ignored.
    finger: Option<u64>,
}

#[derive(Clone, Copy, Default)]
enum WindowFocus {
    /// The focus stays in this state if there is no window manager.
    #[default]
    NeverHad,
    Had,
    Lost,
    Regained(Instant),
}

/// The window's top left corner on the desktop. Wayland hides it, but updates the mouse position itself.
fn origin(window: &Window) -> DVec2 {
    window.inner_position().map_or(DVec2::ZERO, |corner| dvec2(corner.x.into(), corner.y.into()))
}

impl MouseReader {
    pub fn read(&mut self, event: &WindowEvent, window: &Window) -> Vec<Mouse> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.position = Some(origin(window) + dvec2(position.x, position.y));
                vec![Mouse::At(Some(dvec2(position.x, position.y)))]
            }
            WindowEvent::CursorLeft { .. } => {
                self.position = None;
                vec![Mouse::At(None)]
            }
            WindowEvent::MouseInput { state, button, .. } => self.button(button, state.is_pressed(), window),
            WindowEvent::MouseWheel { delta, .. } => self.wheel(delta).into_iter().collect(),
            WindowEvent::PinchGesture { delta, .. } => vec![Mouse::Pinch(1.0 + delta)],
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::Focused(is_focused) => self.handle_focus(is_focused),
            WindowEvent::Occluded(true) => vec![Mouse::Cancel],
            _ => Vec::new(),
        }
    }

    pub fn handle_device_event(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Button { button: 4..=7, state } = event {
            self.is_wheel_release = cfg!(target_os = "linux") && *state == ElementState::Released;
        }
    }

    fn button(&mut self, button: MouseButton, is_pressed: bool, window: &Window) -> Vec<Mouse> {
        let event = match (button, is_pressed) {
            (MouseButton::Left, true) if self.take_focusing_click() => return Vec::new(),
            (MouseButton::Left, true) => Mouse::Press,
            (MouseButton::Left, false) => Mouse::Release,
            (MouseButton::Right, true) => Mouse::RightPress,
            (MouseButton::Right, false) => Mouse::RightRelease,
            _ => return Vec::new(),
        };
        // Since the last mouse move, the window may have moved, or the arrow keys may have moved the pointer.
        vec![Mouse::At(self.position.map(|position| position - origin(window))), event]
    }

    fn take_focusing_click(&mut self) -> bool {
        let is_focusing = match self.focus {
            WindowFocus::NeverHad | WindowFocus::Had => return false,
            WindowFocus::Lost => true,
            WindowFocus::Regained(time) => time.elapsed() < FOCUS_CLICK_TIME,
        };
        self.focus = WindowFocus::Had;
        is_focusing
    }

    fn handle_focus(&mut self, is_focused: bool) -> Vec<Mouse> {
        self.focus = match (self.focus, is_focused) {
            (WindowFocus::NeverHad, false) => WindowFocus::NeverHad,
            (_, false) => WindowFocus::Lost,
            (WindowFocus::Lost, true) => WindowFocus::Regained(Instant::now()),
            (WindowFocus::NeverHad, true) => WindowFocus::Had,
            (same, true) => same,
        };
        // The release will go to another window.
        if is_focused { Vec::new() } else { vec![Mouse::Cancel] }
    }

    fn wheel(&mut self, delta: MouseScrollDelta) -> Option<Mouse> {
        if std::mem::take(&mut self.is_wheel_release) {
            return None;
        }
        Some(Mouse::Wheel(match delta {
            // On macOS a slow notch is reported as a tenth of a line.
            MouseScrollDelta::LineDelta(_, lines) if cfg!(target_os = "macos") && lines != 0.0 => {
                lines.abs().max(1.0).copysign(lines).into()
            }
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / NOTCH_PIXELS,
        }))
    }

    fn touch(&mut self, Touch { id, phase, location, .. }: Touch) -> Vec<Mouse> {
        if phase == TouchPhase::Started && !self.take_focusing_click() {
            self.finger.get_or_insert(id);
        }
        if self.finger != Some(id) {
            return Vec::new();
        }
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.finger = None;
        }
        let moved = Mouse::At(Some(dvec2(location.x, location.y)));
        match phase {
            TouchPhase::Started => vec![moved, Mouse::Press],
            TouchPhase::Moved => vec![moved],
            TouchPhase::Ended => vec![moved, Mouse::Release, Mouse::At(None)],
            TouchPhase::Cancelled => vec![Mouse::Cancel, Mouse::At(None)],
        }
    }
}
