//! The overlay's panel. It stands in place of the game's, so that no word of it hides the game, and
//! so that opening it leaves the viewport as it is. The game's keys go on working.

use super::Layout;
use crate::geometry::Rect;
use crate::scenes::Widget;
use crate::shell::Shell;
use crate::shell::commands::Command;
use crate::shell::overlay::Overlay;
use crate::shell::overlay::controls::{self, Row};
use crate::shell::split::Split;

/// Under this width the buttons need the captions' room.
const WIDTH_FOR_CAPTIONS: f64 = 290.0;
const CAPTION: f64 = 46.0;

pub struct OverlayPlaces {
    pub verdict: Rect,
    pub lesson: Rect,
    pub calls: Rect,
    pub working: Rect,
    pub captions: Vec<(Rect, &'static str)>,
}

pub fn place(layout: &mut Layout, shell: &Shell, overlay: &Overlay, split: &Split) {
    let mut rows = Vec::from(controls::rows(shell, overlay));
    let of_game = ["restart", "menu", "overlay"].iter().filter_map(|&name| layout.widget(name.into()));
    let last_row: Vec<Widget<Command>> =
        of_game.map(|widget| Widget { icon: None, ..widget.clone() }).collect();
    layout.keyed.extend(rows.iter().flat_map(|row| row.widgets.clone()).chain(controls::unseen(shell)));
    rows.push(Row { caption: "Game", widgets: last_row });

    // All shrinks alike in a low panel, up to a point. The working takes what is left.
    let roomy = if split.is_tall { 330.0 } else { 688.0 };
    let scale = (split.panel.height() / roomy).clamp(0.74, 1.05);
    let gap = 5.0 * scale;
    let (first, second) = if split.is_tall {
        split.panel.split_x((split.panel.width() - 16.0) / 2.0, 16.0)
    } else {
        (split.panel, Rect::default())
    };
    let (verdict, rest) = first.split_y(58.0 * scale, gap);
    let (lesson, rest) = rest.split_y(54.0 * scale, gap);
    let (rest, buttons) = rest.split_y(rest.height() - 158.0 * scale - gap, gap);
    let (rest, status) = rest.split_y(rest.height() - 36.0 * scale, 0.0);
    let sums = if split.is_tall { second } else { rest.split_y(rest.height() - gap, 0.0).0 };
    let (calls, working) = sums.split_y(46.0 * scale, gap);

    let mut captions = Vec::new();
    for (line, row) in buttons.rows(rows.len(), 0.8 * gap).zip(rows) {
        let mut room = line;
        if line.width() >= WIDTH_FOR_CAPTIONS {
            let (caption, rest) = line.split_x(CAPTION, gap);
            captions.push((caption, row.caption));
            room = rest;
        }
        for (rect, widget) in room.columns(row.widgets.len(), 0.8 * gap).zip(row.widgets) {
            layout.place(rect, widget);
        }
    }
    layout.places.status = Some(status);
    layout.places.overlay = Some(OverlayPlaces { verdict, lesson, calls, working, captions });
}
