//! A scene connects the rules of one game or lesson to the player. It applies steps, draws in world coordinates,
//! and describes its panel as data.
//!
//! A scene does not know about the OS window, the GPU, raw input or files. Input arrives as steps and gestures,
//! already in world coordinates, and the session records the steps for saving and replay. Most drawing needs no
//! pixels, but the [`Pen`] does expose the mapping and the pixel size.

use serde_json::value::RawValue;

use super::draw::{Ground, Pen};
use super::geometry::{Disc, Rect};
use super::settings::Settings;
use super::text::Problem;
use super::{
    AccessibleLabel, Events, Framing, Gesture, Motion, Panel, Records, Reply, Step, TaskRunner, View,
};

/// How far a game has progressed.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// Whether the game has progress to lose, such as a move or a roll. A selection alone does not count.
    pub is_begun: bool,
    /// Whether the game has finished, so that it cannot be continued.
    pub is_over: bool,
    /// Whether the player used hints, undo or changed settings. An assisted game sets no record.
    pub is_assisted: bool,
}

/// What a scene may draw besides its main picture.
#[derive(Clone, Copy)]
pub enum Layer {
    /// In front of the overlay's grid and the effects. The ball is drawn here.
    Front,
    /// The map of a world that is larger than the view.
    Map,
    /// The unused area of the panel, with y down.
    Panel(Rect),
}

/// One running game or lesson.
///
/// To add a game, implement this trait, describe the scene in a [`SceneDescriptor`](super::SceneDescriptor), and add
/// that to `SCENES` in `app/scenes.rs`. The methods that have a default body are optional.
///
/// A save holds only the seed, the settings and the steps, so these must always reproduce the same game.
pub trait Scene: Send {
    // Game logic.

    /// Emits the opening events of a new game, such as a first prompt for the console.
    fn begin(&self, _events: &mut Events) {}

    /// Whether a step is allowed now. If not, the step is ignored and its button is disabled.
    fn allows(&self, step: &Step) -> bool;

    /// Applies an allowed step and emits the resulting events. A step that fails must change nothing.
    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem>;

    /// Advances the simulation by a number of fixed time steps. This must cost nothing while the scene is at rest.
    fn advance(&mut self, _ticks: u32, _events: &mut Events) -> Result<(), Problem> {
        Ok(())
    }

    /// Reports whether the scene is moving, waiting or at rest, so that the window knows when it can sleep.
    fn motion(&self) -> Motion {
        Motion::Resting
    }

    /// Starts background tasks, collects their results, and may read the records. Any change to the game must be
    /// returned as a step, such as the computer's move, because a save replays without those tasks and records.
    fn poll_tasks(&mut self, _runner: &TaskRunner, _records: &Records) -> Option<Step> {
        None
    }

    /// Cancels background tasks when the player leaves. `poll_tasks` must restart any that are needed later.
    fn cancel_tasks(&mut self) {}

    /// Returns the `game` field of the JSON that a script's `state` line prints. See [`json`].
    fn state(&self) -> Box<RawValue>;

    /// Reports whether the game has begun, has finished, or was assisted.
    fn progress(&self) -> Progress;

    /// Describes the game's progress in a few words, for the list of earlier games.
    fn summary(&self) -> String;

    /// Returns a step to apply to the new game after Restart or New, so that it starts in the same mode as this
    /// one. For example, a puzzle is followed by a puzzle.
    fn first_step(&self, _settings: &Settings, _seed: u32) -> Option<Step> {
        None
    }

    // Drawing.

    /// Returns the bounds of the world and the clipping window. The default shows the whole standard world.
    fn framing(&self) -> Framing {
        Framing::DEFAULT
    }

    /// Returns the background that is drawn under the game and extends around it.
    fn ground(&self) -> Option<Ground> {
        None
    }

    /// Draws the main picture in world coordinates. The pen maps them to the viewport.
    fn draw(&self, pen: &mut Pen, view: View);

    /// Draws one of the optional extra layers. See [`Layer`].
    fn draw_layer(&self, _pen: &mut Pen, _view: View, _layer: Layer) {}

    /// Returns the areas that labels and cards should not cover, the most important first.
    fn landmarks(&self) -> Vec<Disc> {
        Vec::new()
    }

    /// Describes the picture in words, for a screen reader.
    fn accessible_labels(&self) -> Vec<AccessibleLabel> {
        Vec::new()
    }

    /// Describes the status line, the buttons and their keys. The UI lays them out and draws them.
    fn panel(&self, view: View, records: &Records) -> Panel;

    // Input.

    /// Handles a gesture, such as a drag or an arrow key. It must not change the game, but may reply with a step.
    fn handle_gesture(&mut self, _gesture: Gesture, _view: View) -> Option<Reply> {
        None
    }

    /// Converts pasted text to steps. The list is empty if the scene has no use for the text.
    fn read_pasted(&self, _text: &str) -> Result<Vec<Step>, Problem> {
        Ok(Vec::new())
    }
}

/// Serialises a game state for [`Scene::state`].
pub fn json(state: &impl serde::Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(state).expect("a state is plain data")
}
