//! One die, with its pips in a ring.

use std::f64::consts::TAU;

use glam::DVec2;

use super::DieLook;
use crate::draw::{Color, Pen};
use crate::games::dice::Roll;

pub fn draw(pen: &mut Pen, roll: &Roll, radius: f64, look: DieLook) {
    pen.disc(roll.center, radius, look.die_color.mixed(Color::BLACK, 0.35));
    pen.disc(roll.center, radius * 0.955, look.die_color);
    let ring = (0.55 * radius).max(2.0 * look.pip_radius);
    for pip in 0..roll.face {
        // Any angle will do to start from. The die's place gives each its own.
        let angle = roll.center.x + TAU * f64::from(pip) / f64::from(roll.face);
        pen.disc(roll.center + ring * DVec2::from_angle(angle), look.pip_radius, look.pip_color);
    }
}
