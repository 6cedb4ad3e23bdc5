//! Sheepdog: drive as many sheep as you can into the fold (their enclosure) in a minute.
//!
//! `cargo run --example first_game --no-default-features --features renderer`

use ortho_arcade::mapping::{Fit, Mapping, Ortho, Viewport, WindowSize};
use ortho_arcade::renderer::{Canvas, Color, Error, Game, Key, Pen, TICKS_PER_SECOND, TextStyle, run};

type Point = [f64; 2];

/// The field and the fold are circles around the origin.
const FIELD_RADIUS: f64 = 600.0;
const FOLD_RADIUS: f64 = 90.0;
const MIDDLE: Point = [0.0, 0.0];
/// A sheep runs from a dog that is nearer than this.
const FLEE_DISTANCE: f64 = 170.0;
const SHEEP_COUNT: u32 = 14;
const DARK: Color = Color::hex(0x2b2b33);

struct Sheepdog {
    dog: Point,
    /// The dog runs after the mouse.
    goal: Point,
    sheep: Vec<Point>,
    score: u32,
    /// This is 0 before and after a round.
    ticks_left: u32,
}

fn main() -> Result<(), Error> {
    run("Ortho Arcade: first game", [900, 640], &mut Sheepdog::new())
}

impl Sheepdog {
    fn new() -> Self {
        Self {
            dog: [0.0, -130.0],
            goal: MIDDLE,
            sheep: (0..SHEEP_COUNT).map(scattered).collect(),
            score: 0,
            ticks_left: 0,
        }
    }

    /// Draws in world units only, so the same code draws the large view and the map.
    fn draw_world(&self, pen: &mut Pen) {
        let [left, right, bottom, top] = pen.mapping().ortho().to_array();
        pen.rect([left, bottom], [right, top], Color::hex(0x173a28));
        pen.disc(MIDDLE, FIELD_RADIUS + 30.0, Color::hex(0x3d9450));
        pen.ring(MIDDLE, FIELD_RADIUS + 30.0, 10.0, Color::hex(0x8a5a32));
        for [x, y] in (100..250).map(scattered) {
            let tuft = [[-5.0, 0.0], [-7.0, 12.0], [0.0, 4.0], [6.0, 14.0], [5.0, 0.0]];
            pen.polygon(&tuft.map(|[dx, dy]| [x + dx, y + dy]), Color::hex(0x2f7d41));
        }
        pen.disc(MIDDLE, FOLD_RADIUS, Color::hex(0xc9a860));
        pen.text(MIDDLE, "FOLD", TextStyle::new(36.0, Color::hex(0x8a5a32)).bold().centered());
        for &sheep in &self.sheep {
            pen.disc(toward(sheep, self.dog, -16.0), 8.0, DARK);
            pen.disc(sheep, 16.0, Color::hex(0xf3efe2));
        }
        pen.line(self.dog, toward(self.dog, self.goal, 24.0), 13.0, DARK);
        pen.disc(self.dog, 18.0, Color::hex(0xffa033));
    }
}

impl Game for Sheepdog {
    /// A view that follows the dog, and a map of the whole field in a corner. The mouse works in both.
    fn views(&self, window: WindowSize) -> Vec<Mapping> {
        let side = f64::from(window.width.min(window.height) / 4);
        let corner = Viewport::new(0.0, 0.0, side, side).expect("no size is negative");
        vec![
            Fit::Expand.mapping(square(self.dog, 320.0), window.viewport()),
            Mapping::new(square(MIDDLE, FIELD_RADIUS + 50.0), corner),
        ]
    }

    fn draw(&self, canvas: &mut Canvas) {
        for view in self.views(canvas.size()) {
            self.draw_world(&mut canvas.pen(view));
        }
        // The text has its own mapping, so it stays still while the view moves.
        let mut pen = canvas.pen(Fit::Expand.mapping(square(MIDDLE, 100.0), canvas.size().viewport()));
        let text = match (self.score, self.ticks_left.div_ceil(TICKS_PER_SECOND)) {
            (0, 0) => "Click to start. Chase the sheep into the fold.".to_owned(),
            (score, 0) => format!("{score} sheep! Click to play again."),
            (score, seconds) => format!("{score} sheep  ·  {seconds} s"),
        };
        let style = TextStyle::new(7.0, Color::hex(0xf4b942)).bold().centered().even_digits();
        let half = style.width(&text) / 2.0;
        let [_, _, _, top] = pen.mapping().ortho().to_array();
        pen.line([-half, top - 12.0], [half, top - 12.0], 14.0, Color::BLACK.faded(0.7));
        pen.text([0.0, top - 12.0], &text, style);
    }

    fn click(&mut self, _point: Point, _view: usize) {
        if self.ticks_left == 0 {
            *self = Self { ticks_left: 60 * TICKS_PER_SECOND, ..Self::new() };
        }
    }

    fn hover(&mut self, point: Point, _view: usize) {
        self.goal = toward(MIDDLE, point, FIELD_RADIUS);
    }

    fn tick(&mut self, _held: &[Key]) {
        if self.ticks_left == 0 {
            return;
        }
        self.ticks_left -= 1;
        self.dog = toward(self.dog, self.goal, 5.0);
        for sheep in &mut self.sheep {
            let fear = (1.0 - distance(*sheep, self.dog) / FLEE_DISTANCE).max(0.0);
            *sheep = toward(*sheep, self.dog, -10.0 * fear);
            // Sheep keep away from the fence. Otherwise the dog could never get behind them.
            *sheep = toward(*sheep, MIDDLE, (distance(*sheep, MIDDLE) - (FIELD_RADIUS - 80.0)).max(0.0));
            if distance(*sheep, MIDDLE) < FOLD_RADIUS {
                self.score += 1;
                *sheep = scattered(SHEEP_COUNT + self.score);
            }
        }
    }
}

/// A square clipping window centred on a point.
fn square([x, y]: Point, half_side: f64) -> Ortho {
    Ortho::new(x - half_side, x + half_side, y - half_side, y + half_side).expect("the reach is not 0")
}

/// The position with this number in a scattered pattern, like a sunflower's seeds. It needs no random numbers.
fn scattered(number: u32) -> Point {
    let (angle, radius) = (2.4 * f64::from(number), 150.0 + f64::from(number * 97 % 370));
    [radius * angle.cos(), radius * angle.sin()]
}

fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Moves `from` toward `to` by `step`, but not past it. A negative step moves away.
fn toward(from: Point, to: Point, step: f64) -> Point {
    let fraction = (step / distance(from, to).max(1e-9)).min(1.0);
    [from[0] + fraction * (to[0] - from[0]), from[1] + fraction * (to[1] - from[1])]
}
