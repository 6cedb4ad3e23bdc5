//! The panel beside or under a game.

use super::{Layout, ListPlace, Places};
use crate::arcade::OpenGame;
use crate::geometry::Rect;
use crate::scenes::{MoveList, Tone, Widget};
use crate::shell::Shell;
use crate::shell::commands::Command;
use crate::shell::controls::Controls;
use crate::shell::split::Split;

const GAP: f64 = 6.0;
const TITLE: f64 = 30.0;
const STATUS: f64 = 56.0;
const FIGURES: f64 = 42.0;
const HELP: f64 = 52.0;
const LIST_ROW: f64 = 25.0;

pub fn place(layout: &mut Layout, shell: &Shell, game: &OpenGame, split: &Split) {
    let mut panel = game.scene.panel(shell.view(0.0));
    let controls = Controls::gather(shell, game, &mut panel);
    layout.keyed = controls.with_keys();
    if shell.pace.is_paused {
        panel.status = Tone::Plain.says("Paused.");
    }
    if let Some(overlay) = shell.overlay() {
        layout.panel = panel;
        super::overlay::place(layout, shell, overlay, split);
        return;
    }

    let (words, beside_words) = if split.is_tall {
        split.panel.split_x((split.panel.width() - 16.0) / 2.0, 16.0)
    } else {
        (split.panel, Rect::default())
    };
    let (title, rest) = words.split_y(TITLE, GAP);
    let (status, rest) = rest.split_y(STATUS, GAP);
    let (figures, rest) =
        if panel.figures.is_empty() { (Rect::default(), rest) } else { rest.split_y(FIGURES, GAP) };
    let (help, rest) = rest.split_y(HELP, GAP);
    let spare = place_rows(layout, controls.rows, if split.is_tall { beside_words } else { rest });

    let (title, seed_place) = title.split_x(title.width() * 0.56, GAP);
    if let Some(seed) = controls.seed {
        layout.place(seed_place.shrunk(2.0), seed);
    }
    let detail = if split.is_tall && rest.height() >= spare.height() { rest } else { spare };
    layout.places = Places { title, status, figures, help: Some(help), detail, list: None, overlay: None };

    // The help gives way to the offer of an earlier game, and in a small window to the detail.
    // A warning, which stands in its place, does not.
    if shell.messages.warning().is_none() {
        if !game.is_touched()
            && let Some(offer) = controls.offer
        {
            layout.place(Rect::around(help.center(), help.size().with_y(32.0)), offer);
            layout.places.help = None;
        } else if detail.height() < HELP && game.is_taken_up() && panel.wants_room {
            (layout.places.detail, layout.places.help) = (help, None);
            layout.places.detail.max.y += if split.is_tall { 0.0 } else { spare.height() };
        }
    }
    if layout.places.detail.height() >= LIST_ROW + 8.0
        && let Some(list) = controls.moves
    {
        place_moves(layout, list, layout.places.detail);
    }
    layout.panel = panel;
}

/// The rows stand at the bottom, and are as high as they can be up to a point.
/// Returns the room that is left above them.
fn place_rows(layout: &mut Layout, rows: Vec<Vec<Widget<Command>>>, room: Rect) -> Rect {
    let count = rows.len();
    let height = room.height().min(count as f64 * 41.0 - GAP);
    let (spare, filled) = if height + GAP > room.height() {
        (Rect::default(), room)
    } else {
        room.split_y(room.height() - height - GAP, GAP)
    };
    let gap = (height / count as f64 - 25.0).clamp(3.0, GAP);
    for (row, widgets) in filled.rows(count, gap).zip(rows) {
        for (rect, widget) in row.columns(widgets.len(), GAP).zip(widgets) {
            layout.place(rect, widget);
        }
    }
    spare
}

/// Two columns of moves between two arrows, scrolled to keep the present one in sight.
fn place_moves(layout: &mut Layout, list: MoveList<Command>, room: Rect) {
    let (back, rest) = room.split_x(30.0, GAP);
    let (middle, forward) = rest.split_x(rest.width() - 30.0 - GAP, GAP);
    layout.places.list = Some(ListPlace { rect: middle, back: list.back.id, forward: list.forward.id });
    layout.place(back, list.back);
    layout.place(forward, list.forward);

    let inside = middle.shrunk(4.0);
    let rows = (inside.height() / LIST_ROW) as usize;
    let last_row = (list.played.div_ceil(2) + (rows - 1) / 2).min(list.moves.len().div_ceil(2));
    let cells =
        inside.split_y(rows as f64 * LIST_ROW, 0.0).0.rows(rows, 1.0).flat_map(|row| row.columns(2, 2.0));
    for (rect, widget) in cells.zip(list.moves.into_iter().skip(2 * last_row.saturating_sub(rows))) {
        layout.place(rect, widget);
    }
}
