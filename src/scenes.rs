//! A scene joins one game's rules to the player: it takes steps in world coordinates, draws with a
//! pen, and describes its panel. It never sees a pixel, a file or the GPU.

mod alquerque;
mod console;
mod dice;
mod golf;
mod history;
mod lab;
mod panel;
pub mod scenery;
mod thinking;

use glam::DVec2;
use serde_json::value::RawValue;

pub use self::console::Console;
pub use self::panel::{Button, Command, Field, Look, MoveList, Panel, Status, Tone};
pub use self::thinking::Thinker;
use crate::draw::Pen;
use crate::geometry::Rect;
use crate::script::{SceneId, Step};
use crate::settings::Settings;
use crate::text::{Problem, problem};

pub trait Scene {
    /// The only way to change the game, apart from time. A step that is refused changes nothing.
    fn apply(&mut self, step: &Step, console: &mut Console) -> Result<(), Problem>;

    /// Lets ticks pass. While the scene rests that must cost nothing.
    fn advance(&mut self, _ticks: u32, _console: &mut Console) -> Result<(), Problem> {
        Ok(())
    }

    fn motion(&self) -> Motion {
        Motion::Resting
    }

    /// The step that the pointer's event amounts to.
    fn pointer(&mut self, event: Pointer, view: View) -> Result<Option<Step>, Problem> {
        Ok(view.pointer.filter(|_| event == Pointer::Press).map(Step::Click))
    }

    /// The step for an arrow key. `direction` is a unit vector, and `fine` asks for a small move.
    fn arrow(&self, _direction: DVec2, _fine: bool, _view: View) -> Option<Step> {
        None
    }

    /// Starts or collects long work. It may end in a step, such as the computer's move.
    fn think(&mut self, _thinker: &Thinker) -> Option<Step> {
        None
    }

    /// Cancels long work as the player leaves. It begins again when it is next wanted.
    fn stop_thinking(&mut self) {}

    fn draw(&self, pen: &mut Pen, view: View);

    fn panel(&self, view: View) -> Panel;

    /// Draws in the panel's spare room, in a layer with y down.
    fn draw_detail(&self, _pen: &mut Pen, _room: Rect) {}

    /// The `game` field of the printed state.
    fn state(&self) -> Box<RawValue>;

    /// Whether there is anything to lose: a move or a roll, and not just a selection.
    fn has_progress(&self) -> bool;

    /// Whether nothing is left to continue.
    fn is_over(&self) -> bool;
}

/// What a scene may know of how it is being shown.
#[derive(Clone, Copy)]
pub struct View {
    /// The games' square world, or the size of a page.
    pub world: Rect,
    /// `None` outside the world.
    pub pointer: Option<DVec2>,
    /// How far time is on its way to the next tick, from 0 to 1.
    pub blend: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Move,
    Press,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Nothing changes until someone acts.
    Resting,
    /// Nothing changes for this many ticks.
    Waiting(u32),
    Moving,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The player acts, and can undo.
    Game,
    /// It plays itself, and the player sets the pace.
    Show,
    /// No game: it is laid out with y down, to fill whatever room there is.
    Page,
}

/// A scene as the menu lists it.
pub struct Listing {
    pub id: SceneId,
    pub title: &'static str,
    pub tagline: &'static str,
    pub how_to_play: &'static str,
    pub kind: Kind,
    pub open: fn(&Settings, u32) -> Box<dyn Scene>,
    /// A typical moment, for the menu's card.
    pub showcase: fn() -> Box<dyn Scene>,
}

pub const LISTINGS: [&Listing; 6] = [
    &dice::LISTING,
    &golf::bumper::LISTING,
    &golf::mini::LISTING,
    &golf::course::LISTING,
    &alquerque::LISTING,
    &lab::LISTING,
];

fn json(state: &impl serde::Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(state).expect("a state is plain data")
}

fn foreign(step: &Step) -> Problem {
    problem!("this scene has no \"{step}\": open the scene that it is meant for")
}
