//! What pressing a widget asks for. A scene's widgets and the shell's own are of one kind.

use glam::DVec2;

use super::mistake::Mistake;
use super::settings::Setting;
use super::{Gesture, SceneDescriptor, SceneStep, Step};

#[derive(Clone)]
pub enum Command {
    /// Its button is disabled unless the game allows the first of them.
    Steps(Vec<Step>),
    /// A setting chosen in the panel. It is remembered, and restarts the game unless it acts at once.
    Choose(Setting),
    /// The same, but it always begins a plain new game.
    ChooseAnew(Setting),
    Paste,
    /// For the scene itself, which may answer with a step.
    Gesture(Gesture),
    /// A game with a seed that has not been played yet, after these choices.
    Start(&'static SceneDescriptor, Vec<Setting>),
    /// A new game, with the overlay open.
    StartLesson,
    /// The game on the shelf with this serial number.
    Continue(u64),
    Pause,
    Speed(u32),
    /// Opens the Options sheet at a page, or closes it.
    Sheet(Option<SheetPage>),
    ToggleOverlay,
    ChangeOverlay(OverlayChange),
    FullScreen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SheetPage {
    Settings,
    /// Its page, from 0.
    EarlierGames(usize),
    Keys,
    /// One of the panel's, on a sheet of their own.
    Gallery(usize),
}

#[derive(Clone, Copy)]
pub enum OverlayChange {
    Zoom { factor: f64, fixed: DVec2 },
    Pan(DVec2),
    ResetView,
    Mistake(Mistake),
}

impl From<Step> for Command {
    fn from(step: Step) -> Self {
        Self::Steps(vec![step])
    }
}

impl<S: SceneStep> From<S> for Command {
    fn from(step: S) -> Self {
        Step::from(step).into()
    }
}
