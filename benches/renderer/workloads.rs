//! What every contender draws. All positions are in pixels from the top left.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};
use ortho_arcade::internals::{Random, Rect};
use ortho_arcade::renderer::Color;

use crate::SIZE;

#[derive(Clone, Copy)]
pub enum Shape {
    Circle {
        center: DVec2,
        radius: f64,
    },
    Line {
        start: DVec2,
        end: DVec2,
    },
    /// A small ship: its `HULL`, then its `CABIN` in white, then its `OUTLINE`.
    Ship {
        center: DVec2,
        angle: f64,
    },
    Polyline(&'static [DVec2]),
}

pub type Shapes = [(Shape, Color)];

pub const LINE_WIDTH: f64 = 2.0;
/// Two opposite corners of a rectangle.
pub const HULL: [DVec2; 2] = [dvec2(-6.0, -3.0), dvec2(6.0, 3.0)];
/// The centre and the radius of a disc.
pub const CABIN: (DVec2, f64) = (dvec2(4.0, 0.0), 3.0);
pub const OUTLINE: [DVec2; 5] =
    [dvec2(12.0, 0.0), dvec2(4.0, 8.0), dvec2(-9.0, 6.0), dvec2(-9.0, -6.0), dvec2(4.0, -8.0)];

fn scattered(count: usize, mut shape: impl FnMut(&mut Random, DVec2) -> Shape) -> Vec<(Shape, Color)> {
    let (mut random, area) = (Random::new(1u32), Rect::new(0.0, SIZE.width.into(), 0.0, SIZE.height.into()));
    let mut one = || {
        let place = random.point_in(area);
        (shape(&mut random, place), Color::hex(random.below(1 << 24) as u32))
    };
    (0..count).map(|_| one()).collect()
}

pub fn circles(count: usize, smallest: f64, largest: f64) -> Vec<(Shape, Color)> {
    scattered(count, |random, center| Shape::Circle { center, radius: random.between(smallest, largest) })
}

pub fn lines(count: usize) -> Vec<(Shape, Color)> {
    scattered(count, |random, start| {
        let direction = DVec2::from_angle(random.between(0.0, TAU));
        Shape::Line { start, end: start + direction * random.between(10.0, 60.0) }
    })
}

/// Small circles and lines in turn, `count` of each.
pub fn mixed(count: usize) -> Vec<(Shape, Color)> {
    circles(count, 2.0, 6.0).into_iter().zip(lines(count)).flat_map(<[_; 2]>::from).collect()
}

pub fn transformed(count: usize) -> Vec<(Shape, Color)> {
    scattered(count, |random, center| Shape::Ship { center, angle: random.between(0.0, TAU) })
}

/// A translucent Lissajous curve, which fills the window and often crosses itself.
pub fn polyline(count: u32) -> Vec<(Shape, Color)> {
    let middle = dvec2(SIZE.width.into(), SIZE.height.into()) / 2.0;
    let angles = (0..count).map(|index| TAU * f64::from(index) / f64::from(count));
    let points =
        angles.map(|angle| middle + 0.95 * middle * dvec2((31.0 * angle).sin(), (37.0 * angle).sin()));
    vec![(Shape::Polyline(points.collect::<Vec<_>>().leak()), Color::WHITE.faded(0.3))]
}
