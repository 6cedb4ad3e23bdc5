//! What is special about the mapping under study, and why a window looks empty.

use super::gestures::fitting;
use super::model::{Model, ViewportView};
use crate::geometry::Rect;
use crate::lessons::fitting::aspect_ratios;
use crate::mapping::exact::nearest;
use crate::scenes::diagram::shapes;
use crate::scenes::{Status, Step, Tone};
use crate::text::rounded;

/// A figure of fewer pixels is overlooked.
const LEAST_SEEN: f64 = 5.0;

/// With the step to a range that fits the figure, if that is not seen.
pub fn of(model: &Model) -> (Status, Option<Step>) {
    let all = model.viewports();
    let unseen = |place: usize| Some((place, why_unseen(&all[place])?));
    let Some((place, (cause, extent))) = unseen(model.place).or_else(|| (0..all.len()).find_map(unseen))
    else {
        return (Tone::Plain.says(if model.note.is_empty() { on_mapping(model) } else { &model.note }), None);
    };
    let subject = if all.len() > 1 {
        format!("In viewport {}, the figure", place + 1)
    } else {
        "The figure".to_owned()
    };
    let hedge = if model.is_figure_partial() { ", as far as it was read," } else { "" };
    let sentence = format!("{subject}{hedge} {cause}. {}", model.note);
    (Tone::Bad.says(sentence.trim_end()), (place == model.place).then(|| fitting(model, extent)))
}

fn why_unseen(view: &ViewportView) -> Option<(String, Rect)> {
    let mapping = view.mapping.nearest().ok().filter(|_| view.mapping.require_area().is_ok())?;
    let all: Vec<_> = view.shapes.iter().map(|shape| shapes::points(shape)).collect();
    let extent = Rect::holding(all.concat())?;
    let Some(shown) = Rect::holding(all.iter().flat_map(|shape| shapes::clipped(shape, mapping.ortho())))
    else {
        return Some(("is outside the range, so none of it shows".to_owned(), extent));
    };
    let [size, seen] = [extent, shown].map(|rect| mapping.viewport_of(rect).to_rect().size().max_element());
    let cause = match size {
        0.0 => return None,
        ..LEAST_SEEN => {
            format!("is too small to see: {} px across, since the range is far larger", rounded(size, 1))
        }
        _ if seen < LEAST_SEEN => "is all but outside the range: only a speck of it shows".to_owned(),
        _ => return None,
    };
    Some((cause, extent))
}

fn on_mapping(model: &Model) -> &'static str {
    let ([scale_x, scale_y], viewport) = (model.drawn().scale(), model.drawn().viewport());
    let window = model.window.viewport();
    let [of_world, of_viewport] =
        aspect_ratios(&model.mapping).map(|ratio| nearest(&ratio.unwrap_or_default()));
    if model.mapping.require_area().is_err() {
        "The viewport has no area: nothing is drawn, and there is no inverse."
    } else if viewport.intersection(window).require_area().is_err() {
        "The viewport is wholly outside the window, so nothing shows."
    } else if scale_x < 0.0 || scale_y < 0.0 {
        "A minimum is above its maximum, so the picture is mirrored."
    } else if window.to_rect().union(viewport.to_rect()) != window.to_rect() {
        "The viewport is partly outside the window: the picture is cropped, not squeezed."
    } else if of_world == of_viewport {
        "The aspect ratios are equal, so circles stay round."
    } else if (of_world / of_viewport - 1.0).abs() < 0.01 {
        "The aspect ratios are all but equal, so circles look round."
    } else {
        "The aspect ratios differ, so circles become ellipses."
    }
}
