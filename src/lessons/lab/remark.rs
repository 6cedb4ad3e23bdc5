//! The lab's status line: what is notable about the mapping, or why the window looks empty.

use super::blank::{self, Outcome};
use super::gestures::fit_clipping_window;
use super::model::{Model, ViewportContents};
use super::steps::LabStep;
use crate::framework::geometry::Rect;
use crate::framework::rational::nearest;
use crate::framework::text::{first_few, rounded};
use crate::framework::{Status, Tone};
use crate::lessons::fitting::aspect_ratios;

/// A figure that is fewer pixels across than this is easy to overlook.
const MIN_NOTICEABLE_PIXELS: f64 = 5.0;

/// Returns the status, and a step that fits the clipping window to the figure if that would help.
pub fn status(model: &Model) -> (Status, Option<LabStep>) {
    let program = &model.program;
    if !program.unmodelled.is_empty() {
        let names = first_few(3, program.unmodelled.iter().cloned());
        let sentence = format!("The lab does not model {names}. The real window may look different.");
        return (Tone::Plain.says(sentence), None);
    }
    let all = model.viewports();
    let (outcome, tiny_warning) = (
        blank::outcome(model, &all[model.viewport_index]),
        tiny_figure_warning(model, &all[model.viewport_index]),
    );
    let fit_helps =
        tiny_warning.is_some() || matches!(outcome, Some(Outcome::OutsideClippingWindow | Outcome::TooSmall));
    let fit = Rect::bounding_box(model.points())
        .filter(|_| fit_helps)
        .map(|extent| fit_clipping_window(model, extent));
    if let Some(reason) = blank::reason(model) {
        return (Tone::Bad.says(format!("The window is blank. {reason}")), fit);
    }
    let why_empty = |index: usize| {
        let outcome =
            blank::outcome(model, &all[index]).filter(|&outcome| outcome != Outcome::InClearColor)?;
        Some(format!("Viewport {} is empty. {}", index + 1, blank::explain(model, &all[index], outcome)?))
    };
    let warning = tiny_warning
        .or_else(|| why_empty(model.viewport_index))
        .or_else(|| (0..all.len()).find_map(why_empty));
    match warning.or(program.fault.map(|fault| blank::explain_fault(fault).to_owned())) {
        Some(warning) => (Tone::Bad.says(warning), fit),
        None => (Tone::Plain.says(describe_mapping(model)), None),
    }
}

/// A warning about a figure that is visible, but covers only a few pixels.
fn tiny_figure_warning(model: &Model, view: &ViewportContents) -> Option<String> {
    let mapping = model.drawn();
    let pixels = |rect: Rect| mapping.viewport_of(rect).to_rect().size().max_element();
    let mut shown: Option<Rect> = None;
    for part in view.shapes.iter().flat_map(|shape| shape.visible_parts(mapping.ortho())) {
        shown = Rect::bounding_box(part.into_iter().chain(shown.into_iter().flat_map(Rect::corners)));
        if pixels(shown?) >= MIN_NOTICEABLE_PIXELS {
            return None;
        }
    }
    let effect = match pixels(Rect::bounding_box(model.points())?) {
        0.0 => return None,
        size @ ..MIN_NOTICEABLE_PIXELS => format!("is only {} pixels across", rounded(size, 1)),
        _ => "is almost all outside the clipping window".to_owned(),
    };
    (blank::outcome(model, view) == Some(Outcome::Lit)).then(|| blank::with_cause(model, view, &effect))
}

fn describe_mapping(model: &Model) -> &'static str {
    let ([scale_x, scale_y], viewport) = (model.drawn().scale(), model.drawn().viewport());
    let window = model.window.viewport();
    let [of_world, of_viewport] =
        aspect_ratios(&model.mapping).map(|ratio| nearest(&ratio.unwrap_or_default()));
    if model.mapping.require_area().is_err() {
        "The viewport has no area: nothing is drawn, and there is no inverse."
    } else if viewport.intersection(window).require_area().is_err() {
        "The viewport is completely outside the window, so nothing is visible."
    } else if scale_x < 0.0 || scale_y < 0.0 {
        "A minimum is greater than its maximum, so the picture is mirrored."
    } else if window.to_rect().union(viewport.to_rect()) != window.to_rect() {
        "The viewport is partly outside the window: the picture is cropped, not squeezed."
    } else if of_world == of_viewport {
        "The aspect ratios are equal, so circles stay round."
    } else if (of_world / of_viewport - 1.0).abs() < 0.01 {
        "The aspect ratios are almost equal, so circles look round."
    } else {
        "The aspect ratios differ, so circles become ellipses."
    }
}
