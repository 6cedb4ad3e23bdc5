//! The sheet for choosing a hole. Each hole has a thumbnail in its own viewport, and its stars.

use glam::{DVec2, dvec2};

use super::progress::draw_stars;
use super::sheet::{CLOSE_WIDTH, place_close, place_empty, place_tabs};
use crate::app::ui::layout::{Layout, Stack};
use crate::app::ui::snapshot::Snapshot;
use crate::framework::draw::{TextStyle, theme};
use crate::framework::geometry::Rect;
use crate::framework::{GalleryItem, Look, Part, SheetPage, parts};
use crate::mapping::{Fit, Ortho};

const MAX_SIZE: DVec2 = dvec2(1060.0, 880.0);
const COLUMNS: usize = 3;
const GAP: f64 = 8.0;
/// The space for a card's name, stars and score.
const TEXT_AREA: DVec2 = dvec2(104.0, 66.0);

pub fn place(layout: &mut Layout, snapshot: &Snapshot, index: usize) {
    let mut galleries = parts!(&layout.panel.parts, Part::Galleries(make) => make)
        .next()
        .map(|make| make(&snapshot.session.book.records))
        .unwrap_or_default();
    let mut body = place_empty(layout, MAX_SIZE);
    let top = body.take_top(34.0, GAP);
    let (tabs, corner) = top.split_right(CLOSE_WIDTH, 16.0);
    let pages = galleries
        .iter()
        .enumerate()
        .map(|(index, gallery)| (gallery.title.clone(), SheetPage::Gallery(index)));
    place_tabs(layout, tabs, pages.collect(), SheetPage::Gallery(index));

    if index < galleries.len() {
        let gallery = galleries.swap_remove(index);
        let footer = body.take_bottom(38.0, GAP);
        let rows = body.0.rows(gallery.items.len().div_ceil(COLUMNS), GAP);
        for (cell, exhibit) in rows.flat_map(|row| row.columns(COLUMNS, GAP)).zip(gallery.items) {
            place_exhibit(layout, snapshot, cell, exhibit);
        }
        let (note, main) = footer.split_right(200.0, GAP);
        layout.label(note, gallery.note, TextStyle::new(18.0, theme::ACCENT).bold());
        layout.place(main, gallery.main.look_if(Look::Main, true));
    }
    place_close(layout, corner, 'c'.into());
}

/// The text goes beside the picture or under it, whichever leaves the picture larger.
fn place_exhibit(
    layout: &mut Layout,
    snapshot: &Snapshot,
    cell: Rect,
    GalleryItem { card, world, draw, stars, note }: GalleryItem,
) {
    let inside = cell.shrunk(5.0);
    let beside = inside.split_x(inside.height().min(inside.width() - TEXT_AREA.x - GAP), GAP);
    let under = inside.split_y(inside.height() - TEXT_AREA.y, 2.0);
    let (picture, text_area) =
        if beside.0.size().min_element() > under.0.size().min_element() { beside } else { under };
    let has_focus = snapshot.focus.focused == Some(card.id);
    let is_highlighted = has_focus || layout.mouse.is_some_and(|mouse| cell.contains(mouse));
    let name = card.label.clone();
    layout.place(cell, card);
    layout.draw(move |pen, _| {
        pen.card(cell, 8.0, if is_highlighted { theme::EDGE } else { theme::BUTTON });
        if has_focus {
            pen.rounded_border(cell, 8.0, 2.0, theme::ACCENT);
        }
        draw(&mut pen.within(Fit::Expand.mapping(Ortho::showing(world), pen.viewport_of(picture))));
        let mut lines = Stack(Rect::around(
            text_area.center(),
            text_area.size().min(dvec2(text_area.width(), 1.25 * TEXT_AREA.y)),
        ));
        let height = lines.0.height();
        pen.label(lines.take_top(0.34 * height, 0.0), &name, TextStyle::new(16.0, theme::TEXT).bold());
        let row = lines.take_top(0.36 * height, 0.0);
        draw_stars(pen, row.left(3.0 * row.height()), stars);
        pen.label(lines.0, &note, TextStyle::new(13.5, theme::MUTED));
    });
}
