//! Things that several scenes draw: felt, wood, tags and bushes.

use glam::{DVec2, dvec2};

use crate::draw::{Color, Pen, TextStyle, theme};
use crate::games::{WORLD, WORLD_SIDE};
use crate::geometry::{Rect, sides};
use crate::random::Random;

pub const STRIPE_WIDTH: f64 = 500.0 / 14.0;

/// Upright stripes, which line up from one rectangle to the next.
pub fn stripes(pen: &mut Pen, area: Rect, colors: [Color; 2]) {
    for stripe in (area.min.x / STRIPE_WIDTH) as usize..(area.max.x / STRIPE_WIDTH).ceil() as usize {
        let [left, right] =
            [stripe, stripe + 1].map(|edge| (edge as f64 * STRIPE_WIDTH).clamp(area.min.x, area.max.x));
        pen.fill(Rect::new(left, right, area.min.y, area.max.y), colors[stripe % 2]);
    }
}

/// A wooden rail round the outside of an anticlockwise outline.
pub fn rail(pen: &mut Pen, outline: &[DVec2], width: f64) {
    rail_of(pen, outline, width, [theme::WOOD_DARK, theme::WOOD, theme::WOOD_LIGHT]);
}

pub fn rail_of(pen: &mut Pen, outline: &[DVec2], width: f64, [dark, plain, light]: [Color; 3]) {
    for (middle, thickness, color) in [(0.5, 1.0, dark), (0.52, 0.74, plain), (0.36, 0.16, light.faded(0.7))]
    {
        border(pen, outline, middle * width, thickness * width, color);
    }
}

/// A line that follows an anticlockwise outline at a distance outside it.
pub fn border(pen: &mut Pen, outline: &[DVec2], distance: f64, width: f64, color: Color) {
    let outward: Vec<DVec2> =
        sides(outline).map(|(start, end)| (start - end).normalize_or_zero().perp()).collect();
    let corner = |index: usize| {
        let (before, after) = (outward[(index + outline.len() - 1) % outline.len()], outward[index]);
        outline[index] + (before + after) * distance / (1.0 + before.dot(after)).max(0.1)
    };
    for (start, end) in sides(&(0..outline.len()).map(corner).collect::<Vec<_>>()) {
        pen.line(start, end, width, color);
    }
}

/// A short text on a dark plate, kept inside the visible world.
pub fn tag(pen: &mut Pen, center: DVec2, text: &str, size: f64, color: Color) {
    let plate = tag_plate(pen.visible(), center, text, size);
    pen.rect(plate, 0.4 * size, theme::VEIL);
    pen.text(plate.center(), text, TextStyle::new(size, color).even_digits().centered());
}

/// Where a tag's plate lies, when it is kept inside some room.
fn tag_plate(room: Rect, center: DVec2, text: &str, size: f64) -> Rect {
    let plate = dvec2(TextStyle::new(size, theme::TEXT).even_digits().width(text) + size, 1.6 * size);
    Rect::around(Rect { min: room.min + plate / 2.0, max: room.max - plate / 2.0 }.nearest(center), plate)
}

/// Tags on a picture. One that would hide anything, or another tag, is left out.
pub struct Tags {
    size: f64,
    taken: Vec<Rect>,
}

impl Tags {
    pub fn new(size: f64) -> Self {
        Self { size, taken: Vec::new() }
    }

    pub fn keep_clear(&mut self, area: Rect) {
        self.taken.push(area);
    }

    pub fn keep_off(&mut self, center: DVec2, radius: f64) {
        self.keep_clear(Rect::around(center, DVec2::splat(2.0 * radius)));
    }

    /// At the first of the places that is free.
    pub fn draw(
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
            places.into_iter().map(|place| tag_plate(room, place, text, self.size)).find(is_free)
        {
            self.taken.push(plate);
            tag(pen, plate.center(), text, self.size, color);
        }
    }
}

/// An X with a dark edge, which shows on any ground.
pub fn cross(pen: &mut Pen, center: DVec2, width: f64, color: Color) {
    for (width, color) in [(2.0 * width, theme::VEIL), (width, color)] {
        for arm in [dvec2(5.0, 5.0), dvec2(5.0, -5.0)] {
            pen.line(center - arm, center + arm, width, color);
        }
    }
}

/// Keys, each with what it does.
pub fn key_rows(pen: &mut Pen, rows: impl Iterator<Item = Rect>, keys: &[(impl AsRef<str>, &str)]) {
    for (row, (key, effect)) in rows.zip(keys) {
        let (cap, words) = row.split_x((0.4 * row.width()).min(112.0), 9.0);
        pen.rect(cap, 5.0, theme::WELL);
        pen.label(cap.shrunk(2.0), key.as_ref(), TextStyle::new(12.5, theme::TEXT).centered());
        pen.label(words, effect, TextStyle::new(13.5, theme::MUTED));
    }
}

/// What to multiply the size of a mark or a label by, so that it does not grow in a zoom.
pub fn unzoomed(pen: &Pen) -> f64 {
    (pen.mapping().ortho().to_rect().size().max_element() / WORLD_SIDE).min(1.0)
}

/// Each of four players, counted from 0, has a colour and a marking.
pub fn golfers_ball(pen: &mut Pen, center: DVec2, radius: f64, player: usize) {
    let (across, up) = (dvec2(0.62 * radius, 0.0), dvec2(0.0, 0.62 * radius));
    pen.disc(center, radius, theme::GOLFERS[player]);
    match player {
        0 => pen.disc(center, 0.32 * radius, theme::INK),
        1 => pen.line(center - across, center + across, 0.36 * radius, theme::INK),
        2 => pen.ring(center, 0.64 * radius, 0.26 * radius, theme::INK),
        _ => {
            for arm in [across, up] {
                pen.line(center - arm, center + arm, 0.26 * radius, theme::INK);
            }
        }
    }
}

/// Clumps of leaves, scattered wherever they are clear of these areas.
pub fn bushes(pen: &mut Pen, seed: u32, keep_clear: &[Rect]) {
    let mut random = Random::new(seed);
    let mut planted: Vec<DVec2> = Vec::new();
    for _ in 0..60 {
        let (center, size) = (random.point_in(WORLD), random.between(11.0, 21.0));
        let is_near = |area: &Rect| area.nearest(center).distance(center) < 1.7 * size + 14.0;
        if keep_clear.iter().any(is_near) || planted.iter().any(|other| other.distance(center) < 70.0) {
            continue;
        }
        planted.push(center);
        clump(pen, center, size, random.between(0.0, 6.0), theme::LEAVES);
    }
}

/// A bush or a boulder, in three layers from dark to light.
pub fn clump(pen: &mut Pen, center: DVec2, size: f64, turn: f64, colors: [Color; 3]) {
    for (layer, color) in (0..).map(f64::from).zip(colors) {
        for lobe in (0..4).map(f64::from) {
            let offset = DVec2::from_angle(turn + 1.57 * lobe + layer) * size * (0.7 - 0.2 * layer);
            pen.disc(center + offset + dvec2(-1.0, 1.5) * layer, size * (0.8 - 0.22 * layer), color);
        }
    }
}

/// Fills all that is inside an odd number of outlines, in bands across a direction. `color` gets
/// how far along that direction a band lies. The edges are hard, so cover them with a line.
pub fn bands(pen: &mut Pen, outlines: &[Vec<DVec2>], along: DVec2, width: f64, color: impl Fn(f64) -> Color) {
    let turned = |point: DVec2| dvec2(point.dot(along), point.dot(along.perp()));
    let edges: Vec<_> =
        outlines.iter().flat_map(|outline| sides(outline)).map(|(a, b)| (turned(a), turned(b))).collect();
    // Between two cuts there is no corner, so the inside is a few trapezia.
    let mut cuts: Vec<f64> = edges.iter().map(|(start, _)| start.x).collect();
    let (first, last) =
        cuts.iter().fold((f64::MAX, f64::MIN), |(min, max), &cut| (min.min(cut), max.max(cut)));
    cuts.extend(
        ((first / width).ceil() as i32..=(last / width).floor() as i32).map(|band| f64::from(band) * width),
    );
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    for ends in cuts.windows(2) {
        let (near, far, middle) = (ends[0], ends[1], ends[0].midpoint(ends[1]));
        let mut crossings: Vec<[f64; 2]> = edges
            .iter()
            .filter(|(a, b)| (a.x < middle) != (b.x < middle))
            .map(|(a, b)| [near, far].map(|x| a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x)))
            .collect();
        crossings.sort_by(|a, b| (a[0] + a[1]).total_cmp(&(b[0] + b[1])));
        for pair in crossings.chunks_exact(2) {
            let corners = [
                dvec2(near, pair[0][0]),
                dvec2(far, pair[0][1]),
                dvec2(far, pair[1][1]),
                dvec2(near, pair[1][0]),
            ];
            pen.quad(
                corners.map(|corner| along.rotate(corner)),
                color(((middle / width).floor() + 0.5) * width),
            );
        }
    }
}

/// From 0 to 1 as `progress` goes from 0 to 1, starting fast and ending gently.
pub fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}
