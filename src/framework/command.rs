//! The commands that widgets send when pressed. The scenes and the UI share this one type.

use glam::DVec2;

use super::mistake::Mistake;
use super::settings::Setting;
use super::{Gesture, SceneDescriptor, SceneStep, Step};
use crate::renderer::gpu::probe::ShapeId;

#[derive(Clone)]
pub enum Command {
    /// Applies these steps. The button is disabled unless the game allows the first one.
    Steps(Vec<Step>),
    /// Changes a setting and remembers it. The game restarts, unless the setting takes effect at once.
    Choose(Setting),
    /// Like `Choose`, but it always opens an ordinary new game, without the scene's `first_step`.
    ChooseAndStartNew(Setting),
    Paste,
    /// Sends a gesture to the scene, which may reply with a step.
    Gesture(Gesture),
    /// Applies these settings, then starts a game with a seed that has not been played yet.
    Start(&'static SceneDescriptor, Vec<Setting>),
    /// Starts a new game with the overlay open.
    StartLesson,
    /// Resumes the suspended game that has this serial number.
    Continue(u64),
    Pause,
    Speed(u32),
    /// Opens the Options sheet at a page, or closes it.
    Sheet(Option<SheetPage>),
    ToggleOverlay,
    ChangeOverlay(OverlayChange),
    Inspect(InspectorChange),
    FullScreen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SheetPage {
    Settings,
    /// The list of earlier games, with a page index from 0.
    EarlierGames(usize),
    Keys,
    /// One of the panel's galleries, by index. Galleries have their own sheet.
    Gallery(usize),
}

#[derive(Clone, Copy)]
pub enum OverlayChange {
    Zoom { factor: f64, fixed: DVec2 },
    Pan(DVec2),
    ResetView,
    Mistake(Mistake),
}

#[derive(Clone, Copy)]
pub enum InspectorChange {
    Open,
    Close,
    View(InspectorView),
    /// Shows only this many draw calls.
    Show(usize),
    ToggleOutlines,
    /// Selects the topmost shape at a position, in pixels from the top left.
    Pixel(DVec2),
    /// Selects an instance of a draw call, and moves to this pixel if one is given.
    Shape(ShapeId, Option<DVec2>),
    NextPoint,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum InspectorView {
    #[default]
    DrawCalls,
    Shape,
    Pixel,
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
