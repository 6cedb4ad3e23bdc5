//! The overlay's buttons and keys.

use std::f64::consts::SQRT_2;

use glam::dvec2;

use crate::app::ui::overlay::ZOOM_RANGE;
use crate::app::ui::snapshot::Snapshot;
use crate::framework::mistake::Mistake;
use crate::framework::script::{Arrow, Key};
use crate::framework::text::Named;
use crate::framework::{Command, Id, OverlayChange, Widget};

/// Two presses double the size.
const ZOOM_STEP: f64 = SQRT_2;
/// One key press pans by this fraction of the clipping window.
const PAN_STEP: f64 = 0.1;

/// The zoom and pan shortcuts. They are disabled while the overlay is closed.
pub fn keys(snapshot: &Snapshot) -> Vec<Widget> {
    let (fixed, help) = (snapshot.center_of_zoom(), "Zoom, in the Equations view");
    let zoom = |id: &'static str, label, factor| button(id, label, OverlayChange::Zoom { factor, fixed });
    let (factor, has_moved) =
        snapshot.overlay.map_or((1.0, false), |overlay| (overlay.zoom, overlay.has_moved_view()));
    let mut keys = vec![
        zoom("zoom-out", "Zoom out", 1.0 / ZOOM_STEP).key('-', help).enabled_if(factor > *ZOOM_RANGE.start()),
        zoom("zoom-in", "Zoom in", ZOOM_STEP).key('+', help).enabled_if(factor < *ZOOM_RANGE.end()),
        button("reset-view", "Reset", OverlayChange::ResetView)
            .key('0', "Reset the view")
            .enabled_if(has_moved),
        // On many keyboards, plus is Shift and this key.
        zoom("zoom-in-unshifted", "Zoom in", ZOOM_STEP).key('=', ""),
    ];
    let [x_min, x_max, y_min, y_max] = snapshot.stage.drawn.ortho().to_array();
    for (index, arrow) in Arrow::ALL.into_iter().enumerate() {
        let change = OverlayChange::Pan(arrow.direction() * dvec2(x_max - x_min, y_max - y_min) * PAN_STEP);
        keys.push(button(Id("pan", index), "Pan", change).key(Key::CtrlArrow(arrow), "Pan"));
    }
    keys.into_iter().map(|widget| widget.enabled_if(snapshot.overlay.is_some())).collect()
}

pub fn mistakes(chosen: Mistake) -> Vec<Widget> {
    let button = |(index, mistake): (usize, Mistake)| {
        button(Id("mistake", index), mistake.title(), OverlayChange::Mistake(mistake))
            .chosen_if(mistake == chosen)
    };
    Mistake::all().enumerate().map(button).collect()
}

fn button(id: impl Into<Id>, label: &str, change: OverlayChange) -> Widget {
    Widget::button(id, label, Command::ChangeOverlay(change))
}
