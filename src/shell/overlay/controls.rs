//! The overlay's buttons and keys.

use std::f64::consts::SQRT_2;

use glam::dvec2;

use super::lens::ZOOMS;
use super::{Change, Overlay};
use crate::lessons::mistake::Mistake;
use crate::scenes::{Id, Widget};
use crate::script::{Arrow, Key};
use crate::shell::commands::Command;
use crate::shell::{Shell, view_controls};
use crate::text::{Named, rounded};

/// Two presses double the size.
const ZOOM_STEP: f64 = SQRT_2;
/// As a share of what is seen.
const PAN_STEP: f64 = 0.1;

pub struct Row {
    pub caption: &'static str,
    pub widgets: Vec<Widget<Command>>,
}

pub fn rows(shell: &Shell, overlay: &Overlay) -> [Row; 4] {
    let mut mistakes = Mistake::all().enumerate().map(|(index, mistake)| {
        let button = button(Id("mistake", index), mistake.title(), Change::Mistake(mistake));
        button.chosen_if(mistake == overlay.mistake)
    });
    let lens = overlay.lens;
    let zooms = vec![
        zoom(shell, "zoom-out", "Zoom out", 1.0 / ZOOM_STEP).key('-').enabled_if(lens.zoom > *ZOOMS.start()),
        zoom(shell, "zoom-in", "Zoom in", ZOOM_STEP).key('+').enabled_if(lens.zoom < *ZOOMS.end()),
        button("reset-view", "Reset", Change::ResetView).key('0').enabled_if(lens != Default::default()),
    ];
    [
        Row { caption: "Fit", widgets: view_controls::fits(shell).widgets },
        Row { caption: "View", widgets: zooms },
        Row { caption: "Break it", widgets: mistakes.by_ref().take(2).collect() },
        Row { caption: "", widgets: mistakes.collect() },
    ]
}

/// Keys that have no button.
pub fn unseen(shell: &Shell) -> Vec<Widget<Command>> {
    let [x_min, x_max, y_min, y_max] = shell.stage().ortho().to_array();
    let seen = dvec2(x_max - x_min, y_max - y_min);
    let pans = Arrow::ALL.into_iter().enumerate().map(|(index, arrow)| {
        let change = Change::Pan(arrow.direction() * seen * PAN_STEP);
        button(Id("pan", index), "Pan", change).named_key(Key::CtrlArrow(arrow))
    });
    // On many keyboards, plus is Shift and this key.
    pans.chain([zoom(shell, "zoom-in-unshifted", "Zoom in", ZOOM_STEP).key('=')]).collect()
}

/// Such as `×2.83`.
pub fn zoom_label(overlay: &Overlay) -> String {
    format!("×{}", rounded(overlay.lens.zoom, if overlay.lens.zoom < 10.0 { 2 } else { 0 }))
}

fn zoom(shell: &Shell, id: &'static str, label: &str, factor: f64) -> Widget<Command> {
    button(id, label, Change::Zoom { factor, fixed: shell.center_of_zoom() })
}

fn button(id: impl Into<Id>, label: &str, change: Change) -> Widget<Command> {
    Widget::button(id, label, Command::ChangeOverlay(change))
}
