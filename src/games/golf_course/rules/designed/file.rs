//! Parses a course file and builds its holes.

use std::sync::OnceLock;

use glam::{DVec2, dvec2};
use serde::Deserialize;

use super::{Bridge, Hole, Slope, Strip, Tunnel};
use crate::framework::geometry::{Disc, Rect, WORLD_SIDE, anticlockwise, curve, sides};
use crate::games::golf::rules::terrain::Terrain;
use crate::games::golf_course::rules::fairway::BALL_RADIUS;

const WALL_THICKNESS: f64 = 12.0;
/// A rounded corner gets one line segment per this many units of its rounding distance.
const ROUNDING_STEP: f64 = 14.0;

#[derive(Deserialize)]
struct CourseFile {
    hole: Vec<HoleFile>,
}

/// Each corner is `[x, y]`, or `[x, y, distance]` to round it for that distance along both sides.
type Corners = Vec<Vec<f64>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HoleFile {
    name: String,
    idea: String,
    par: u32,
    size: Option<f64>,
    tee: DVec2,
    cup: DVec2,
    greens: Vec<Corners>,
    #[serde(default)]
    islands: Vec<Corners>,
    #[serde(default)]
    walls: Vec<[DVec2; 2]>,
    /// Each bumper is `[x, y, radius]`.
    #[serde(default)]
    bumpers: Vec<[f64; 3]>,
    #[serde(default)]
    sand: Vec<StripFile>,
    #[serde(default)]
    water: Vec<StripFile>,
    #[serde(default)]
    bridges: Vec<StripFile>,
    #[serde(default)]
    slopes: Vec<Slope>,
    #[serde(default)]
    tunnels: Vec<Tunnel>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StripFile {
    width: f64,
    along: Vec<DVec2>,
}

/// Panics on an invalid file. The files are compiled into the program, and a test parses them.
pub fn read(text: &str) -> Vec<Hole> {
    let course: CourseFile = toml_edit::de::from_str(text).unwrap_or_else(|error| panic!("{error}"));
    course.hole.into_iter().map(build).collect()
}

fn build(mut file: HoleFile) -> Hole {
    let greens = file.greens.iter().map(outline);
    let islands = file.islands.iter().map(|corners| outline(corners).into_iter().rev().collect());
    let outlines: Vec<_> = greens.chain(islands).collect();
    let walls: Vec<_> =
        file.walls.iter().map(|&[start, end]| thick_line(start, end, WALL_THICKNESS)).collect();
    let bumpers: Vec<_> =
        file.bumpers.iter().map(|&[x, y, radius]| Disc { center: dvec2(x, y), radius }).collect();
    let wall_sides = walls.iter().flat_map(|wall| sides(wall)).map(|(start, end)| (end, start));
    let all_sides = outlines.iter().flat_map(|outline| sides(outline)).chain(wall_sides);
    let terrain = Terrain::from_sides(BALL_RADIUS, all_sides, &bumpers);

    let directions = file.tunnels.iter_mut().flat_map(|tunnel| &mut tunnel.facing);
    for direction in directions.chain(file.slopes.iter_mut().map(|slope| &mut slope.down)) {
        *direction = direction.normalize();
    }
    let side = file.size.unwrap_or(WORLD_SIDE);
    Hole {
        name: file.name,
        idea: file.idea,
        par: file.par,
        world: Rect::new(0.0, side, 0.0, side),
        tee: Disc { center: file.tee, radius: BALL_RADIUS },
        cup: Disc { center: file.cup, radius: 2.0 * BALL_RADIUS },
        outlines,
        walls,
        bumpers,
        sand: file.sand.iter().map(strip).collect(),
        water: file.water.iter().map(strip).collect(),
        bridges: file
            .bridges
            .iter()
            .map(|strip| Bridge(thick_line(strip.along[0], strip.along[1], strip.width)))
            .collect(),
        slopes: file.slopes,
        tunnels: file.tunnels,
        terrain,
        distances: OnceLock::new(),
    }
}

/// Builds a strip, smoothing each bend of its line into a curve.
fn strip(StripFile { width, along }: &StripFile) -> Strip {
    let mut line = vec![along[0]];
    for bend in along.windows(3) {
        // Each curve begins where the last one ended.
        let skipped = usize::from(line.len() > 1);
        line.extend(curve(bend[0].midpoint(bend[1]), bend[1], bend[1].midpoint(bend[2]), 3.0).skip(skipped));
    }
    line.extend(along.last());
    Strip { width: *width, bounds: Rect::bounding_box(line.clone()).unwrap_or_default(), along: line }
}

/// The vertices of a rectangle around a line segment, in anticlockwise order.
fn thick_line(start: DVec2, end: DVec2, width: f64) -> [DVec2; 4] {
    let left = (end - start).normalize().perp() * width / 2.0;
    [start - left, end - left, end + left, start + left]
}

/// The polygon's vertices with its corners rounded, in anticlockwise order.
fn outline(corners: &Corners) -> Vec<DVec2> {
    let point = |index: usize| DVec2::from_slice(&corners[index % corners.len()]);
    let mut points = Vec::new();
    for (index, numbers) in corners.iter().enumerate() {
        let corner = point(index);
        let Some(&rounding) = numbers.get(2) else {
            points.push(corner);
            continue;
        };
        let [start, end] = [corners.len() - 1, 1]
            .map(|ahead| corner + (point(index + ahead) - corner).normalize() * rounding);
        points.extend(curve(start, corner, end, (rounding / ROUNDING_STEP).ceil().max(4.0)));
    }
    anticlockwise(points)
}
