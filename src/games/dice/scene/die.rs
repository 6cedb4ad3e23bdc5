//! One die, with its pips in a ring.

use glam::DVec2;

use super::DieLook;
use crate::framework::draw::{Body, Form, Pattern, Pen};
use crate::games::dice::rules::Roll;

/// `air` is from 1 as it is thrown to 0 once it lies. In the air it is nearer, and it spins.
pub fn draw(pen: &mut Pen, roll: &Roll, radius: f64, look: DieLook, air: f64) {
    let scale = 1.0 + 0.45 * air;
    let ring = (0.55 * radius).max(2.0 * look.pip_radius);
    let pattern = Pattern::Studs { radius: scale * ring, count: roll.face, size: scale * look.pip_radius };
    let body = Body {
        // Any angle will do to start from. The die's place gives each its own.
        along: DVec2::from_angle(roll.center.x + 2.5 * air),
        lift: 1.6 * radius * air,
        ..Body::round(roll.center, scale * radius, 0.42 * radius, [look.die_color, look.pip_color])
    };
    pen.lit(body, Form::Dome { pattern, gloss: 0.25 });
}
