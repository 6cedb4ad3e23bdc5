//! A scene joins one game's rules to the player.

use serde_json::value::RawValue;

use super::draw::{Ground, Pen};
use super::geometry::{Disc, Rect};
use super::settings::Settings;
use super::text::Problem;
use super::{
    AccessibleLabel, Events, Framing, Gesture, Motion, Panel, Records, Reply, Step, TaskRunner, View,
};

/// How far a game has come.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// Whether there is anything to lose: a move or a roll, and not just a selection.
    pub is_begun: bool,
    /// Whether nothing is left to continue.
    pub is_over: bool,
    /// Whether hints, undo or changed settings have helped. Such a game sets no record.
    pub is_assisted: bool,
}

/// What a scene may draw besides its main picture.
#[derive(Clone, Copy)]
pub enum Layer {
    /// In front of the overlay's grid and the effects. The ball is drawn here.
    Front,
    /// The map of a world that is larger than the view.
    Map,
    /// The free area of the panel. Its y runs down.
    Panel(Rect),
}

pub trait Scene: Send {
    // The game.

    /// Tells how a new game stands.
    fn begin(&self, _events: &mut Events) {}

    /// Whether a step can be taken now. If not, it is dropped, and its button is disabled.
    fn allows(&self, step: &Step) -> bool;

    /// Takes a step that it allows. One that fails changes nothing.
    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem>;

    /// Lets ticks pass. While the scene rests that must cost nothing.
    fn advance(&mut self, _ticks: u32, _events: &mut Events) -> Result<(), Problem> {
        Ok(())
    }

    fn motion(&self) -> Motion {
        Motion::Resting
    }

    /// Starts or collects long work, and looks at the records. What comes of either must be a step,
    /// such as the computer's move, since a save replays with neither.
    fn poll_tasks(&mut self, _thinker: &TaskRunner, _records: &Records) -> Option<Step> {
        None
    }

    /// Cancels long work as the player leaves. It begins again when it is next wanted.
    fn cancel_tasks(&mut self) {}

    /// The `game` field of the printed state.
    fn state(&self) -> Box<RawValue>;

    fn progress(&self) -> Progress;

    /// A few words on how far it has come, for the list of earlier games.
    fn summary(&self) -> String;

    /// What brings a new game of this scene to the same sort of beginning, after Restart or New.
    fn first_step(&self, _settings: &Settings, _seed: u32) -> Option<Step> {
        None
    }

    // The picture.

    fn framing(&self) -> Framing {
        Framing::USUAL
    }

    /// What lies under a game, and goes on round it.
    fn ground(&self) -> Option<Ground> {
        None
    }

    fn draw(&self, pen: &mut Pen, view: View);

    fn draw_layer(&self, _pen: &mut Pen, _view: View, _layer: Layer) {}

    /// What no label or card may hide, the most important first.
    fn landmarks(&self) -> Vec<Disc> {
        Vec::new()
    }

    /// For a screen reader: what its picture says in words.
    fn accessible_labels(&self) -> Vec<AccessibleLabel> {
        Vec::new()
    }

    fn panel(&self, view: View, records: &Records) -> Panel;

    // The player's hands.

    /// It changes no game: at most it names a step.
    fn answer(&mut self, _gesture: Gesture, _view: View) -> Option<Reply> {
        None
    }

    /// The steps that some pasted text stands for, if any.
    fn read_pasted(&self, _text: &str) -> Result<Vec<Step>, Problem> {
        Ok(Vec::new())
    }
}

pub fn json(state: &impl serde::Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(state).expect("a state is plain data")
}
