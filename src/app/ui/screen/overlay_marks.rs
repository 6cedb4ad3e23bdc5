//! Draws the overlay on the game: the world's grid in amber, the viewport in blue, the proof's marks, and a
//! faint copy of the correct image if a mistake has moved it. The pen uses screen units, with y down.

use glam::{DVec2, dvec2};

use crate::app::proof::{Mark, TOLERANCE};
use crate::app::ui::snapshot::Snapshot;
use crate::app::ui::stage::Stage;
use crate::framework::draw::{Color, Pen, theme};
use crate::framework::geometry::{Rect, sides};
use crate::framework::marks::{Tags, cross};
use crate::framework::mistake::Mistake;
use crate::framework::text::rounded;
use crate::framework::{Layer, Scene, View};
use crate::lessons::round_trip::{self, RoundTrip};

/// The minimum grid spacing, in screen units.
const MIN_GRID_STEP: f64 = 64.0;
const MARK_RADIUS: f64 = 6.0;
const TAG_SIZE: f64 = 13.0;
/// The example's position when there is no pointer, as fractions of the viewport from its top left.
const EXAMPLE: [f64; 2] = [0.73, 0.34];
const LEGEND: &str = "Each cross should be inside its ring";

/// The worked solution that is shown, and the pixel that it starts from.
pub struct Example {
    pub trip: RoundTrip,
    mouse: Option<DVec2>,
}

impl Example {
    /// Uses the pointer's position, or an off-centre pixel if there is no pointer.
    pub fn of(snapshot: &Snapshot) -> Option<Self> {
        let stage = &snapshot.stage;
        let mistake = snapshot.overlay?.mistake;
        if let Some(trip) = snapshot.pointer_round_trip() {
            return Some(Self { trip, mouse: snapshot.mouse_on_stage() });
        }
        let visible = stage.drawn.viewport().intersection(stage.intended.viewport());
        let place = stage.split.screen.rect_of(visible).at(EXAMPLE[0], EXAMPLE[1]);
        let mouse = stage.split.screen.to_mouse(place, stage.window);
        let mut trip = RoundTrip::from_mouse(stage.drawn, stage.window, mouse, mistake)?;
        trip.solution.steps[0].reason =
            if mistake.affects_picking() { "Example pixel" } else { "Example point" }.to_owned();
        Some(Self { trip, mouse: Some(mouse) })
    }
}

/// Draws the game faintly with the correct mapping. The actual image is drawn over it.
pub fn draw_ghost(pen: &mut Pen, stage: &Stage, scene: &dyn Scene, view: View) {
    if stage.drawn != stage.intended {
        let view = View { pointer: None, ..view };
        let mut in_world = pen.within(stage.intended);
        if let Some(ground) = scene.ground() {
            in_world.ground(&ground);
        }
        scene.draw(&mut in_world, view);
        scene.draw_layer(&mut in_world, view, Layer::Front);
        pen.fill(stage.place_of(stage.intended), theme::BACKGROUND.faded(0.68));
    }
}

pub fn draw(pen: &mut Pen, snapshot: &Snapshot, hud_rects: &[Rect]) {
    let Some(overlay) = snapshot.overlay else { return };
    let stage = &snapshot.stage;
    let (drawn, intended) = (stage.place_of(stage.drawn), stage.place_of(stage.intended));
    let mut tags = Tags::new(TAG_SIZE);
    snapshot.landmarks().iter().chain(hud_rects).for_each(|&place| tags.reserve_rect(place));

    let grid_labels = draw_grid(&mut pen.clipped_to(drawn), stage);
    pen.border(drawn.shrunk(-2.0), 2.0, theme::VIEWPORT);
    pen.disc(drawn.at(0.0, 1.0), 6.0, theme::VIEWPORT);
    if drawn != intended {
        for (start, end) in sides(&intended.shrunk(1.0).corners()) {
            dashes(pen, start, end, theme::TEXT);
        }
    }
    draw_marks(pen, snapshot, &mut tags);
    if let Some(example) = &Example::of(snapshot) {
        draw_pointer(pen, stage, example, overlay.mistake, &mut tags);
    }

    if drawn != intended {
        let [_, call] = round_trip::calls(stage.intended);
        let places = inward(intended.at(0.5, 0.0), DVec2::Y);
        tags.draw(pen, intended, places, &format!("Should be {call}"), theme::TEXT);
    }
    let [u, v, w, h] = stage.drawn.viewport().to_array();
    for (places, text) in [
        (inward(drawn.at(0.0, 1.0), DVec2::NEG_Y), format!("(u, v) = ({u}, {v})")),
        (inward(drawn.at(0.6, 1.0), DVec2::NEG_Y), format!("w = {w}")),
        (inward(drawn.at(1.0, 0.3), DVec2::Y), format!("h = {h}")),
    ] {
        tags.draw(pen, drawn, places, &text, theme::VIEWPORT);
    }
    if snapshot.verdict().is_some_and(|verdict| verdict.marks.is_ok() && !verdict.holds()) {
        tags.draw(pen, intended, inward(intended.at(0.5, 0.0), DVec2::Y), LEGEND, theme::BAD);
    }
    if overlay.zoom != 1.0 {
        let zoom = format!("×{}", rounded(overlay.zoom, if overlay.zoom < 10.0 { 2 } else { 0 }));
        tags.draw(pen, drawn, inward(drawn.at(1.0, 0.0), DVec2::Y), &zoom, theme::ORTHO);
    }
    for (place, text) in grid_labels {
        tags.draw(pen, drawn, [place], &text, theme::ORTHO);
    }
}

/// Candidate positions for a label, the best first.
fn inward(edge: DVec2, direction: DVec2) -> impl Iterator<Item = DVec2> {
    (0..24).map(move |step| edge + direction * (42.0 + 8.0 * f64::from(step)))
}

/// Draws the grid. Returns each line's label, with its position on the viewport's edge.
fn draw_grid(pen: &mut Pen, stage: &Stage) -> Vec<(DVec2, String)> {
    let (drawn, seen) = (stage.place_of(stage.drawn), stage.drawn.ortho().to_rect());
    let [x_min, x_max, y_min, y_max] = stage.drawn.ortho().to_array();
    let on_screen = |x: f64, y: f64| stage.on_screen(dvec2(x, y));
    let vertical = round_values(seen.min.x, seen.max.x, drawn.width())
        .map(|x| (x, on_screen(x, y_min), on_screen(x, y_max)));
    let horizontal = round_values(seen.min.y, seen.max.y, drawn.height())
        .map(|y| (y, on_screen(x_min, y), on_screen(x_max, y)));
    let mut labels = Vec::new();
    for (value, start, end) in vertical.chain(horizontal) {
        // A dark line under the light one keeps the grid visible on both felt and wood.
        pen.line(start, end, 2.5, theme::WELL.faded(0.2));
        pen.line(start, end, if value == 0.0 { 2.0 } else { 1.0 }, theme::ORTHO.faded(0.55));
        labels.push((start, rounded(value, 7)));
    }
    labels
}

/// The grid values in a range. The step is the smallest 1, 2 or 5 times a power of ten that keeps them apart.
fn round_values(min: f64, max: f64, length: f64) -> impl Iterator<Item = f64> {
    let min_step = (max - min) * MIN_GRID_STEP / length.max(MIN_GRID_STEP);
    let power = 10f64.powf(min_step.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= min_step);
    let step = step.unwrap_or(10.0 * power);
    ((min / step).ceil() as i64..=(max / step).floor() as i64).map(move |count| count as f64 * step)
}

fn draw_marks(pen: &mut Pen, snapshot: &Snapshot, tags: &mut Tags) {
    let stage = &snapshot.stage;
    let on_screen = |mouse: DVec2| stage.split.screen.under(mouse, stage.window).unwrap_or_default();
    let Some(Ok(marks)) = snapshot.verdict().map(|verdict| &verdict.marks) else {
        for point in snapshot.stage.probe_set().points() {
            let place = stage.on_screen(point);
            ring(pen, place, theme::TEXT);
            tags.reserve_disc(place, MARK_RADIUS);
        }
        return;
    };
    for mark @ &Mark { expected, found, clicked } in marks {
        let place = on_screen(found.unwrap_or(expected));
        tags.reserve_disc(place, MARK_RADIUS);
        if mark.holds() || mark.error().is_none() {
            ring(pen, place, if mark.holds() { theme::GOOD } else { theme::BAD });
            continue;
        }
        // Join a misplaced mark to its correct position. If only picking is wrong, join it to the click.
        let is_in_place = found.is_some_and(|found| found.distance(expected) <= TOLERANCE);
        let other = on_screen(if is_in_place { clicked.unwrap_or(expected) } else { expected });
        let (right, wrong) = if is_in_place { (place, other) } else { (other, place) };
        dashes(pen, right, wrong, theme::BAD);
        ring(pen, right, theme::TEXT);
        cross(pen, wrong, 2.2, theme::BAD);
    }
}

fn draw_pointer(pen: &mut Pen, stage: &Stage, example: &Example, mistake: Mistake, tags: &mut Tags) {
    let drawn = stage.place_of(stage.drawn);
    let landing = stage.on_screen(example.trip.point);
    let within = &mut pen.clipped_to(drawn);
    within.line(landing.with_y(drawn.min.y), landing.with_y(drawn.max.y), 1.2, theme::PROBE);
    within.line(landing.with_x(drawn.min.x), landing.with_x(drawn.max.x), 1.2, theme::PROBE);
    tags.reserve_disc(landing, 12.0);

    let mouse = example.mouse.and_then(|mouse| stage.split.screen.under(mouse, stage.window));
    if mistake.affects_picking()
        && let Some(mouse) = mouse
    {
        tags.reserve_disc(mouse, 12.0);
        dashes(pen, mouse, landing, theme::PROBE);
        ring(pen, mouse, theme::PROBE);
        cross(pen, landing, 2.2, theme::PROBE);
        // The label avoids the space above and below, where golf shows the shot's power.
        let places = [[-1.0, 0.0], [1.0, 0.0], [-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];
        let (beside, text) = if drawn.contains(landing) {
            (landing, "The click lands here")
        } else {
            (mouse, "The click lands out of view")
        };
        let places = places.map(|side| beside + DVec2::from(side) * dvec2(110.0, 30.0));
        tags.draw(pen, drawn, places, text, theme::PROBE);
    }
}

fn ring(pen: &mut Pen, center: DVec2, color: Color) {
    pen.ring(center, MARK_RADIUS + 1.2, 4.4, theme::SCRIM);
    pen.ring(center, MARK_RADIUS, 2.0, color);
}

fn dashes(pen: &mut Pen, start: DVec2, end: DVec2, color: Color) {
    let count = (start.distance(end) / 12.0).clamp(1.0, 400.0).round();
    for dash in (0..count as u32).map(f64::from) {
        let [from, to] = [0.25, 0.75].map(|part| start.lerp(end, (dash + part) / count));
        pen.line(from, to, 3.6, theme::SCRIM.faded(0.6));
        pen.line(from, to, 1.6, color);
    }
}
