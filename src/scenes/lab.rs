//! The Viewport Lab: a mapping to take apart, with the world on one side and a model window on the
//! other.

mod gestures;
pub mod model;
mod panel;
mod picture;
mod sheet;
mod working;

use glam::DVec2;
use serde_json::value::RawValue;

use self::model::{CALLS, Model};
use self::sheet::Sheet;
use super::history::History;
use super::step::{REDO, UNDO};
use super::{Events, Fact, Kind, Listing, Nudge, Panel, Passage, Scene, Step, View, json};
use crate::lessons::working::Notation;
use crate::mapping::exact::all_nearest;
use crate::renderer::Pen;
use crate::text::Problem;
use crate::text::calls::{self, Call};

pub const LISTING: Listing = Listing {
    name: "viewport-lab",
    title: "Viewport Lab",
    tagline: "See how the mapping works",
    how_to_play: "Drag a rectangle, the window's corner or the pink probe. Turn the wheel to zoom. Or type an exercise in.",
    kind: Kind::Page,
    settings: None,
    actions: &[],
    verbs: &model::VERBS,
    keys: &[
        ("Arrows", "Move the probe"),
        ("Shift arrows", "Move it a little"),
        ("Shift drag", "Keep a rectangle's shape"),
        ("1 to 6", "The presets"),
        ("Ctrl+V", "Paste OpenGL calls"),
        ("Ctrl+C", "Copy the working"),
        ("U and Y", "Undo and redo"),
    ],
    records: |_| None,
    open: |_, _| Box::new(Lab::new(false)),
    showcase: || Box::new(Lab::new(true)),
};

/// So many changes at least can be undone.
const UNDO_DEPTH: usize = 1000;

struct Lab {
    history: History<Model>,
    /// The menu's card has room for the two views alone.
    is_card: bool,
}

impl Lab {
    fn new(is_card: bool) -> Self {
        Self { history: History::new(Model::default()), is_card }
    }

    fn model(&self) -> &Model {
        self.history.now()
    }

    /// During a drag the two views hold still, or the handle would run from the pointer.
    fn sheet(&self, view: View) -> Sheet {
        Sheet::new(self.model(), view.world, self.is_card)
    }

    /// As it will be if the present drag is let go.
    fn shown(&self, view: View) -> Model {
        let dragged = self.dragged(view).and_then(|step| self.model().after(&step).ok());
        dragged.unwrap_or_else(|| self.model().clone())
    }
}

impl Scene for Lab {
    fn allows(&self, step: &Step) -> bool {
        match step {
            Step::Do(UNDO) => self.history.place() > 0,
            Step::Do(REDO) => !self.history.is_at_end(),
            other => matches!(other, Step::Phrase(..)),
        }
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        match step {
            Step::Do(UNDO) => self.history.go_to(self.history.earlier(|_| true)),
            Step::Do(REDO) => self.history.go_to(self.history.later(|_| true)),
            _ => {
                self.history.push(self.model().after(step)?);
                self.history.keep_latest(UNDO_DEPTH);
            }
        }
        events.note(Fact::Arranged);
        Ok(())
    }

    fn dragged(&self, view: View) -> Option<Step> {
        gestures::drag(self.model(), &self.sheet(view), view.drag?)
    }

    fn wheel(&self, is_upward: bool, view: View) -> Option<Step> {
        if view.drag.is_some() {
            return None;
        }
        gestures::zoom(self.model(), &self.sheet(view), view.pointer?, is_upward)
    }

    fn arrow(&mut self, direction: DVec2, is_fine: bool, view: View) -> Option<Nudge> {
        let grains = direction * if is_fine { 1.0 } else { 10.0 };
        Some(Nudge::Step(gestures::nudge(self.model(), &self.sheet(view), grains)))
    }

    fn copy(&self, _: &str) -> String {
        let (model, exercise) = (self.model(), self.model().exercise());
        let mut lines = exercise.describe();
        lines.push(exercise.describe_given(&model.probe));
        lines.extend(model.working(Notation::Paper).lines());
        lines.join("\n") + "\n"
    }

    fn read_pasted(&self, text: &str) -> Result<Vec<Step>, Problem> {
        let found: Vec<String> = calls::find_all(text)?.iter().map(Call::to_string).collect();
        Ok(if found.is_empty() { Vec::new() } else { vec![CALLS.with(found.join(" "))] })
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        let (sheet, shown) = (self.sheet(view), self.shown(view));
        let pointer = view.drag.map(|drag| drag.from).or(view.pointer);
        let handle = pointer.and_then(|pointer| gestures::handle_at(self.model(), &sheet, pointer));
        picture::draw(pen, &shown, &sheet, handle);
        if !self.is_card {
            working::draw(pen, &shown, &sheet);
        }
    }

    fn passages(&self) -> Vec<Passage> {
        let (model, working) = (self.model(), self.model().working(Notation::Screen));
        let exercise = model.exercise();
        let givens = exercise.describe().into_iter().chain([exercise.describe_given(&model.probe)]);
        let remarks = working.remarks.iter().map(|&remark| remark.to_owned());
        let (point, position) =
            (Notation::Screen.list(&model.point()), Notation::Screen.list(&model.position()));
        let result = Passage::live(format!("The world point {point} is at {position} in the window."));
        [result]
            .into_iter()
            .chain(givens.chain(working.sentences()).chain(remarks).map(Passage::plain))
            .collect()
    }

    fn panel(&self, view: View) -> Panel {
        panel::describe(&self.shown(view), &self.sheet(view))
    }

    fn state(&self) -> Box<RawValue> {
        let model = self.model();
        json(&serde_json::json!({
            "ortho": all_nearest(&model.mapping.ortho),
            "viewport": all_nearest(&model.mapping.viewport),
            "probe": all_nearest(&model.point()),
            "mapped": all_nearest(&model.position()),
            "window": [model.window.width, model.window.height],
            "pixel": model.pixel(),
        }))
    }

    fn summary(&self) -> String {
        let mapping = &self.model().mapping;
        format!("{} in {}", Notation::Screen.list(&mapping.ortho), Notation::Screen.list(&mapping.viewport))
    }

    fn has_progress(&self) -> bool {
        self.history.states().len() > 1
    }

    fn is_over(&self) -> bool {
        false
    }
}
