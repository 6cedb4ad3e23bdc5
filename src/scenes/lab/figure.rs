//! The lab's figure: a house, a sun and a letter F. It has no symmetry, so any mirroring shows,
//! and the round sun shows any stretching.

use glam::{DVec2, dvec2};

use crate::draw::{Color, Pen, theme};
use crate::geometry::Rect;

/// Where it stands in the world.
pub const HOME: Rect = Rect::new(0.0, 800.0, 0.0, 600.0);

/// The world never moves. So that a textbook's small rectangle has something to show too, the
/// figure's corner holds a copy a tenth the size, and so on, and a grid covers everything.
pub fn draw(pen: &mut Pen, grid_over: Rect) {
    for unit in [1.0, 0.1, 0.01, 0.001] {
        draw_one(pen, unit);
    }
    let (Rect { min, max }, pixel) = (grid_over, pen.mapping().pixel_size());
    for axis in 0..2 {
        let spacing = 10f64.powf((grid_over.size()[axis] / 2.5).log10().floor());
        for line in (0..26)
            .map(|index| ((min[axis] / spacing).ceil() + f64::from(index)) * spacing)
            .filter(|&line| line <= max[axis])
        {
            let (mut start, mut end) = (min, max);
            (start[axis], end[axis]) = (line - pixel[axis] / 2.0, line + pixel[axis] / 2.0);
            pen.rect(Rect::between(start, end), 0.0, theme::TEXT.faded(0.16));
        }
    }
}

fn draw_one(pen: &mut Pen, unit: f64) {
    let at = |x: f64, y: f64| unit * dvec2(x, y);
    let block = |pen: &mut Pen, [left, right, bottom, top]: [f64; 4], color: Color| {
        pen.rect(Rect::between(at(left, bottom), at(right, top)), 0.0, color);
    };
    pen.fill(Rect::between(at(0.0, 160.0), unit * HOME.max), theme::SKY);
    pen.fill(Rect::between(at(0.0, 0.0), at(800.0, 160.0)), theme::FELT[1]);

    pen.disc(at(555.0, 425.0), 48.0 * unit, theme::ACCENT);
    for ray in 0..8 {
        let along = DVec2::from_angle(f64::from(ray) * std::f64::consts::FRAC_PI_4) * unit;
        pen.line(at(555.0, 425.0) + along * 62.0, at(555.0, 425.0) + along * 80.0, 8.0 * unit, theme::ACCENT);
    }

    for stroke in [[150.0, 180.0, 160.0, 430.0], [150.0, 290.0, 400.0, 430.0], [150.0, 255.0, 295.0, 325.0]] {
        block(pen, stroke, theme::CREAM);
    }

    block(pen, [470.0, 495.0, 280.0, 345.0], theme::WOOD_DARK);
    block(pen, [350.0, 520.0, 160.0, 270.0], theme::WOOD_LIGHT);
    block(pen, [370.0, 410.0, 160.0, 235.0], theme::WOOD_DARK);
    block(pen, [450.0, 495.0, 205.0, 245.0], theme::SKY);
    let roof = [at(335.0, 270.0), at(535.0, 270.0), at(420.0, 345.0)];
    pen.quad([roof[0], roof[1], roof[2], roof[2]], theme::FLAG);
    for (start, end) in crate::geometry::sides(&roof) {
        pen.line(start, end, 8.0 * unit, theme::FLAG);
    }
}
