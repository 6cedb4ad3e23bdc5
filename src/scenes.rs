//! A scene joins one game's rules to the player. It takes [`Step`]s in the world's terms, tells what
//! came of them as [`Event`]s, draws with a pen, and describes its panel and its signs as data.
//! It never sees a pixel, a file or the GPU.

// So that a scene which is missing from `LISTINGS` does not compile.
#![deny(dead_code)]

mod alquerque;
pub mod dice;
mod golf;
mod lab;
mod practice;

mod diagram;
mod event;
mod history;
mod listing;
mod panel;
mod records;
pub mod scenery;
mod signs;
pub mod step;
#[cfg(test)]
mod tests;
mod thinking;
mod widget;

use std::sync::LazyLock;

use glam::DVec2;
use serde_json::value::RawValue;

pub use self::event::{Event, Events, Fact};
pub use self::listing::{KeyLine, Kind, Listing};
pub use self::panel::{Choice, Control, Goal, MoveList, Panel, Plate, Request, Status, Tone};
pub use self::records::{Records, Score};
pub use self::signs::{Cell, Passage, ResultCard, ScoreTable, Signs};
pub use self::step::{Action, Step, Verb};
pub use self::thinking::Thinker;
pub use self::widget::{Field, Icon, Id, Look, Role, Widget};
use crate::games::WORLD;
use crate::geometry::{Disc, Rect};
use crate::mapping::Ortho;
use crate::renderer::Pen;
pub use crate::renderer::window::Motion;
use crate::settings::{AnyTable, Catalog, Settings, view};
use crate::text::Problem;

/// In the menu's order.
pub const LISTINGS: &[&Listing] = &[
    &dice::LISTING,
    &golf::bumper::LISTING,
    &golf::mini::LISTING,
    &golf::course::LISTING,
    &alquerque::LISTING,
    &lab::LISTING,
    &practice::LISTING,
];

/// The game that the menu opens to show the overlay.
pub const LESSON_GAME: &Listing = &golf::mini::LISTING;

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let of_scenes = LISTINGS.iter().filter_map(|listing| listing.settings);
    Catalog(of_scenes.chain([&view::SETTINGS as &dyn AnyTable]).collect())
});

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

    /// Starts or collects long work. It may end in a step, such as the computer's move.
    fn think(&mut self, _thinker: &Thinker) -> Option<Step> {
        None
    }

    /// Shows it the records as they stand. What it makes of them must come as a step, since a save
    /// replays with none.
    fn follow_records(&mut self, _records: &Records) -> Option<Step> {
        None
    }

    /// Cancels long work as the player leaves. It begins again when it is next wanted.
    fn stop_thinking(&mut self) {}

    /// The `game` field of the printed state.
    fn state(&self) -> Box<RawValue>;

    /// Whether there is anything to lose: a move or a roll, and not just a selection.
    fn has_progress(&self) -> bool;

    /// Whether nothing is left to continue.
    fn is_over(&self) -> bool;

    /// Whether hints, undo or changed settings have helped. It then tells no score.
    fn is_assisted(&self) -> bool {
        false
    }

    /// A few words on how far it has come, for the list of earlier games.
    fn summary(&self) -> String;

    /// What brings a new game of this scene to the same sort of beginning, after Restart or New.
    fn first_step(&self, _settings: &Settings, _seed: u32) -> Option<Step> {
        None
    }

    // The picture.

    /// Where a game can be clicked.
    fn world(&self) -> Rect {
        WORLD
    }

    /// The square of that world that should be seen now.
    fn sight(&self) -> Rect {
        self.world()
    }

    /// Whether it is seen from the other side, through a mirrored clipping rectangle.
    fn is_turned(&self) -> bool {
        false
    }

    /// The clipping rectangle that those two call for.
    fn ortho(&self) -> Ortho {
        let upright = Ortho::showing(self.sight());
        if self.is_turned() { upright.turned() } else { upright }
    }

    fn draw(&self, pen: &mut Pen, view: View);

    /// What no heading may hide, such as the ball.
    fn draw_front(&self, _pen: &mut Pen, _view: View) {}

    /// For a card in the menu, or the overlay's ghost. It must use no backdrop, as a frame has just one.
    fn draw_copy(&self, pen: &mut Pen, view: View) {
        self.draw(pen, view);
        self.draw_front(pen, view);
    }

    /// What no label may hide.
    fn landmarks(&self) -> Vec<Disc> {
        Vec::new()
    }

    /// For a screen reader: what its picture says in words.
    fn passages(&self) -> Vec<Passage> {
        Vec::new()
    }

    /// For a screen reader: the places in its picture that can be pressed, each with its name.
    fn spots(&self) -> Vec<(String, Disc)> {
        Vec::new()
    }

    fn signs(&self) -> Signs {
        Signs::default()
    }

    fn panel(&self, view: View) -> Panel;

    /// Draws in the panel's spare room, in a layer with y down.
    fn draw_detail(&self, _pen: &mut Pen, _room: Rect) {}

    // Gestures besides the click. They change no game: at most they name a step.

    /// What an arrow key means. `direction` is a unit vector, and `is_fine` asks for a small move.
    fn arrow(&mut self, _direction: DVec2, _is_fine: bool, _view: View) -> Option<Nudge> {
        None
    }

    /// Whether a press of the mouse at this point begins a drag, and is no click.
    fn has_grip_at(&self, _point: DVec2, _view: View) -> bool {
        false
    }

    /// Whether a click has selected the piece at this point. The shell lets such a piece be dragged,
    /// and takes the drop for a second click.
    fn is_selected(&self, _point: DVec2) -> bool {
        false
    }

    /// The player has done something else, so what was refused before is no news.
    fn forget_refusal(&mut self) {}

    /// The last click was a drop, so the piece need not be shown on its way there.
    fn skip_slide(&mut self) {}

    /// What a drag comes to if it is let go now. Until then the scene only draws it.
    fn dragged(&self, _view: View) -> Option<Step> {
        None
    }

    /// What a notch of the wheel means.
    fn wheel(&self, _is_upward: bool, _view: View) -> Option<Step> {
        None
    }

    /// A text for the clipboard, by the name that its button gave.
    fn copy(&self, _what: &str) -> String {
        String::new()
    }

    /// The steps that some pasted text stands for, if any.
    fn read_pasted(&self, _text: &str) -> Result<Vec<Step>, Problem> {
        Ok(Vec::new())
    }
}

/// What a scene may know of how it is being shown.
#[derive(Clone, Copy)]
pub struct View {
    /// A game's square world, or the size of a page.
    pub world: Rect,
    /// The part of it that shows, and the whole window, in the same units.
    pub seen: Rect,
    pub window: Rect,
    /// `None` outside the world.
    pub pointer: Option<DVec2>,
    /// While the button is held.
    pub drag: Option<Drag>,
    /// How far time is on its way to the next tick, from 0 to 1.
    pub blend: f64,
    /// Whether to leave out all motion but the game's own, and show each slide or fall as finished.
    pub is_still: bool,
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub from: DVec2,
    /// Where the pointer is, even outside a game's world. On a page, where it left that.
    pub to: DVec2,
    pub is_with_shift: bool,
}

impl View {
    /// At rest, and with no pointer.
    pub fn of(world: Rect) -> Self {
        Self { world, seen: world, window: world, pointer: None, drag: None, blend: 0.0, is_still: true }
    }
}

pub enum Nudge {
    PointAt(DVec2),
    /// The scene has moved an aim of its own, which takes the pointer's place.
    Aimed,
    Step(Step),
}

fn json(state: &impl serde::Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(state).expect("a state is plain data")
}
