//! What a pasted program does to the model.

use std::sync::Arc;

use super::parts::{ProgramPart, parts};
use super::{ORTHO, VIEWPORT, WINDOW, require_small, spaced};
use crate::mapping::exact::{Exact, Pair};
use crate::scenes::lab::model::{Model, ViewportView};
use crate::text::program::{self, Call};
use crate::text::{Problem, calls, counted, listed, problem, quoted};

const PASSED_OVER: &str = "Passed over";
const MOST_VIEWPORTS: usize = 16;

/// A program as the one line that a save holds: a comment on what was taken, and its calls. `None` if it has none.
pub fn as_calls(text: &str, model: &Model) -> Result<Option<String>, Problem> {
    let program = program::read(text, Some(model.window_size()))?;
    if program.differs_in_c {
        return Err(calls::integer_division());
    }
    let passed: Vec<&str> = program.passed_over.iter().copied().collect();
    if program.calls.is_empty() {
        return if passed.is_empty() {
            Ok(None)
        } else {
            Err(problem!("the program sets no range, and draws only with {}", listed(&passed)))
        };
    }
    let count = |is: fn(&Call) -> bool| program.calls.iter().filter(|call| is(call)).count() as u64;
    let ranges = count(|call| matches!(call, Call::Ortho(_)));
    let viewports = count(Call::is_viewport);
    let shapes = count(|call| matches!(call, Call::Shape(_)));
    let windows = count(|call| matches!(call, Call::WindowSize(_))).min(1);
    let taken = [(ranges, "range"), (viewports, "viewport"), (windows, "window"), (shapes, "shape")];
    let names: Vec<String> =
        taken.iter().filter(|(count, _)| *count > 0).map(|&(count, noun)| counted(count, noun)).collect();
    let mut note: String = program.warnings.iter().map(|warning| format!("{warning} ")).collect();
    note += &format!("Took {}.", listed(&names));
    if ranges > parts(&program.calls).len() as u64 && program.warnings.is_empty() {
        note += " The last range counts.";
    } else if ranges == 0 && shapes > 0 {
        note += " With no range set, it is -1 to 1.";
    }
    if !passed.is_empty() {
        note += &format!(" {PASSED_OVER} {}.", listed(&passed));
        if shapes == 0 {
            note += " The figure is not the program's.";
        }
    }
    Ok(Some(format!(
        "/* {note} */ {}",
        program.calls.iter().map(Call::to_string).collect::<Vec<_>>().join(" ")
    )))
}

impl Model {
    /// Whether something in a pasted program may have moved or added to its figure.
    pub fn is_figure_partial(&self) -> bool {
        self.note.contains(PASSED_OVER)
    }

    fn window_size(&self) -> Pair {
        [self.window.width, self.window.height].map(Exact::from)
    }

    /// The last viewport is the one under study.
    pub(super) fn after_calls(&self, code: &str) -> Result<Self, Problem> {
        let program = program::read(code, Some(self.window_size()))?;
        if program.calls.is_empty() {
            return Err(problem!(
                "expected calls such as gluOrtho2D(0, 4, 0, 3), but found {}",
                quoted(code)
            ));
        }
        let (size, mut parts) = (program.window_size(), parts(&program.calls));
        let has_shapes = parts.iter().any(|part| !part.shapes.is_empty());
        let last = parts.pop().expect("there is a first");
        let mut model = self.with_part(&last, size, has_shapes)?;
        // Nothing shows of a viewport that cannot be drawn.
        let mut all: Vec<ViewportView> = Vec::new();
        for part in parts {
            if let Ok(other) = self.with_part(&part, size, has_shapes) {
                all.push(ViewportView { mapping: other.mapping, shapes: Arc::new(part.shapes) });
            }
        }
        all.push(ViewportView { mapping: model.mapping.clone(), shapes: Arc::new(last.shapes) });
        if all.len() > MOST_VIEWPORTS && has_shapes {
            return Err(problem!("the program has more than the limit of {MOST_VIEWPORTS} viewports"));
        }
        all.drain(..all.len().saturating_sub(MOST_VIEWPORTS));
        // A call or two alone leave the figure as it is.
        if has_shapes || all.len() > 1 {
            let (wanted, place) = (model.wanted.clone(), all.len() - 1);
            model.study(all, place);
            model.wanted = wanted;
        }
        model.note = code
            .strip_prefix("/*")
            .and_then(|rest| rest.split_once("*/"))
            .map(|(note, _)| note.trim().to_owned())
            .unwrap_or_default();
        Ok(model)
    }

    fn with_part(&self, part: &ProgramPart, size: Option<&Pair>, has_shapes: bool) -> Result<Self, Problem> {
        part.shapes.iter().try_for_each(|shape| require_small(shape.as_flattened()))?;
        let ortho = part.ortho.clone().or(has_shapes.then(|| [-1, 1, -1, 1].map(Exact::from)));
        if let Some(error) = ortho.as_ref().and_then(calls::empty_range) {
            return Err(problem!("{error}. The order in gluOrtho2D is left, right, bottom, top"));
        }
        let steps = ortho
            .map(|bounds| ORTHO.with(spaced(&bounds)))
            .into_iter()
            .chain(size.map(|size| WINDOW.with(spaced(size))));
        let sized = steps.into_iter().try_fold(self.clone(), |model, step| model.after(&step))?;
        match &part.viewport {
            Some(Call::Viewport(place)) => sized.after(&VIEWPORT.with(spaced(place))),
            // A new window's viewport is all of it.
            None if !has_shapes && (size.is_none() || self.reshape.is_some()) => Ok(sized),
            _ => sized.after(&VIEWPORT.with(spaced(&sized.window.exact_viewport()))),
        }
    }
}
