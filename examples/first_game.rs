//! Sheepdog: drive as many sheep into the fold as you can in a minute.
//!
//! `cargo run --example first_game --no-default-features --features renderer`

use ortho_arcade::mapping::{Fit, Mapping, Ortho, Viewport, WindowSize};
use ortho_arcade::renderer::{Canvas, Color, Error, Game, Key, Pen, TICKS_PER_SECOND, TextStyle, run};

type Point = [f64; 2];

/// The field and the fold are circles round the origin. These are their radii.
const FIELD: f64 = 600.0;
const FOLD: f64 = 90.0;
const MIDDLE: Point = [0.0, 0.0];
/// A sheep runs from a dog that is nearer than this.
const FRIGHT: f64 = 170.0;
const GOLD: Color = Color::hex(0xf4b942);

struct Sheepdog {
    dog: Point,
    /// Where the dog is running to.
    goal: Point,
    sheep: Vec<Point>,
    score: u32,
    ticks_left: u32,
    is_dragging: bool,
}

fn main() -> Result<(), Error> {
    run("Ortho Arcade: first game", [900, 640], &mut Sheepdog::new())
}

impl Sheepdog {
    fn new() -> Self {
        let (dog, sheep) = ([0.0, -130.0], (0..14).map(pasture).collect());
        Self { dog, goal: dog, sheep, score: 0, ticks_left: 60 * TICKS_PER_SECOND, is_dragging: false }
    }

    /// It knows nothing of pixels, so the same code draws the large view and the map.
    fn draw_world(&self, pen: &mut Pen) {
        let [left, right, bottom, top] = pen.mapping().ortho().to_array();
        pen.polygon(&[[left, bottom], [right, bottom], [right, top], [left, top]], Color::hex(0x173a28));
        pen.disc(MIDDLE, FIELD + 30.0, Color::hex(0x3d9450));
        pen.ring(MIDDLE, FIELD + 30.0, 10.0, Color::hex(0x8a5a32));
        for [x, y] in (100..250).map(pasture) {
            pen.polygon(
                &[[x - 5.0, y], [x - 7.0, y + 12.0], [x, y + 4.0], [x + 6.0, y + 14.0], [x + 5.0, y]],
                Color::hex(0x2f7d41),
            );
        }
        pen.disc(MIDDLE, FOLD, Color::hex(0xc9a860));
        pen.text(MIDDLE, "FOLD", TextStyle::new(36.0, Color::hex(0x8a5a32)).bold().centered());
        for &sheep in &self.sheep {
            pen.disc(toward(sheep, self.dog, -16.0), 8.0, Color::hex(0x2b2b33));
            pen.disc(sheep, 16.0, Color::hex(0xf3efe2));
        }
        pen.line(self.dog, self.goal, 3.0, GOLD.faded(0.4));
        pen.disc(self.dog, 18.0, Color::hex(0xd2451e));
    }
}

impl Game for Sheepdog {
    /// A view that follows the dog, and a map of the whole field in a corner. Both can be clicked.
    fn views(&self, window: WindowSize) -> Vec<Mapping> {
        let side = f64::from(window.width.min(window.height) / 4);
        let corner = Viewport::new(0.0, 0.0, side, side).expect("no size is negative");
        vec![
            Fit::Expand.mapping(square(self.dog, 320.0), window.viewport()),
            Mapping::new(square(MIDDLE, FIELD + 50.0), corner),
        ]
    }

    fn draw(&self, canvas: &mut Canvas) {
        for view in self.views(canvas.size()) {
            self.draw_world(&mut canvas.pen(view));
        }
        // The words have a world of their own, so they stay put while the view moves.
        let mut pen = canvas.pen(Fit::Letterbox.mapping(square(MIDDLE, 100.0), canvas.size().viewport()));
        let words = match self.ticks_left.div_ceil(TICKS_PER_SECOND) {
            0 => format!("{} sheep! Space plays again.", self.score),
            60 => "Click or drag to run. Drive the sheep to the fold.".to_owned(),
            seconds => format!("{} sheep  ·  {seconds} s", self.score),
        };
        let style = TextStyle::new(7.0, GOLD).bold().centered().counter();
        let half = style.width(&words) / 2.0;
        pen.line([-half, 88.0], [half, 88.0], 14.0, Color::BLACK.faded(0.7));
        pen.text([0.0, 88.0], &words, style);
    }

    fn click(&mut self, point: Point, _view: usize) {
        (self.goal, self.is_dragging) = (within_field(point), true);
    }

    fn point(&mut self, point: Point, view: usize) {
        if self.is_dragging {
            self.click(point, view);
        }
    }

    fn release(&mut self, _point: Point, _view: usize) {
        self.is_dragging = false;
    }

    fn key(&mut self, key: Key) {
        if key == Key::Space && self.ticks_left == 0 {
            *self = Self::new();
        }
    }

    fn tick(&mut self, _held: &[Key]) {
        let is_waiting = self.ticks_left == 60 * TICKS_PER_SECOND && self.goal == self.dog;
        if is_waiting || self.ticks_left == 0 {
            return;
        }
        self.ticks_left -= 1;
        self.dog = toward(self.dog, self.goal, 6.0);
        for sheep in &mut self.sheep {
            let fear = (1.0 - distance(*sheep, self.dog) / FRIGHT).max(0.0);
            *sheep = toward(*sheep, self.dog, -9.0 * fear);
            // They shy from the fence, or the dog could never get behind them.
            *sheep = toward(*sheep, MIDDLE, (distance(*sheep, MIDDLE) - (FIELD - 80.0)).max(0.0));
            if distance(*sheep, MIDDLE) < FOLD {
                self.score += 1;
                *sheep = pasture(14 + self.score);
            }
        }
    }
}

/// The clipping rectangle that reaches so far each way from a point.
fn square([x, y]: Point, reach: f64) -> Ortho {
    Ortho::new(x - reach, x + reach, y - reach, y + reach).expect("the reach is not 0")
}

/// Places that are scattered like a sunflower's seeds, with no need for random numbers.
fn pasture(number: u32) -> Point {
    let (angle, radius) = (2.4 * f64::from(number), 150.0 + f64::from(number * 97 % 370));
    [radius * angle.cos(), radius * angle.sin()]
}

fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// A step toward a point, but not past it. A negative step leads away.
fn toward(from: Point, to: Point, step: f64) -> Point {
    let share = (step / distance(from, to).max(1e-9)).min(1.0);
    [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]
}

fn within_field(point: Point) -> Point {
    toward(MIDDLE, point, FIELD)
}
