use glam::DVec2;

use crate::draw::{Pen, TextStyle, page_mapping, theme};
use crate::games::golf::course::{Course, HOLE_COUNT, par};
use crate::geometry::Rect;

const ROW_HEIGHT: f64 = 24.0;
const PADDING: f64 = 6.0;

/// `0`, `+2` or `−1`.
pub fn against_par((strokes, par): (u32, u32)) -> String {
    match strokes.abs_diff(par) {
        0 => "0".to_owned(),
        difference => format!("{}{difference}", if strokes < par { '−' } else { '+' }),
    }
}

fn height(course: &Course) -> f64 {
    (course.players + 2) as f64 * ROW_HEIGHT + 2.0 * PADDING
}

/// Large, across the world, hanging from the height `top`.
pub fn draw_in_world(course: &Course, pen: &mut Pen, top: f64) {
    const ZOOM: f64 = 1.4;
    let page = DVec2::new(460.0 / ZOOM, height(course));
    let viewport = pen.viewport_of(Rect::new(20.0, 480.0, top - page.y * ZOOM, top));
    draw(course, &mut pen.within(page_mapping(page, viewport)), Rect::between(DVec2::ZERO, page));
}

/// At the top of some room with y down, if its rows can be high enough to read.
/// Returns the room that it leaves.
pub fn draw(course: &Course, pen: &mut Pen, room: Rect) -> Rect {
    if room.height() < 0.6 * height(course) {
        return room;
    }
    let (card, rest) = room.split_y(height(course), 8.0);
    pen.rect(card, 8.0, theme::WELL);
    let (muted, plain) =
        (TextStyle::new(12.0, theme::MUTED).centered(), TextStyle::new(13.0, theme::TEXT).centered());
    for (index, row) in card.shrunk(PADDING).rows(course.players + 2, 0.0).enumerate() {
        let (name, figures) = row.split_x(34.0, 0.0);
        let (holes, total) = figures.split_x(figures.width() - 34.0, 0.0);
        let holes = holes.columns(HOLE_COUNT, 0.0).enumerate();
        let Some(player) = index.checked_sub(2) else {
            let figure = |hole| if index == 0 { hole as u32 + 1 } else { par(hole) };
            let sum = if index == 0 {
                "Total".to_owned()
            } else {
                (0..HOLE_COUNT).map(par).sum::<u32>().to_string()
            };
            pen.label(name, ["Hole", "Par"][index], muted);
            holes.for_each(|(hole, cell)| pen.label(cell, &figure(hole).to_string(), muted));
            pen.label(total, &sum, muted);
            continue;
        };
        let is_playing = player == course.player() && !course.is_finished();
        pen.label(
            name,
            &format!("P{}", player + 1),
            if is_playing { TextStyle::new(13.0, theme::ACCENT).bold().centered() } else { plain },
        );
        for (hole, cell) in holes {
            // As golfers mark a card: a circle under par, and a square over it.
            let mark = Rect::around(cell.center(), DVec2::splat(cell.size().min_element() - 3.0));
            match course.score(player, hole) {
                Some(strokes) => {
                    if strokes != par(hole) {
                        let (corner, color) =
                            if strokes < par(hole) { (ROW_HEIGHT, theme::GOOD) } else { (2.0, theme::BAD) };
                        pen.outline(mark, corner, 1.2, color);
                    }
                    pen.label(mark.shrunk(1.5), &strokes.to_string(), plain);
                }
                None if is_playing && hole == course.hole() => pen.disc(cell.center(), 3.0, theme::ACCENT),
                None => pen.disc(cell.center(), 1.2, theme::DISABLED),
            }
        }
        pen.label(total, &course.total(player).0.to_string(), plain.bold());
    }
    rest
}
