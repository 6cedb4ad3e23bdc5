//! The menu: a row of game cards, and a row of lesson cards.

use glam::{DVec2, dvec2};

use super::card::{self, GAP, MAX_TEXT_HEIGHT, TEXT_HEIGHT};
use crate::app::scenes::SCENES;
use crate::app::ui::controls::options_button;
use crate::app::ui::layout::{Layout, Stack};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{TextStyle, theme};
use crate::framework::geometry::{ClampedFraction, Rect};
use crate::framework::{SceneDescriptor, SceneKind};

/// The height of a row's name.
const ROW_NAME: f64 = 28.0;
const LEARN_HEIGHT: ClampedFraction = ClampedFraction { fraction: 0.24, min: 120.0, max: f64::MAX };
const MARGIN: ClampedFraction = ClampedFraction { fraction: 0.025, min: 0.0, max: 22.0 };
const TITLE: ClampedFraction = ClampedFraction { fraction: 0.1, min: 52.0, max: 84.0 };
const OPTIONS_BUTTON: DVec2 = dvec2(108.0, 34.0);
const MIN_WIDTH: f64 = 560.0;
/// Below this width, the lesson cards are stacked vertically if there is enough height.
const WIDTH_FOR_A_ROW: f64 = 700.0;
const MAX_STACK_HEIGHT: f64 = 380.0;

pub fn place(layout: &mut Layout, snapshot: &Snapshot) {
    let (lessons, games): (Vec<&SceneDescriptor>, Vec<_>) =
        SCENES.iter().partition(|descriptor| descriptor.kind == SceneKind::Page);
    let screen = layout.screen.ortho().to_rect();
    let page = screen.shrunk(MARGIN.of(screen.size().min_element()));
    let heading = TITLE.of(page.height());
    let height = page.height() - heading - 2.0 * (ROW_NAME + GAP);

    // Choose the number of columns that makes the game cards largest.
    let rows = |columns: usize| games.len().div_ceil(columns) as f64;
    let side = |columns: usize| {
        let widest = (page.width() + GAP) / columns as f64 - GAP;
        widest.min((height - LEARN_HEIGHT.of(height) + GAP) / rows(columns) - GAP - TEXT_HEIGHT).max(0.0)
    };
    let columns = (2..=games.len()).max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(1);
    let width =
        page.width().min(1.25 * (side(columns) + GAP) * columns as f64).max(page.width().min(MIN_WIDTH));
    let play_height = (side(columns) + TEXT_HEIGHT + GAP) * rows(columns) - GAP;
    let is_stacked = width < WIDTH_FOR_A_ROW && height - play_height > 2.0 * LEARN_HEIGHT.min;
    let learn_height = (height - play_height)
        .min(if is_stacked { MAX_STACK_HEIGHT } else { 0.21 * width }.max(MAX_TEXT_HEIGHT));
    let used = page.height() - (height - play_height - learn_height);
    let mut stack = Stack(Rect::around(page.center(), dvec2(width, used)));

    let (title, corner) = stack.take_top(heading, GAP).split_x(width - OPTIONS_BUTTON.x - 10.0, 10.0);
    place_title(layout, snapshot, title);
    let mut on_cards = Vec::new();
    layout.caption(stack.take_top(ROW_NAME - 4.0, 4.0), "Play", "");
    // The cards of a short last row are wider.
    let counts: Vec<usize> = games.chunks(columns).map(<[_]>::len).collect();
    let cells = stack
        .take_top(play_height, GAP)
        .rows(counts.len(), GAP)
        .zip(counts)
        .flat_map(|(row, count)| row.columns(count, GAP));
    for (rect, descriptor) in cells.zip(games) {
        on_cards.extend(card::place(layout, snapshot, rect, descriptor));
    }

    layout.caption(stack.take_top(ROW_NAME - 4.0, 4.0), "Learn", "");
    let count = lessons.len() + 1;
    let cells: Vec<Rect> =
        if is_stacked { stack.0.rows(count, GAP).collect() } else { stack.0.columns(count, GAP).collect() };
    for (&rect, descriptor) in cells.iter().zip(lessons) {
        on_cards.extend(card::place(layout, snapshot, rect, descriptor));
    }
    card::place_lesson(layout, snapshot, cells[count - 1]);
    layout.keyed.push(options_button());
    for (rect, button) in on_cards {
        layout.place(rect, button);
    }
    layout.place(Rect::around(corner.center(), OPTIONS_BUTTON), options_button());
}

fn place_title(layout: &mut Layout, snapshot: &Snapshot, area: Rect) {
    let (name, line) = area.split_y(0.64 * area.height(), 0.0);
    let style = |color| TextStyle::new(0.92 * name.height(), color).bold();
    layout.label(name, "Ortho", style(theme::ACCENT));
    layout.label(name.indented(style(theme::TEXT).width("Ortho ")), "Arcade", style(theme::TEXT));
    match snapshot.messages.notice_or_warning() {
        Some(notice) => {
            let place = Rect { max: line.max + dvec2(0.0, GAP), ..line };
            layout.paragraph(place, notice.text, TextStyle::new(14.0, notice.tone.color()));
        }
        None => {
            let text = "Games that show how OpenGL maps the world to the window.";
            layout.label(line, text, TextStyle::new(14.0, theme::MUTED));
        }
    }
}
