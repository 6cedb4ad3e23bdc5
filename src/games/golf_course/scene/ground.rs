//! Draws the static background of a hole: its land, and every fixed object on it.

use std::sync::Arc;

use glam::{DVec2, dvec2};

use crate::framework::draw::{Body, Color, Form, Ground, Pattern, Pen, TextStyle, theme};
use crate::framework::geometry::{Disc, Rect, anticlockwise, is_inside};
use crate::games::golf::rules::Slope;
use crate::games::golf::scene::draw_land;
use crate::games::golf::scene::edges::{Edges, smoothed};
use crate::games::golf::scene::land::{Land, LandSample};
use crate::games::golf::scene::picture::chevron;
use crate::games::golf_course::rules::CourseName;
use crate::games::golf_course::rules::designed::{Hole, MOUTH_RADIUS, Strip, Tunnel};
use crate::games::golf_course::rules::fairway::Fairway;

const ARROW_SPACING: f64 = 38.0;
/// How far an arrow extends from its centre.
const ARROW_RADIUS: f64 = 11.0;

/// How far a river is extended after it leaves the hole.
const RIVER_EXTENSION: f64 = 5000.0;

pub fn random(fairway: &Arc<Fairway>) -> Ground {
    let fairway = Arc::clone(fairway);
    Ground::new(format!("{fairway:?}"), move |pen| {
        draw_land(
            pen,
            &Land::plain(std::slice::from_ref(&fairway.outline), &fairway.blocks, fairway.hole.center),
        );
        draw_tee(pen, fairway.tee.center);
        fairway.bumpers.iter().for_each(|&bumper| draw_bumper(pen, bumper));
    })
}

pub fn designed(hole: &'static Hole, course: CourseName) -> Ground {
    let ground = Ground::new(&hole.name, move |pen| {
        let land = land_of(hole, course == CourseName::Canyon);
        draw_land(pen, &land);
        hole.slopes.iter().for_each(|slope| draw_arrows(pen, &land, slope));
        draw_tee(pen, hole.tee.center);
        for bridge in &hole.bridges {
            pen.lit(Body::from_corners(bridge.0, 5.0, theme::PLANKS), Form::Deck);
        }
        hole.bumpers.iter().for_each(|&bumper| draw_bumper(pen, bumper));
        hole.tunnels.iter().enumerate().for_each(|(index, tunnel)| draw_tunnel(pen, tunnel, index));
    });
    ground.with_water(|point| hole.is_water(point) && hole.is_green(point))
}

pub fn land_of<'a>(hole: &'a Hole, is_desert: bool) -> Land<'a> {
    let line = |strip: &Strip| (smoothed(&strip.along, false), strip.width);
    let river = |strip: &Strip| (extend_river(hole, strip, line(strip).0), strip.width);
    let with_edges = |slope: &'a Slope| (slope, Edges::from_outlines(&[anticlockwise(slope.area.clone())]));
    Land {
        water: Edges::from_polylines(hole.water.iter().map(river)),
        sand: Edges::from_polylines(hole.sand.iter().map(line)),
        slopes: hole.slopes.iter().map(with_edges).collect(),
        is_desert,
        ..Land::plain(&hole.outlines, &hole.walls, hole.cup.center)
    }
}

/// Extends each end of a river that is off the green, unless the extension would cross the green.
fn extend_river(hole: &Hole, strip: &Strip, mut line: Vec<DVec2>) -> Vec<DVec2> {
    for _each_end in 0..2 {
        if let [.., before, end] = line[..] {
            let direction = (end - before).normalize_or_zero();
            let banks = [-0.5, 0.0, 0.5].map(|side| end + direction.perp() * side * strip.width);
            let is_clear = |step: u32| {
                banks.iter().all(|bank| !hole.is_green(bank + direction * 25.0 * f64::from(step)))
            };
            if (0..40).all(is_clear) {
                line.push(end + direction * RIVER_EXTENSION);
            }
        }
        line.reverse();
    }
    line
}

fn draw_tee(pen: &mut Pen, center: DVec2) {
    let mat = Rect::around(center, DVec2::splat(32.0));
    pen.rounded_rect(mat, 6.0, Color::BLACK.faded(0.2));
    pen.rounded_border(mat, 6.0, 1.2, theme::CREAM.faded(0.4));
}

fn draw_bumper(pen: &mut Pen, Disc { center, radius }: Disc) {
    let pattern = Pattern::Ring { radius: 0.52 * radius, width: 0.2 * radius };
    pen.lit(
        Body::round(center, radius, 0.7 * radius, [theme::FLAG, theme::CREAM]),
        Form::Dome { pattern, gloss: 0.7 },
    );
}

/// Draws single chevrons on a gentle slope and double ones on a steep slope, only where they fit on grass.
fn draw_arrows(pen: &mut Pen, land: &Land, Slope { area, down, steep }: &Slope) {
    let (middle, edges) =
        (area.iter().sum::<DVec2>() / area.len() as f64, Edges::from_outlines(std::slice::from_ref(area)));
    let visible = pen.visible().shrunk(-ARROW_SPACING);
    let grid = (-12..=12).flat_map(|row| (-12..=12).map(move |column| dvec2(column.into(), row.into())));
    let fits = |&position: &DVec2| {
        let is_clear =
            |sample: LandSample| (-sample.to_green).min(sample.to_water).min(sample.to_sand) > ARROW_RADIUS;
        visible.contains(position)
            && is_inside(area, position)
            && edges.distance(position) > ARROW_RADIUS
            && is_clear(land.at(position))
    };
    for center in grid.map(|step| middle + ARROW_SPACING * down.rotate(step)).filter(fits) {
        for (width, color) in [(4.6, theme::TREES[2][0]), (2.4, theme::CREAM)] {
            for offset in if *steep { &[-1.0, 7.0][..] } else { &[3.0] } {
                chevron(pen, center + down * offset, *down * 7.0, width, color);
            }
        }
    }
}

/// The two ends share a colour and a letter. An arrow shows which way the ball comes out.
fn draw_tunnel(pen: &mut Pen, Tunnel { ends, facing }: &Tunnel, index: usize) {
    const RIM: f64 = 5.0;
    let (color, letter) = (theme::TUNNELS[index % 2], ["A", "B"][index % 2]);
    for (&end, &direction) in ends.iter().zip(facing) {
        for (width, color) in [(5.0, theme::INK), (2.8, color)] {
            chevron(pen, end + direction * (MOUTH_RADIUS + 13.0), direction * 6.0, width, color);
        }
        let body = Body::round(end, MOUTH_RADIUS + 1.0, 4.0, [theme::WELL, color]);
        pen.lit(body, Form::Hollow { rim: RIM, depth: 14.0, stones: 12 });
        pen.text(end, letter, TextStyle::new(15.0, color).bold().centered());
    }
}
