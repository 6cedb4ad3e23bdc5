//! The Viewport Lab: an editable mapping, with the world on one side and a simulated window on the other.

mod blank;
mod edit;
mod gestures;
mod model;
mod page;
mod panel;
mod picture;
mod remark;
mod shape;
pub mod steps;
#[cfg(test)]
mod tests;

use glam::DVec2;
use serde_json::value::RawValue;

use self::model::Model;
use self::page::LabPage;
use self::picture::DrawState;
use self::shape::Shape;
use self::steps::LabStep;
use super::Space;
use super::exact::{ExactMapping, ExactOrtho};
use super::exercise::Method;
use super::presenting::{self, SolutionCard};
use super::solution::{Notation, Solution};
use crate::framework::draw::{Pen, theme};
use crate::framework::history::History;
use crate::framework::rational::{Pair, all_nearest};
use crate::framework::text::Problem;
use crate::framework::{
    AccessibleLabel, Action, EventKind, Events, Framing, Gesture, Panel, Progress, Records, Reply, Scene,
    SceneDescriptor, SceneKind, Step, View, json,
};

pub const DESCRIPTOR: SceneDescriptor = SceneDescriptor {
    name: "viewport-lab",
    title: "Viewport Lab",
    tagline: "See how the mapping works",
    how_to_play: "Drag a rectangle or a pink point. You can also type numbers, or paste OpenGL calls.",
    kind: SceneKind::Page,
    settings: None,
    syntax: steps::SYNTAX,
    gestures: &[
        ("Arrows", "Move the probe"),
        ("Shift+arrows", "Move in small steps"),
        ("Shift+drag", "Keep a rectangle's shape"),
        ("Wheel", "Zoom at the pointer"),
    ],
    records: |_| None,
    goal: |_| None,
    open: |_, _| Lab::boxed(),
    showcase: Lab::boxed,
};

/// At least this many changes can be undone.
const UNDO_DEPTH: usize = 1000;
const DRAW: &str = "draw";

struct Lab {
    history: History<Model>,
    presenting: Option<usize>,
    /// The vertices placed so far, while the user is drawing a figure.
    new_vertices: Option<Vec<Pair>>,
}

impl Lab {
    fn boxed() -> Box<dyn Scene> {
        Box::new(Self { history: History::new(Model::default()), presenting: None, new_vertices: None })
    }

    fn model(&self) -> &Model {
        self.history.now()
    }

    /// The layout ignores a drag in progress, or the handle would move away from the pointer.
    fn page(&self, view: View) -> LabPage {
        LabPage::new(self.model(), view, self.presenting.is_some(), self.stage().as_ref())
    }

    /// The intermediate mapping while the matrix method is presented. `None` if it equals the final mapping.
    fn stage(&self) -> Option<ExactMapping> {
        let model = self.model();
        let lines = self.presenting.filter(|_| model.method == Method::Matrix && model.shapes.is_none())?;
        Some(model.exercise().stage(&model.solution(), lines)).filter(|stage| *stage != model.mapping)
    }

    fn hides_result(&self, solution: &Solution) -> bool {
        self.presenting.is_some_and(|lines| lines < solution.line_count())
    }

    fn card<'a>(&self, solution: &'a Solution, page: &LabPage) -> SolutionCard<'a> {
        SolutionCard::new(
            solution,
            self.presenting.unwrap_or(usize::MAX),
            page.solution_text,
            self.presenting.is_some(),
        )
    }

    fn handle(&self, page: &LabPage, view: View) -> Option<gestures::Handle> {
        let pointer =
            view.drag.map(|drag| drag.from).or(view.pointer).filter(|_| self.new_vertices.is_none())?;
        gestures::handle_at(self.model(), page, pointer)
    }

    /// The symbols to highlight: those under the pointer in the picture, a field or the worked solution.
    fn highlighted(
        &self,
        page: &LabPage,
        view: View,
        in_solution: impl FnOnce(DVec2) -> Option<&'static str>,
    ) -> Vec<&'static str> {
        let in_solution =
            view.pointer.filter(|&pointer| page.solution.contains(pointer)).and_then(in_solution);
        let symbol = in_solution.or(view.hovered_widget.map(|id| panel::symbol_of(id.0)));
        self.handle(page, view).map_or(symbol.into_iter().collect(), gestures::Handle::symbols)
    }

    fn add_vertex(&mut self, place: DVec2, view: View) -> Option<LabStep> {
        let page = self.page(view);
        let vertices = self.new_vertices.as_mut().filter(|_| page.world.picture.contains(place))?;
        vertices.push(gestures::point_under(&page, place));
        (vertices.len() > 1).then(|| LabStep::Figure(vertices.clone()))
    }

    fn dragged(&self, view: View) -> Option<LabStep> {
        gestures::drag(self.model(), &self.page(view), view.drag.filter(|_| self.new_vertices.is_none())?)
    }

    /// The model as it will be if the current drag is released.
    fn preview(&self, view: View) -> Model {
        let dragged = self.dragged(view).and_then(|step| self.model().after(&step).ok());
        dragged.unwrap_or_else(|| self.model().clone())
    }
}

impl Scene for Lab {
    fn allows(&self, step: &Step) -> bool {
        match step.action::<LabStep>() {
            Some(Action::Undo(direction)) => self.history.can_go(direction),
            Some(Action::Own(_)) => true,
            Some(Action::Click(_) | Action::Set(_)) | None => false,
        }
    }

    fn apply(&mut self, step: &Step, events: &mut Events) -> Result<(), Problem> {
        let action = step.action();
        match action {
            Some(Action::Undo(direction)) => self.history.go(direction),
            Some(Action::Own(step)) => {
                self.history.push(self.model().after(step)?);
                self.history.keep_latest(UNDO_DEPTH);
            }
            Some(Action::Click(_) | Action::Set(_)) | None => return Ok(()),
        }
        if !matches!(action, Some(Action::Own(LabStep::Figure(_)))) {
            self.new_vertices = None;
        }
        // A preset is a new question, so its solution starts hidden.
        let max_lines = if matches!(action, Some(Action::Own(LabStep::Preset(_)))) { 0 } else { usize::MAX };
        self.presenting =
            self.presenting.map(|lines| lines.min(max_lines).min(self.model().solution().line_count()));
        events.emit(EventKind::Changed);
        Ok(())
    }

    fn handle_gesture(&mut self, gesture: Gesture, view: View) -> Option<Reply> {
        let step = match gesture {
            Gesture::Present(lines) => {
                (self.presenting, self.new_vertices) = (lines, None);
                return None;
            }
            Gesture::Switch(DRAW) => {
                self.new_vertices = self.new_vertices.is_none().then(Vec::new);
                return None;
            }
            Gesture::Copy(_) => {
                let lines = [self.model().givens(), self.model().solution().lines()].concat();
                return Some(Reply::Copy(lines.join("\n") + "\n"));
            }
            Gesture::Press(place) => self.add_vertex(place, view)?,
            Gesture::Release => self.dragged(view)?,
            Gesture::Wheel { is_upward } if view.drag.is_none() => {
                gestures::zoom(self.model(), &self.page(view), view.pointer?, is_upward)?
            }
            Gesture::Arrow { direction, is_fine } if self.model().clipping.is_none() => {
                gestures::nudge(self.model(), &self.page(view), direction * if is_fine { 1.0 } else { 10.0 })
            }
            _ => return None,
        };
        Some(Reply::Step(step.into()))
    }

    fn draw(&self, pen: &mut Pen, view: View) {
        let (page, shown, stage) = (self.page(view), self.preview(view), self.stage());
        let solution = shown.solution();
        let card = self.card(&solution, &page);
        let highlighted = self.highlighted(&page, view, |pointer| card.page.symbol_at(pointer, card.lines));
        let state = DrawState {
            active: self.handle(&page, view),
            highlighted: &highlighted,
            hides_result: self.hides_result(&solution),
            sketch: solution.sketch_after(card.lines).filter(|_| self.presenting.is_some()),
            stage: stage.as_ref(),
        };
        picture::draw(pen, &shown, &page, &state);
        if let Some([first]) = self.new_vertices.as_deref() {
            super::diagram::dot(pen, gestures::probe_on_page(&page.world, first), 4.5, theme::PROBE);
        }
        if !view.is_thumbnail {
            pen.card(page.solution, 10.0, theme::CARD);
            card.draw_givens(pen, &shown.givens());
            card.draw(pen, &highlighted);
        }
    }

    fn framing(&self) -> Framing {
        Framing { presented_lines: self.presenting, ..Framing::DEFAULT }
    }

    fn accessible_labels(&self) -> Vec<AccessibleLabel> {
        let (model, solution) = (self.model(), self.model().solution());
        let givens = model.givens().into_iter().map(AccessibleLabel::plain);
        if let Some(lines) = self.presenting {
            return givens
                .chain(solution.sentences().into_iter().take(lines).map(AccessibleLabel::live))
                .collect();
        }
        let [point, position] =
            [Space::World, Space::Window].map(|space| Notation::Screen.list(&model.probe_in(space)));
        let result = model.clipping.is_none().then(|| {
            AccessibleLabel::live(format!("The world point {point} is at {position} in the window."))
        });
        result
            .into_iter()
            .chain(givens)
            .chain(solution.sentences().into_iter().map(AccessibleLabel::plain))
            .collect()
    }

    fn panel(&self, view: View, _: &Records) -> Panel {
        let (page, shown) = (self.page(view), self.preview(view));
        if let Some(lines) = self.presenting {
            return presenting::panel(
                lines,
                shown.solution().line_count(),
                page.solution_text[0],
                panel::presets(&shown),
            );
        }
        let highlighted = self.highlighted(&page, view, |pointer| {
            self.card(&shown.solution(), &page).page.symbol_at(pointer, usize::MAX)
        });
        panel::describe(&shown, &page, &highlighted, self.new_vertices.is_some())
    }

    fn state(&self) -> Box<RawValue> {
        let (model, all) = (self.model(), self.model().viewports());
        let numbers = |points: &[Pair]| points.iter().map(all_nearest).collect::<Vec<_>>();
        let shapes_of = |view: &model::ViewportContents| {
            let in_json = |shape: &Shape| {
                let mut visible = ExactOrtho(&view.mapping.ortho).visible(&shape.vertices);
                visible.retain(|_| shape.style.hidden.is_none());
                let mapped: Vec<Pair> =
                    visible.iter().map(|point| view.mapping.to_window(point.clone())).collect();
                serde_json::json!({"points": numbers(&shape.vertices), "visible": numbers(&visible), "mapped": numbers(&mapped)})
            };
            view.shapes.iter().map(in_json).collect::<Vec<_>>()
        };
        json(&serde_json::json!({
            "ortho": all_nearest(&model.mapping.ortho),
            "viewport": all_nearest(&model.mapping.viewport),
            "probe": all_nearest(&model.point()),
            "mapped": all_nearest(&model.position()),
            "window": [model.window.width, model.window.height],
            "pixel": model.pixel(),
            "figure": model.shapes.as_ref().map(|_| all.iter().flat_map(shapes_of).collect::<Vec<_>>()),
            "blank": blank::reason(model),
            "viewports": all.iter().map(|view| all_nearest(&view.mapping.viewport)).collect::<Vec<_>>(),
        }))
    }

    fn summary(&self) -> String {
        let mapping = &self.model().mapping;
        format!("{} in {}", Notation::Screen.list(&mapping.ortho), Notation::Screen.list(&mapping.viewport))
    }

    fn progress(&self) -> Progress {
        Progress { is_begun: self.history.states().len() > 1, ..Progress::default() }
    }
}
