//! Which range and which shapes go with each viewport of a pasted program.

use crate::mapping::exact::{Exact, Pair};
use crate::text::program::Call;

/// All that goes with one call of `glViewport`.
#[derive(Default)]
pub struct ProgramPart {
    pub viewport: Option<Call>,
    pub ortho: Option<[Exact; 4]>,
    pub shapes: Vec<Vec<Pair>>,
}

/// In the program's order. There is one at least.
pub fn parts(calls: &[Call]) -> Vec<ProgramPart> {
    let mut parts = as_they_would_run(calls);
    let ranges: Vec<&[Exact; 4]> = calls.iter().filter_map(Call::range).collect();
    if parts.iter().any(|part| !part.shapes.is_empty()) {
        // A reshape function's viewport may never be drawn in.
        let is_whole = |part: &ProgramPart| matches!(part.viewport, Some(Call::ViewportOfWindow) | None);
        parts.retain(|part| !part.shapes.is_empty() || !is_whole(part));
    } else if ranges.len() == parts.len() {
        // Nothing is drawn that would show whether each range comes before its viewport or after it.
        for (part, &range) in parts.iter_mut().zip(&ranges) {
            part.ortho = Some(range.clone());
        }
    }
    // A part with no range draws with the last, from the second frame on. So does a lone part, since a
    // later range is then that of a reshape function or a correction.
    let is_alone = parts.len() == 1;
    for part in parts.iter_mut().filter(|part| is_alone || part.ortho.is_none()) {
        part.ortho = ranges.last().map(|&range| range.clone());
    }
    parts
}

fn as_they_would_run(calls: &[Call]) -> Vec<ProgramPart> {
    let has_one_viewport = calls.iter().filter(|call| call.is_viewport()).count() == 1;
    let (mut finished, mut part, mut range) = (Vec::new(), ProgramPart::default(), None);
    for call in calls {
        match call {
            Call::Viewport(_) | Call::ViewportOfWindow => {
                if part.viewport.is_some() || !(part.shapes.is_empty() || has_one_viewport) {
                    finished.push(std::mem::take(&mut part));
                }
                part.viewport = Some(call.clone());
            }
            Call::Ortho(bounds) => range = Some(bounds.clone()),
            Call::Shape(corners) => {
                // A second range in one viewport, as for a score over a scene.
                if !part.shapes.is_empty() && part.ortho.is_some() && part.ortho != range {
                    let next = ProgramPart { viewport: part.viewport.clone(), ..ProgramPart::default() };
                    finished.push(std::mem::replace(&mut part, next));
                }
                part.ortho.clone_from(&range);
                part.shapes.push(corners.clone());
            }
            Call::WindowSize(_) => {}
        }
        // A range that is set after its shapes is meant for the next viewport.
        if part.shapes.is_empty() {
            part.ortho.clone_from(&range);
        }
    }
    finished.push(part);
    finished
}
