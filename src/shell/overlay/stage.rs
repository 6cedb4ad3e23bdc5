//! Draws what the overlay puts on the game: the world's grid in amber, the viewport in blue, the
//! proof's marks, and the ghost of what a mistake has moved. The pen is the screen's, with y down.

use glam::{DVec2, dvec2};

use super::controls::zoom_label;
use crate::draw::theme;
use crate::geometry::{Rect, sides};
use crate::lessons::mistake::Mistake;
use crate::lessons::round_trip::{self, RoundTrip};
use crate::mapping::Mapping;
use crate::proof::{Mark, TOLERANCE};
use crate::renderer::{Color, Pen};
use crate::scenes::scenery::{tag, tag_plate};
use crate::scenes::{Scene, View};
use crate::shell::Shell;
use crate::shell::layout::Layout;
use crate::text::rounded;

/// In units of the screen.
const LEAST_GRID_STEP: f64 = 64.0;
const MARK_RADIUS: f64 = 6.0;
const TAG_SIZE: f64 = 13.0;
/// The share of the viewport, from its top left, where the example stands when there is no pointer.
const EXAMPLE: [f64; 2] = [0.73, 0.34];
const LEGEND: &str = "Each cross belongs on its ring";

/// The working on show, and the pixel that it starts from.
pub struct Example {
    pub trip: RoundTrip,
    mouse: Option<DVec2>,
}

impl Example {
    /// The pointer's, or with no pointer that of a pixel off centre.
    pub fn of(shell: &Shell, layout: &Layout) -> Option<Self> {
        let mistake = shell.overlay()?.mistake;
        if let Some(trip) = shell.pointers_trip() {
            return Some(Self { trip, mouse: shell.mouse_on_stage() });
        }
        let showing = layout.stage.viewport().intersection(layout.intended_stage.viewport());
        let place = layout.screen.rect_of(showing).at(EXAMPLE[0], EXAMPLE[1]);
        let mouse = layout.screen.to_mouse(place, layout.window);
        let mut trip = RoundTrip::from_mouse(layout.stage, layout.window, mouse, mistake)?;
        trip.legs[0].title = "A pixel, for example";
        Some(Self { trip, mouse: Some(mouse) })
    }
}

/// The game as it should be, faintly. The real picture goes over it.
pub fn draw_ghost(pen: &mut Pen, layout: &Layout, scene: &dyn Scene, view: View) {
    if layout.stage != layout.intended_stage {
        let view = View { pointer: None, ..view };
        scene.draw_copy(&mut pen.within(layout.intended_stage).clipped_to(view.world), view);
        pen.fill(place_of(layout, layout.intended_stage), theme::BACKGROUND.faded(0.68));
    }
}

pub fn draw(pen: &mut Pen, shell: &Shell, layout: &Layout, example: Option<&Example>) {
    let (Some(overlay), Some(scene)) = (shell.overlay(), shell.arcade.scene()) else { return };
    let (stage, intended) = (place_of(layout, layout.stage), place_of(layout, layout.intended_stage));
    let mut tags = Tags::default();
    for disc in scene.landmarks() {
        let square = Rect::around(disc.center, DVec2::splat(2.0 * disc.radius));
        tags.taken.push(layout.screen.rect_of(layout.stage.viewport_of(square)).shrunk(-4.0));
    }

    let grid_labels = draw_grid(&mut pen.clipped_to(stage), layout);
    pen.frame(stage.shrunk(-2.0), 2.0, theme::VIEWPORT);
    pen.disc(stage.at(0.0, 1.0), 6.0, theme::VIEWPORT);
    if stage != intended {
        for (start, end) in sides(&intended.shrunk(1.0).corners()) {
            dashes(pen, start, end, theme::TEXT);
        }
    }
    draw_marks(pen, shell, layout, &mut tags);
    if let Some(example) = example {
        draw_pointer(pen, layout, example, overlay.mistake, &mut tags);
    }

    if stage != intended {
        let [_, call] = round_trip::calls(layout.intended_stage);
        let places = inward(intended.at(0.5, 0.0), DVec2::Y);
        tags.draw(pen, intended, places, &format!("Should be {call}"), theme::TEXT);
    }
    let [u, v, w, h] = layout.stage.viewport().to_array();
    for (places, text) in [
        (inward(stage.at(0.0, 1.0), DVec2::NEG_Y), format!("(u, v) = ({u}, {v})")),
        (inward(stage.at(0.6, 1.0), DVec2::NEG_Y), format!("w = {w}")),
        (inward(stage.at(1.0, 0.3), DVec2::Y), format!("h = {h}")),
    ] {
        tags.draw(pen, stage, places, &text, theme::VIEWPORT);
    }
    if shell.verdict().is_some_and(|verdict| verdict.marks.is_ok() && !verdict.holds()) {
        tags.draw(pen, intended, inward(intended.at(0.5, 0.0), DVec2::Y), LEGEND, theme::BAD);
    }
    if overlay.lens.zoom != 1.0 {
        tags.draw(pen, stage, inward(stage.at(1.0, 0.0), DVec2::Y), &zoom_label(overlay), theme::ORTHO);
    }
    for (place, text) in grid_labels {
        tags.draw(pen, stage, [place], &text, theme::ORTHO);
    }
}

/// Places for a label, from the best on.
fn inward(edge: DVec2, way: DVec2) -> impl Iterator<Item = DVec2> {
    (0..24).map(move |step| edge + way * (42.0 + 8.0 * f64::from(step)))
}

fn place_of(layout: &Layout, mapping: Mapping) -> Rect {
    layout.screen.rect_of(mapping.viewport())
}

/// Returns each line's label, and the place on the edge where it belongs.
fn draw_grid(pen: &mut Pen, layout: &Layout) -> Vec<(DVec2, String)> {
    let (stage, seen) = (place_of(layout, layout.stage), layout.stage.ortho().to_rect());
    let [x_min, x_max, y_min, y_max] = layout.stage.ortho().to_array();
    let on_screen = |x: f64, y: f64| layout.stage.same_place_in(dvec2(x, y), &layout.screen);
    let upright = round_values(seen.min.x, seen.max.x, stage.width())
        .map(|x| (x, on_screen(x, y_min), on_screen(x, y_max)));
    let level = round_values(seen.min.y, seen.max.y, stage.height())
        .map(|y| (y, on_screen(x_min, y), on_screen(x_max, y)));
    let mut labels = Vec::new();
    for (value, start, end) in upright.chain(level) {
        // Dark under light, so that it shows on felt and on wood.
        pen.line(start, end, 2.5, theme::WELL.faded(0.2));
        pen.line(start, end, if value == 0.0 { 2.0 } else { 1.0 }, theme::ORTHO.faded(0.55));
        labels.push((start, rounded(value, 7)));
    }
    labels
}

/// The multiples, within a range, of the smallest 1, 2 or 5 times a power of ten that leaves them room.
fn round_values(min: f64, max: f64, length: f64) -> impl Iterator<Item = f64> {
    let least = (max - min) * LEAST_GRID_STEP / length.max(LEAST_GRID_STEP);
    let power = 10f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= least);
    let step = step.unwrap_or(10.0 * power);
    ((min / step).ceil() as i64..=(max / step).floor() as i64).map(move |count| count as f64 * step)
}

fn draw_marks(pen: &mut Pen, shell: &Shell, layout: &Layout, tags: &mut Tags) {
    let on_screen = |mouse: DVec2| layout.screen.under(mouse, layout.window).unwrap_or_default();
    let Some(Ok(marks)) = shell.verdict().map(|verdict| &verdict.marks) else {
        for point in shell.trial().points() {
            let place = layout.stage.same_place_in(point, &layout.screen);
            ring(pen, place, theme::TEXT);
            tags.keep_off(place, MARK_RADIUS);
        }
        return;
    };
    for mark @ &Mark { expected, found, clicked } in marks {
        let place = on_screen(found.unwrap_or(expected));
        tags.keep_off(place, MARK_RADIUS);
        if mark.holds() || mark.error().is_none() {
            ring(pen, place, if mark.holds() { theme::GOOD } else { theme::BAD });
            continue;
        }
        // A mark in the wrong place points to the right one. One that is misclicked points to the click.
        let is_in_place = found.is_some_and(|found| found.distance(expected) <= TOLERANCE);
        let other = on_screen(if is_in_place { clicked.unwrap_or(expected) } else { expected });
        let (right, wrong) = if is_in_place { (place, other) } else { (other, place) };
        dashes(pen, right, wrong, theme::BAD);
        ring(pen, right, theme::TEXT);
        cross(pen, wrong, theme::BAD);
    }
}

fn draw_pointer(pen: &mut Pen, layout: &Layout, example: &Example, mistake: Mistake, tags: &mut Tags) {
    let stage = place_of(layout, layout.stage);
    let landing = layout.stage.same_place_in(example.trip.point, &layout.screen);
    let within = &mut pen.clipped_to(stage);
    within.line(landing.with_y(stage.min.y), landing.with_y(stage.max.y), 1.2, theme::PROBE);
    within.line(landing.with_x(stage.min.x), landing.with_x(stage.max.x), 1.2, theme::PROBE);
    tags.keep_off(landing, 12.0);

    let mouse = example.mouse.and_then(|mouse| layout.screen.under(mouse, layout.window));
    if mistake.spoils_clicks()
        && let Some(mouse) = mouse
    {
        tags.keep_off(mouse, 12.0);
        dashes(pen, mouse, landing, theme::PROBE);
        ring(pen, mouse, theme::PROBE);
        cross(pen, landing, theme::PROBE);
        // Not above or below, where golf shows the power.
        let places = [[-1.0, 0.0], [1.0, 0.0], [-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];
        let (beside, text) = if stage.contains(landing) {
            (landing, "The click lands here")
        } else {
            (mouse, "The click lands out of view")
        };
        let places = places.map(|side| beside + DVec2::from(side) * dvec2(110.0, 30.0));
        tags.draw(pen, stage, places, text, theme::PROBE);
    }
}

fn ring(pen: &mut Pen, center: DVec2, color: Color) {
    pen.ring(center, MARK_RADIUS + 1.2, 4.4, theme::VEIL);
    pen.ring(center, MARK_RADIUS, 2.0, color);
}

fn cross(pen: &mut Pen, center: DVec2, color: Color) {
    for (width, color) in [(4.6, theme::VEIL), (2.2, color)] {
        for arm in [dvec2(5.0, 5.0), dvec2(5.0, -5.0)] {
            pen.line(center - arm, center + arm, width, color);
        }
    }
}

fn dashes(pen: &mut Pen, start: DVec2, end: DVec2, color: Color) {
    let count = (start.distance(end) / 12.0).clamp(1.0, 400.0).round();
    for dash in (0..count as u32).map(f64::from) {
        let [from, to] = [0.25, 0.75].map(|part| start.lerp(end, (dash + part) / count));
        pen.line(from, to, 3.6, theme::VEIL.faded(0.6));
        pen.line(from, to, 1.6, color);
    }
}

/// Labels on the game. One that would hide anything, or another label, is left out.
#[derive(Default)]
struct Tags {
    taken: Vec<Rect>,
}

impl Tags {
    fn keep_off(&mut self, center: DVec2, radius: f64) {
        self.taken.push(Rect::around(center, DVec2::splat(2.0 * radius)));
    }

    /// At the first of the places that is free.
    fn draw(
        &mut self,
        pen: &mut Pen,
        room: Rect,
        places: impl IntoIterator<Item = DVec2>,
        text: &str,
        color: Color,
    ) {
        let is_free = |plate: &Rect| {
            plate.size().cmple(room.size()).all() && !self.taken.iter().any(|other| other.overlaps(*plate))
        };
        if let Some(plate) =
            places.into_iter().map(|place| tag_plate(room, place, text, TAG_SIZE)).find(is_free)
        {
            self.taken.push(plate);
            tag(pen, plate.center(), text, TAG_SIZE, color);
        }
    }
}
