//! Draws a designed hole, from the rough up.

use glam::{DVec2, dvec2};

use crate::draw::theme::{self, Landscape};
use crate::draw::{Color, Pen, TextStyle};
use crate::games::golf::course::CourseName;
use crate::games::golf::designed::{Bridge, Hole, MOUTH_RADIUS, Slope, Strip, Tunnel};
use crate::geometry::{Rect, is_inside, nearest_on_segment, sides};
use crate::random::Random;
use crate::scenes::golf::picture;
use crate::scenes::scenery::{STRIPE_WIDTH, bands, border, clump, rail_of};

fn landscape(course: CourseName) -> &'static Landscape {
    match course {
        CourseName::Lakeside | CourseName::Random => &theme::LAKESIDE,
        CourseName::Canyon => &theme::CANYON,
    }
}

pub fn draw(pen: &mut Pen, hole: &Hole, course: CourseName) {
    let colors = landscape(course);
    pen.fill(hole.world, colors.rough);
    draw_plants(pen, hole, colors);
    draw_felt(pen, hole, colors);
    hole.slopes.iter().for_each(|slope| draw_arrows(pen, slope));
    picture::tee(pen, hole.tee.center);
    draw_strips(pen, &hole.sand, [(0.0, colors.sand[0]), (2.0, colors.sand[1]), (9.0, colors.sand[2])]);
    draw_strips(pen, &hole.water, [(-1.5, colors.water[2]), (1.5, colors.water[1]), (15.0, colors.water[0])]);
    draw_grain(pen, hole, colors);
    hole.bridges.iter().for_each(|bridge| draw_bridge(pen, bridge));
    hole.walls.iter().for_each(|&corners| picture::block(pen, corners));
    hole.outlines.iter().for_each(|outline| rail_of(pen, outline, 9.0, colors.rail));
    hole.bumpers.iter().for_each(|&bumper| picture::bumper(pen, bumper));
    hole.tunnels.iter().enumerate().for_each(|(index, tunnel)| draw_tunnel(pen, tunnel, index));
    picture::hole(pen, hole.cup, theme::BLACK_HOLE);
}

/// In a few bold shapes.
pub fn draw_map(pen: &mut Pen, hole: &Hole, course: CourseName) {
    let colors = landscape(course);
    pen.fill(hole.world, colors.rough);
    draw_felt(pen, hole, colors);
    draw_strips(pen, &hole.sand, [(0.0, colors.sand[2])]);
    draw_strips(pen, &hole.water, [(0.0, colors.water[1])]);
    hole.bridges.iter().for_each(|bridge| pen.quad(bridge.0, theme::WOOD_LIGHT));
    hole.outlines.iter().for_each(|outline| border(pen, outline, 5.0, 12.0, colors.rail[1]));
    hole.bumpers.iter().for_each(|bumper| pen.disc(bumper.center, bumper.radius, theme::FLAG));
    for (tunnel, color) in hole.tunnels.iter().zip(theme::TUNNELS) {
        tunnel.ends.iter().for_each(|&end| pen.disc(end, MOUTH_RADIUS + 4.0, color));
    }
    pen.disc(hole.cup.center, 0.03 * hole.world.width(), theme::BLACK_HOLE);
}

/// Mown stripes, and slopes that darken downhill.
fn draw_felt(pen: &mut Pen, hole: &Hole, colors: &Landscape) {
    let stripe = |along: f64| colors.felt[(along / STRIPE_WIDTH) as usize % 2];
    bands(pen, &hole.outlines, DVec2::X, STRIPE_WIDTH, stripe);
    for Slope { area, down, steep } in &hole.slopes {
        let depths = area.iter().map(|corner| corner.dot(*down));
        let (top, bottom) = (depths.clone().fold(f64::MAX, f64::min), depths.fold(f64::MIN, f64::max));
        let contrast = if *steep { 0.3 } else { 0.16 };
        let (light, dark) =
            (colors.felt[0].mixed(theme::CREAM, contrast), colors.felt[1].mixed(Color::BLACK, contrast));
        let shade = |depth: f64| light.mixed(dark, ((depth - top) / (bottom - top)).clamp(0.0, 1.0));
        bands(pen, std::slice::from_ref(area), *down, 8.0, shade);
    }
}

/// One chevron for a gentle slope, and two for a steep one.
fn draw_arrows(pen: &mut Pen, Slope { area, down, steep }: &Slope) {
    const SPACING: f64 = 40.0;
    for (start, end) in sides(area) {
        pen.line(start, end, 1.2, Color::BLACK.faded(0.16));
    }
    let middle = area.iter().sum::<DVec2>() / area.len() as f64;
    let places = (-5..=5)
        .flat_map(|row| (-5..=5).map(move |column| middle + SPACING * dvec2(column.into(), row.into())));
    for center in places.filter(|&place| is_inside(area, place) && distance_to(area, place) > 11.0) {
        for ahead in if *steep { &[-1.0, 6.0][..] } else { &[3.0] } {
            let tip = center + down * ahead;
            for side in [down.perp(), -down.perp()] {
                pen.line(tip, tip + 7.0 * side - 5.5 * down, 2.0, theme::CREAM.faded(0.6));
            }
        }
    }
}

fn distance_to(outline: &[DVec2], point: DVec2) -> f64 {
    sides(outline).map(|(a, b)| nearest_on_segment(a, b, point).distance(point)).fold(f64::MAX, f64::min)
}

/// Each layer lies so far in from the edge. One is finished before the next, so that strips merge.
fn draw_strips<const N: usize>(pen: &mut Pen, strips: &[Strip], layers: [(f64, Color); N]) {
    for (inset, color) in layers {
        for Strip { width, along, .. } in strips {
            along.windows(2).for_each(|ends| pen.line(ends[0], ends[1], width - 2.0 * inset, color));
        }
    }
}

/// Points that are spread over the hole, the same each time, with a random share each.
fn scattered(hole: &Hole, spacing: f64) -> impl Iterator<Item = (DVec2, f64)> {
    let (mut random, count) =
        (Random::new(hole.cup.center.element_sum() as u32), (hole.world.width() / spacing) as usize);
    let cells = hole.world.rows(count, 0.0).flat_map(move |row| row.columns(count, 0.0));
    cells.map(move |cell| (random.point_in(cell.shrunk(0.12 * spacing)), random.between(0.0, 1.0)))
}

fn draw_plants(pen: &mut Pen, hole: &Hole, colors: &Landscape) {
    let seen = pen.visible().shrunk(-30.0);
    let is_free = |place: DVec2, room: f64| {
        seen.contains(place)
            && !hole.is_green(place)
            && !hole.water.iter().any(|strip| strip.reaches(place, room))
            && hole.outlines.iter().all(|outline| distance_to(outline, place) > room + 9.0)
    };
    for (place, share) in scattered(hole, 26.0) {
        if share < 0.4 && is_free(place, 3.0) {
            pen.disc(place, 1.3 + 2.0 * share, colors.specks[usize::from(share < 0.2)].faded(0.75));
        }
    }
    for (place, share) in scattered(hole, 52.0) {
        let size = 10.0 + 11.0 * share;
        if is_free(place, 1.1 * size) {
            clump(pen, place, size, 20.0 * share, colors.clumps);
        }
    }
}

/// Ripples on the water, and grains in the sand.
fn draw_grain(pen: &mut Pen, hole: &Hole, colors: &Landscape) {
    let seen: Rect = pen.visible().shrunk(-12.0);
    for (place, share) in scattered(hole, 38.0).filter(|&(place, _)| seen.contains(place)) {
        if hole.water.iter().any(|strip| strip.reaches(place, -14.0)) {
            let half = dvec2(3.0 + 5.0 * share, 0.0);
            pen.line(place - half, place + half, 1.6, colors.water[2].faded(0.45));
        }
    }
    for (place, _) in scattered(hole, 11.0).filter(|&(place, _)| seen.contains(place)) {
        if hole.sand.iter().any(|strip| strip.reaches(place, -5.0)) {
            pen.disc(place, 0.9, colors.sand[0]);
        }
    }
}

fn draw_bridge(pen: &mut Pen, &Bridge(corners): &Bridge) {
    let [near_right, far_right, far_left, near_left] = corners;
    pen.quad(corners, theme::WOOD_LIGHT);
    let planks = (near_right.distance(far_right) / 10.0).round();
    for share in (1..planks as u32).map(|plank| f64::from(plank) / planks) {
        pen.line(near_right.lerp(far_right, share), near_left.lerp(far_left, share), 1.1, theme::WOOD);
    }
    // It has no rails, so its edge is thin.
    border(pen, &corners, 0.0, 1.6, theme::WOOD_DARK);
}

/// The two ends share a colour and a letter. An arrow shows which way the ball comes out.
fn draw_tunnel(pen: &mut Pen, Tunnel { ends, facing }: &Tunnel, index: usize) {
    let (color, letter) = (theme::TUNNELS[index % 2], ["A", "B"][index % 2]);
    for (&end, &way) in ends.iter().zip(facing) {
        let tip = end + way * (MOUTH_RADIUS + 11.0);
        for side in [way.perp(), -way.perp()] {
            pen.line(tip, tip + 5.5 * (side - way), 2.6, color);
        }
        pen.glow(end, MOUTH_RADIUS + 3.0, 5.0, theme::SHADOW);
        pen.disc(end, MOUTH_RADIUS + 1.0, color);
        pen.disc(end, MOUTH_RADIUS - 2.5, theme::INK.mixed(color, 0.16));
        pen.text(end, letter, TextStyle::new(17.0, color).bold().centered());
    }
}
