//! A hierarchical model: each body is drawn in the coordinate system of the body that it orbits.
//!
//! `cargo run --example solar_system --no-default-features --features renderer`
//!
//! Space pauses. Home goes back to day 0, and the right arrow goes forward ten days.

use std::f64::consts::TAU;

use ortho_arcade::mapping::{Fit, Mapping, Ortho, WindowSize};
use ortho_arcade::renderer::{Canvas, Color, Error, Game, Key, Pen, TextStyle, run};

const ORIGIN: [f64; 2] = [0.0, 0.0];
const DAYS_PER_TICK: f64 = 0.25;

/// Sizes and distances are not to scale.
struct Body {
    name: &'static str,
    radius: f64,
    color: Color,
    /// The radius of its orbit, and the days that one orbit takes.
    orbit: (f64, f64),
    satellites: &'static [Body],
}

const fn body(name: &'static str, radius: f64, rgb: u32, orbit: (f64, f64)) -> Body {
    Body { name, radius, color: Color::hex(rgb), orbit, satellites: &[] }
}

const MOON: Body = body("Moon", 2.0, 0xd0d8c8, (15.0, 27.3));
const EARTH: Body = Body { satellites: &[MOON], ..body("Earth", 5.0, 0x4c9aff, (62.0, 365.25)) };
const VENUS: Body = body("Venus", 4.5, 0xe8c08a, (30.0, 224.7));
const MARS: Body = body("Mars", 3.5, 0xe2603c, (92.0, 687.0));
const SUN: Body = Body { satellites: &[VENUS, EARTH, MARS], ..body("Sun", 12.0, 0xffd23c, (0.0, 1.0)) };

struct SolarSystem {
    day: f64,
    is_paused: bool,
}

fn main() -> Result<(), Error> {
    run("Ortho Arcade: solar system", [800, 800], &mut SolarSystem { day: 0.0, is_paused: false })
}

/// Draws a body at the pen's origin, and its satellites around it.
fn draw_body(pen: &mut Pen, body: &Body, day: f64) {
    for satellite in body.satellites {
        let (distance, period) = satellite.orbit;
        let angle = TAU * day / period;
        pen.ring(ORIGIN, distance, 0.3, Color::WHITE.faded(0.25));
        // Turn, move out to the orbit, and turn back, so that the satellite's axes are parallel to ours.
        // `pen` itself does not change, so nothing has to be popped afterwards.
        draw_body(&mut pen.rotated(angle).translated([distance, 0.0]).rotated(-angle), satellite, day);
    }
    pen.disc(ORIGIN, body.radius, body.color);
    pen.text([0.0, -body.radius - 3.0], body.name, TextStyle::new(3.5, Color::WHITE).centered());
}

impl Game for SolarSystem {
    fn views(&self, window: WindowSize) -> Vec<Mapping> {
        let world = Ortho::new(-105.0, 105.0, -105.0, 105.0).expect("no range is empty");
        vec![Fit::Expand.mapping(world, window.viewport())]
    }

    fn draw(&self, canvas: &mut Canvas) {
        // A frame usually falls between two ticks. Drawing that exact time keeps the motion smooth.
        let day = self.day + if self.is_paused { 0.0 } else { canvas.tick_fraction() * DAYS_PER_TICK };
        canvas.clear(Color::hex(0x0b0e1a));
        let mut pen = canvas.pen(self.views(canvas.size())[0]);
        draw_body(&mut pen, &SUN, day);
        pen.text([-100.0, 98.0], &format!("Day {day:.0}"), TextStyle::new(5.0, Color::WHITE).even_digits());
    }

    fn tick(&mut self, _held: &[Key]) {
        if !self.is_paused {
            self.day += DAYS_PER_TICK;
        }
    }

    fn key(&mut self, key: Key) {
        match key {
            Key::Space => self.is_paused = !self.is_paused,
            Key::Home => self.day = 0.0,
            Key::Right => self.day += 10.0,
            _ => {}
        }
    }
}
