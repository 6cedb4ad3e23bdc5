//! Passes keyboard and mouse input to a game. It tracks held keys, and converts the mouse to world points.

use glam::DVec2;
use winit::keyboard::{Key as Logical, NamedKey, PhysicalKey};

use super::window::Mouse;
use super::{Game, Key};
use crate::mapping::WindowSize;

#[derive(Default)]
pub struct Controls {
    /// The keys that are down, each with its physical key, because two physical keys may give the same `Key`.
    down: Vec<(PhysicalKey, Key)>,
    /// The keys for the next tick: all that have been down since the previous tick.
    held: Vec<Key>,
    /// The mouse position, in pixels from the top left.
    mouse: Option<DVec2>,
    /// While the button is down: the latest point, and the view that was clicked.
    dragged: Option<([f64; 2], usize)>,
}

impl Controls {
    pub fn key_down(&mut self, game: &mut impl Game, physical: PhysicalKey, logical: &Logical) {
        let Some(key) = to_key(logical) else { return };
        self.down.push((physical, key));
        self.hold(key);
        game.key(key);
    }

    pub fn key_up(&mut self, physical: PhysicalKey) {
        self.down.retain(|&(other, _)| other != physical);
    }

    pub fn use_mouse(&mut self, game: &mut impl Game, window: WindowSize, mouse: Mouse) {
        match mouse {
            Mouse::At(position) => {
                let has_moved = std::mem::replace(&mut self.mouse, position) != position;
                if has_moved && self.dragged.is_some() {
                    self.hover(game, window);
                }
            }
            Mouse::Wheel(notches) => {
                if let Some((point, view)) = self.picked(game, window).filter(|_| notches != 0.0) {
                    game.wheel(notches, point, view);
                }
            }
            Mouse::Press => {
                self.release(game, window);
                self.dragged = self.picked(game, window);
                if let Some((point, view)) = self.dragged {
                    game.click(point, view);
                }
            }
            Mouse::Release => self.release(game, window),
            Mouse::RightPress => {
                if let Some((point, view)) = self.picked(game, window) {
                    game.right_click(point, view);
                }
            }
            Mouse::Cancel => {
                // The key releases will also go to another window.
                self.down.clear();
                self.release(game, window);
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, game: &mut impl Game, window: WindowSize) {
        self.hover(game, window);
        game.tick(&self.held);
        self.held.retain(|&key| self.down.iter().any(|&(_, other)| other == key));
    }

    fn hover(&mut self, game: &mut impl Game, window: WindowSize) {
        if let Some((point, view)) = self.picked(game, window) {
            self.dragged = self.dragged.and(Some((point, view)));
            game.hover(point, view);
        }
    }

    fn hold(&mut self, key: Key) {
        if !self.held.contains(&key) {
            self.held.push(key);
        }
    }

    fn release(&mut self, game: &mut impl Game, window: WindowSize) {
        if let Some(last) = self.dragged {
            let (point, view) = self.picked(game, window).unwrap_or(last);
            self.dragged = None;
            game.release(point, view);
        }
    }

    /// The world point under the mouse, and the view that shows it.
    fn picked(&self, game: &impl Game, window: WindowSize) -> Option<([f64; 2], usize)> {
        let (mouse, views) = (self.mouse?, game.views(window));
        let view = match self.dragged {
            Some((_, view)) => view,
            None => views.iter().rposition(|view| view.pick(mouse, window).is_some())?,
        };
        Some((views.get(view)?.under(mouse, window)?.into(), view))
    }
}

const FUNCTION_KEYS: [NamedKey; 12] = {
    use NamedKey::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

fn to_key(logical: &Logical) -> Option<Key> {
    Some(match logical {
        Logical::Character(text) => Key::Char(text.to_lowercase().chars().next()?),
        Logical::Named(NamedKey::ArrowLeft) => Key::Left,
        Logical::Named(NamedKey::ArrowRight) => Key::Right,
        Logical::Named(NamedKey::ArrowUp) => Key::Up,
        Logical::Named(NamedKey::ArrowDown) => Key::Down,
        Logical::Named(NamedKey::Space) => Key::Space,
        Logical::Named(NamedKey::Enter) => Key::Enter,
        Logical::Named(NamedKey::Escape) => Key::Escape,
        Logical::Named(NamedKey::Tab) => Key::Tab,
        Logical::Named(NamedKey::Backspace) => Key::Backspace,
        Logical::Named(NamedKey::Shift) => Key::Shift,
        Logical::Named(NamedKey::Control) => Key::Control,
        Logical::Named(NamedKey::Alt) => Key::Alt,
        Logical::Named(NamedKey::Delete) => Key::Delete,
        Logical::Named(NamedKey::Home) => Key::Home,
        Logical::Named(NamedKey::End) => Key::End,
        Logical::Named(NamedKey::PageUp) => Key::PageUp,
        Logical::Named(NamedKey::PageDown) => Key::PageDown,
        Logical::Named(named) => Key::F(1 + FUNCTION_KEYS.iter().position(|key| key == named)? as u8),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use glam::dvec2;
    use winit::keyboard::KeyCode;

    use super::*;
    use crate::mapping::{Mapping, Ortho, Viewport};
    use crate::renderer::Canvas;

    const WINDOW: WindowSize = WindowSize::new(400, 200);

    /// A game that logs its calls. It shows the world 0 to 10 in the window's left half, and in a small corner map.
    #[derive(Default)]
    struct Recorder(Vec<String>);

    impl Game for Recorder {
        fn views(&self, _: WindowSize) -> Vec<Mapping> {
            let world = Ortho::new(0.0, 10.0, 0.0, 10.0).unwrap();
            [200.0, 40.0].map(|side| Mapping::new(world, Viewport::new(0.0, 0.0, side, side).unwrap())).into()
        }
        fn draw(&self, _: &mut Canvas) {}
        fn tick(&mut self, held: &[Key]) {
            self.0.push(format!("tick {held:?}"));
        }
        fn key(&mut self, key: Key) {
            self.0.push(format!("key {key:?}"));
        }
        fn click(&mut self, point: [f64; 2], view: usize) {
            self.0.push(format!("click {point:?} {view}"));
        }
        fn hover(&mut self, point: [f64; 2], view: usize) {
            self.0.push(format!("point {point:?} {view}"));
        }
        fn right_click(&mut self, point: [f64; 2], view: usize) {
            self.0.push(format!("right {point:?} {view}"));
        }
        fn wheel(&mut self, notches: f64, point: [f64; 2], view: usize) {
            self.0.push(format!("wheel {notches} {point:?} {view}"));
        }
        fn release(&mut self, point: [f64; 2], view: usize) {
            self.0.push(format!("release {point:?} {view}"));
        }
    }

    fn at(x: f64, y: f64) -> Mouse {
        Mouse::At(Some(dvec2(x, y)))
    }

    /// The calls that the game gets for these mouse events and one tick after them.
    fn calls_for(mouse: &[Mouse]) -> String {
        let (mut controls, mut game) = (Controls::default(), Recorder::default());
        mouse.iter().for_each(|&mouse| controls.use_mouse(&mut game, WINDOW, mouse));
        controls.tick(&mut game, WINDOW);
        game.0.join("; ")
    }

    #[test]
    fn the_mouse_goes_back_through_the_topmost_view() {
        assert_eq!(calls_for(&[at(100.0, 50.0)]), "point [5.0, 7.5] 0; tick []");
        assert_eq!(
            calls_for(&[at(10.0, 180.0), Mouse::Press]),
            "click [2.5, 5.0] 1; point [2.5, 5.0] 1; tick []"
        );
        assert_eq!(calls_for(&[at(300.0, 50.0), Mouse::Press, Mouse::Release]), "tick []");
        assert!(calls_for(&[at(100.0, 50.0), Mouse::RightPress]).starts_with("right [5.0, 7.5] 0;"));
    }

    #[test]
    fn a_drag_stays_with_its_view_and_always_ends() {
        let drag = [at(10.0, 180.0), Mouse::Press, at(300.0, 200.0), Mouse::Release];
        assert_eq!(
            calls_for(&drag),
            "click [2.5, 5.0] 1; point [75.0, 0.0] 1; release [75.0, 0.0] 1; tick []"
        );
        let lost = [at(10.0, 180.0), Mouse::Press, Mouse::At(None), Mouse::Cancel, Mouse::Release];
        assert_eq!(calls_for(&lost), "click [2.5, 5.0] 1; release [2.5, 5.0] 1; tick []");
    }

    #[test]
    fn the_wheel_and_the_function_keys_arrive() {
        assert!(calls_for(&[at(100.0, 50.0), Mouse::Wheel(-2.0)]).starts_with("wheel -2 [5.0, 7.5] 0;"));
        let keys = [NamedKey::F1, NamedKey::F12, NamedKey::F13].map(|key| to_key(&Logical::Named(key)));
        assert_eq!(keys, [Some(Key::F(1)), Some(Key::F(12)), None]);
    }

    #[test]
    fn a_tap_is_held_for_one_tick_and_no_key_sticks() {
        let (mut controls, mut game) = (Controls::default(), Recorder::default());
        controls.key_down(&mut game, KeyCode::KeyW.into(), &Logical::Character("W".into()));
        controls.key_down(&mut game, KeyCode::Space.into(), &Logical::Named(NamedKey::Space));
        controls.key_up(KeyCode::KeyW.into());
        controls.tick(&mut game, WINDOW);
        controls.use_mouse(&mut game, WINDOW, Mouse::Cancel);
        controls.tick(&mut game, WINDOW);
        controls.tick(&mut game, WINDOW);
        assert_eq!(
            game.0,
            ["key Char('w')", "key Space", "tick [Char('w'), Space]", "tick [Space]", "tick []"]
        );
    }
}
