//! The Viewport Lab: a mapping to take apart, with the world on one side and a model window on the
//! other.

mod gestures;
pub mod model;
mod page;
mod panel;
mod picture;
mod working;

use serde_json::value::RawValue;

use self::model::{CALLS, Model};
use self::page::LabPage;
use super::history::History;
use super::step::{REDO, UNDO};
use super::{
    Events, Fact, Gesture, Listing, Panel, Passage, Records, Reply, Scene, SceneKind, Step, View, json,
};
use crate::draw::Pen;
use crate::lessons::working::Notation;
use crate::mapping::exact::all_nearest;
use crate::text::Problem;
use crate::text::calls::{self, Call};

pub const LISTING: Listing = Listing {
    name: "viewport-lab",
    title: "Viewport Lab",
    tagline: "See how the mapping works",
    how_to_play: "Drag a rectangle, the window's corner or the pink probe. Turn the wheel to zoom. Or type an exercise in.",
    kind: SceneKind::Page,
    settings: None,
    actions: &[],
    verbs: &model::VERBS,
    gestures: &[
        ("Arrows", "Move the probe"),
        ("Shift arrows", "Move it a little"),
        ("Shift drag", "Keep a rectangle's shape"),
    ],
    records: |_| None,
    open: |_, _| Lab::boxed(),
    showcase: Lab::boxed,
};

/// So many changes at least can be undone.
const UNDO_DEPTH: usize = 1000;

struct Lab {
    history: History<Model>,
}

impl Lab {
    fn boxed() -> Box<dyn Scene> {
        Box::new(Self { history: History::new(Model::default()) })
    }

    fn model(&self) -> &Model {
        self.history.now()
    }

    /// During a drag the two views hold still, or the handle would run from the pointer.
    fn page(&self, view: View) -> LabPage {
        LabPage::new(self.model(), view.world, view.is_copy)
    }

    fn dragged(&self, view: View) -> Option<Step> {
        gestures::drag(self.model(), &self.page(view), view.drag?)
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

    fn answer(&mut self, gesture: Gesture, view: View) -> Option<Reply> {
        let step = match gesture {
            Gesture::Release => self.dragged(view)?,
            Gesture::Wheel { is_upward } if view.drag.is_none() => {
                gestures::zoom(self.model(), &self.page(view), view.pointer?, is_upward)?
            }
            Gesture::Arrow { direction, is_fine } => {
                gestures::nudge(self.model(), &self.page(view), direction * if is_fine { 1.0 } else { 10.0 })
            }
            _ => return None,
        };
        Some(Reply::Step(step))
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
        let (page, shown) = (self.page(view), self.shown(view));
        let pointer = view.drag.map(|drag| drag.from).or(view.pointer);
        let handle = pointer.and_then(|pointer| gestures::handle_at(self.model(), &page, pointer));
        picture::draw(pen, &shown, &page, handle);
        if !view.is_copy {
            working::draw(pen, &shown, &page);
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

    fn panel(&self, view: View, _: &Records) -> Panel {
        panel::describe(&self.shown(view), &self.page(view))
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
