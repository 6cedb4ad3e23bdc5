//! What a pasted program does to the model.

use std::sync::Arc;

use super::{Model, ORTHO, VIEWPORT, ViewportView, WINDOW, require_small, spaced};
use crate::mapping::MappingError;
use crate::mapping::exact::{Exact, Pair, nearest};
use crate::text::program::{self, Call};
use crate::text::{Problem, counted, listed, problem, quoted};

const PASSED_OVER: &str = "Passed over";
const MOST_VIEWPORTS: usize = 16;

/// A program as the one line that a save holds: a comment on what was taken, and its calls. `None` if it has none.
pub fn as_calls(text: &str, model: &Model) -> Result<Option<String>, Problem> {
    let program = program::read(text, Some(model.window_size()))?;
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
    let viewports = count(|call| matches!(call, Call::Viewport(_) | Call::ViewportOfWindow));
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
    if program.differs_in_c {
        note += " A division is exact here, where C drops its fraction.";
    }
    Ok(Some(format!(
        "/* {note} */ {}",
        program.calls.iter().map(Call::to_string).collect::<Vec<_>>().join(" ")
    )))
}

/// All that goes with one call of `glViewport`.
#[derive(Default)]
struct Part {
    viewport: Option<Call>,
    ortho: Option<[Exact; 4]>,
    shapes: Vec<Vec<Pair>>,
}

fn parts(calls: &[Call]) -> Vec<Part> {
    let is_viewport = |call: &&Call| matches!(call, Call::Viewport(_) | Call::ViewportOfWindow);
    let orthos: Vec<&[Exact; 4]> = calls
        .iter()
        .filter_map(|call| if let Call::Ortho(bounds) = call { Some(bounds) } else { None })
        .collect();
    let viewports = calls.iter().filter(is_viewport).count();
    let (mut parts, mut in_effect) = (vec![Part::default()], None);
    for call in calls {
        let part = parts.last_mut().expect("there is a first");
        match call {
            Call::Viewport(_) | Call::ViewportOfWindow
                if part.viewport.is_none() && (part.shapes.is_empty() || viewports == 1) =>
            {
                part.viewport = Some(call.clone())
            }
            Call::Viewport(_) | Call::ViewportOfWindow => {
                parts.push(Part { viewport: Some(call.clone()), ..Part::default() })
            }
            Call::Ortho(bounds) => in_effect = Some(bounds.clone()),
            // As for a score over a scene.
            Call::Shape(corners)
                if !part.shapes.is_empty() && part.ortho.is_some() && part.ortho != in_effect =>
            {
                let viewport = part.viewport.clone();
                parts.push(Part { viewport, ortho: None, shapes: vec![corners.clone()] })
            }
            Call::Shape(corners) => part.shapes.push(corners.clone()),
            Call::WindowSize(_) => {}
        }
        // A range that is set after its shapes is meant for the next viewport.
        if let Some(part) =
            parts.last_mut().filter(|part| part.shapes.is_empty() || matches!(call, Call::Shape(_)))
        {
            part.ortho.clone_from(&in_effect);
        }
    }
    if parts.iter().any(|part| !part.shapes.is_empty()) {
        // A reshape function's viewport may never be drawn in.
        let is_whole = |part: &Part| matches!(part.viewport, Some(Call::ViewportOfWindow) | None);
        parts.retain(|part| !part.shapes.is_empty() || !is_whole(part));
    } else if orthos.len() == parts.len() {
        parts.iter_mut().zip(&orthos).for_each(|(part, &ortho)| part.ortho = Some(ortho.clone()));
    }
    let is_alone = parts.len() == 1;
    for part in parts.iter_mut().filter(|part| is_alone || part.ortho.is_none()) {
        part.ortho = orthos.last().map(|&ortho| ortho.clone());
    }
    parts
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
        let calls = program::read(code, Some(self.window_size()))?.calls;
        if calls.is_empty() {
            return Err(problem!(
                "expected calls such as gluOrtho2D(0, 4, 0, 3), but found {}",
                quoted(code)
            ));
        }
        let size = calls
            .iter()
            .rev()
            .find_map(|call| if let Call::WindowSize(size) = call { Some(size) } else { None });
        let mut parts = parts(&calls);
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

    fn with_part(&self, part: &Part, size: Option<&Pair>, has_shapes: bool) -> Result<Self, Problem> {
        part.shapes.iter().try_for_each(|shape| require_small(shape.as_flattened()))?;
        let ortho = part.ortho.clone().or(has_shapes.then(|| [-1, 1, -1, 1].map(Exact::from)));
        for (axis, range) in ortho.iter().flat_map(|bounds| ['x', 'y'].into_iter().zip(bounds.chunks(2))) {
            if range[0] == range[1] {
                let error = MappingError::EmptyRange { axis, value: nearest(&range[0]) };
                return Err(problem!("{error}. The order in gluOrtho2D is left, right, bottom, top"));
            }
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
