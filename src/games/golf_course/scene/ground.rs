//! The ground of a hole: its land, and all that stands still on that.

use std::sync::Arc;

use glam::{DVec2, dvec2};

use crate::framework::draw::{Body, Color, Form, Ground, Pattern, Pen, TextStyle, theme};
use crate::framework::geometry::{Disc, Rect, anticlockwise, is_inside};
use crate::games::golf::rules::Slope;
use crate::games::golf::scene::draw_land;
use crate::games::golf::scene::edges::{Edges, smoothed};
use crate::games::golf::scene::land::{Land, Spot};
use crate::games::golf::scene::picture::chevron;
use crate::games::golf_course::rules::CourseName;
use crate::games::golf_course::rules::designed::{Hole, MOUTH_RADIUS, Strip, Tunnel};
use crate::games::golf_course::rules::fairway::Fairway;

const ARROW_SPACING: f64 = 38.0;
/// How far an arrow reaches from its middle.
const ARROW_REACH: f64 = 11.0;

/// How far a river runs on, once it has left the hole.
const FLOWING_ON: f64 = 5000.0;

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
            pen.lit(Body::oblong(bridge.0, 5.0, theme::PLANKS), Form::Deck);
        }
        hole.bumpers.iter().for_each(|&bumper| draw_bumper(pen, bumper));
        hole.tunnels.iter().enumerate().for_each(|(index, tunnel)| draw_tunnel(pen, tunnel, index));
    });
    ground.with_water(|point| hole.is_water(point) && hole.is_green(point))
}

pub fn land_of<'a>(hole: &'a Hole, is_desert: bool) -> Land<'a> {
    let line = |strip: &Strip| (smoothed(&strip.along, false), strip.width);
    let river = |strip: &Strip| (flowing_on(hole, strip, line(strip).0), strip.width);
    let with_edges = |slope: &'a Slope| (slope, Edges::round(&[anticlockwise(slope.area.clone())]));
    Land {
        water: Edges::along(hole.water.iter().map(river)),
        shallows: Edges::along(hole.shallows.iter().map(line)),
        sand: Edges::along(hole.sand.iter().map(line)),
        slopes: hole.slopes.iter().map(with_edges).collect(),
        is_desert,
        ..Land::plain(&hole.outlines, &hole.walls, hole.cup.center)
    }
}

/// An end of a strip that has left the green goes on, if that leads away from all of the green.
fn flowing_on(hole: &Hole, strip: &Strip, mut line: Vec<DVec2>) -> Vec<DVec2> {
    for _each_end in 0..2 {
        if let [.., before, end] = line[..] {
            let way = (end - before).normalize_or_zero();
            let banks = [-0.5, 0.0, 0.5].map(|side| end + way.perp() * side * strip.width);
            let is_clear =
                |step: u32| banks.iter().all(|bank| !hole.is_green(bank + way * 25.0 * f64::from(step)));
            if (0..40).all(is_clear) {
                line.push(end + way * FLOWING_ON);
            }
        }
        line.reverse();
    }
    line
}

fn draw_tee(pen: &mut Pen, center: DVec2) {
    let mat = Rect::around(center, DVec2::splat(32.0));
    pen.rect(mat, 6.0, Color::BLACK.faded(0.2));
    pen.outline(mat, 6.0, 1.2, theme::CREAM.faded(0.4));
}

fn draw_bumper(pen: &mut Pen, Disc { center, radius }: Disc) {
    let pattern = Pattern::Ring { radius: 0.52 * radius, width: 0.2 * radius };
    pen.lit(
        Body::round(center, radius, 0.7 * radius, [theme::FLAG, theme::CREAM]),
        Form::Dome { pattern, gloss: 0.7 },
    );
}

/// One chevron for a gentle slope, and two for a steep one. Each is whole, and on grass.
fn draw_arrows(pen: &mut Pen, land: &Land, Slope { area, down, steep }: &Slope) {
    let (middle, edges) =
        (area.iter().sum::<DVec2>() / area.len() as f64, Edges::round(std::slice::from_ref(area)));
    let seen = pen.visible().shrunk(-ARROW_SPACING);
    let grid = (-12..=12).flat_map(|row| (-12..=12).map(move |column| dvec2(column.into(), row.into())));
    let has_room = |&place: &DVec2| {
        let is_clear = |spot: Spot| (-spot.to_green).min(spot.to_water).min(spot.to_sand) > ARROW_REACH;
        seen.contains(place)
            && is_inside(area, place)
            && edges.distance(place) > ARROW_REACH
            && is_clear(land.at(place))
    };
    for center in grid.map(|step| middle + ARROW_SPACING * down.rotate(step)).filter(has_room) {
        for (width, color) in [(4.6, theme::TREES[2][0]), (2.4, theme::CREAM)] {
            for ahead in if *steep { &[-1.0, 7.0][..] } else { &[3.0] } {
                chevron(pen, center + down * ahead, *down * 7.0, width, color);
            }
        }
    }
}

/// The two ends share a colour and a letter. An arrow shows which way the ball comes out.
fn draw_tunnel(pen: &mut Pen, Tunnel { ends, facing }: &Tunnel, index: usize) {
    const RIM: f64 = 5.0;
    let (color, letter) = (theme::TUNNELS[index % 2], ["A", "B"][index % 2]);
    for (&end, &way) in ends.iter().zip(facing) {
        for (width, color) in [(5.0, theme::INK), (2.8, color)] {
            chevron(pen, end + way * (MOUTH_RADIUS + 13.0), way * 6.0, width, color);
        }
        let body = Body::round(end, MOUTH_RADIUS + 1.0, 4.0, [theme::WELL, color]);
        pen.lit(body, Form::Hollow { rim: RIM, depth: 14.0, stones: 12 });
        pen.text(end, letter, TextStyle::new(15.0, color).bold().centered());
    }
}
