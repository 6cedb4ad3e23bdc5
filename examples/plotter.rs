//! A function plotter. The wheel zooms, a drag pans, and Home shows the first view again.
//!
//! `cargo run --example plotter --no-default-features --features renderer`
//!
//! Zooming and panning change only the clipping window. The curves are always drawn in world coordinates.

use ortho_arcade::mapping::{Mapping, Ortho, WindowSize};
use ortho_arcade::renderer::{Canvas, Color, Error, Game, Key, Pen, TextStyle, run};

type Point = [f64; 2];
/// A name, a function and a colour.
type Curve = (&'static str, fn(f64) -> f64, Color);

const CURVES: [Curve; 2] =
    [("sin x", f64::sin, Color::hex(0xffa033)), ("tan x", f64::tan, Color::hex(0x4cc2ff))];
const FIRST_VIEW: [f64; 4] = [-8.0, 8.0, -3.0, 3.0];
/// The narrowest and the widest view.
const WIDTHS: std::ops::Range<f64> = 1e-8..200.0;
const GREY: Color = Color::hex(0xa8b0bc);

struct Plotter {
    /// `x_min`, `x_max`, `y_min` and `y_max`.
    view: [f64; 4],
    /// The world point that the mouse holds during a drag.
    held: Option<Point>,
}

fn main() -> Result<(), Error> {
    run("Ortho Arcade: plotter", [960, 600], &mut Plotter { view: FIRST_VIEW, held: None })
}

impl Game for Plotter {
    fn views(&self, window: WindowSize) -> Vec<Mapping> {
        let [x_min, x_max, y_min, y_max] = self.view;
        let ortho = Ortho::new(x_min, x_max, y_min, y_max).expect("the zoom has limits");
        vec![Mapping::new(ortho, window.viewport())]
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x14181f));
        let columns = canvas.size().width;
        let mut world = canvas.pen(self.views(canvas.size())[0]);
        // The two axes have different scales, so widths and text sizes are given in pixels.
        let mut pen = world.pixel_sized();
        draw_axes(&mut pen);
        for (_, function, color) in CURVES {
            draw_curve(&mut pen, function, columns, color);
        }
        let [x_min, _, _, y_max] = self.view;
        let [x_pixel, y_pixel] = pen.mapping().scale().map(f64::recip);
        let mut x = x_min + 16.0 * x_pixel;
        for (name, _, color) in CURVES {
            let style = TextStyle::new(18.0, color).bold();
            pen.text([x, y_max - 22.0 * y_pixel], name, style);
            x += pen.text_width(name, style) + 16.0 * x_pixel;
        }
    }

    /// Scales the view about the point under the mouse, so that this point stays where it is.
    fn wheel(&mut self, notches: f64, [x, y]: Point, _view: usize) {
        let factor = 0.8_f64.powf(notches);
        let [x_min, x_max, y_min, y_max] = self.view;
        if WIDTHS.contains(&((x_max - x_min) * factor)) {
            let scaled = |edge: f64, fixed: f64| fixed + (edge - fixed) * factor;
            self.view = [scaled(x_min, x), scaled(x_max, x), scaled(y_min, y), scaled(y_max, y)];
        }
    }

    fn click(&mut self, point: Point, _view: usize) {
        self.held = Some(point);
    }

    /// Moves the view so that the held point is under the mouse again.
    fn hover(&mut self, [x, y]: Point, _view: usize) {
        if let Some([held_x, held_y]) = self.held {
            let ([x_min, x_max, y_min, y_max], dx, dy) = (self.view, held_x - x, held_y - y);
            self.view = [x_min + dx, x_max + dx, y_min + dy, y_max + dy];
        }
    }

    fn release(&mut self, _point: Point, _view: usize) {
        self.held = None;
    }

    fn key(&mut self, key: Key) {
        if key == Key::Home {
            self.view = FIRST_VIEW;
        }
    }
}

fn draw_curve(pen: &mut Pen, function: fn(f64) -> f64, columns: u32, color: Color) {
    let [x_min, x_max, y_min, y_max] = pen.mapping().ortho().to_array();
    let samples = 8 * columns;
    let xs = (0..=samples).map(|index| x_min + (x_max - x_min) * f64::from(index) / f64::from(samples));
    let points: Vec<Point> = xs.map(|x| [x, function(x)]).collect();
    // At a pole the function jumps from above the view to below it. That jump is not a part of the curve.
    for piece in points.chunk_by(|[_, a], [_, b]| a.min(*b) > y_min || a.max(*b) < y_max) {
        pen.polyline(piece, 3.0, color);
    }
}

fn draw_axes(pen: &mut Pen) {
    let [x_min, x_max, y_min, y_max] = pen.mapping().ortho().to_array();
    let [x_pixel, y_pixel] = pen.mapping().scale().map(f64::recip);
    let style = TextStyle::new(13.0, GREY);
    // The labels follow their axis, but stay in the window when the axis leaves it.
    let label_y = (-14.0 * y_pixel).min(y_max - 50.0 * y_pixel).max(y_min + 14.0 * y_pixel);
    for (x, label) in ticks(x_min, x_max, 100.0 * x_pixel) {
        pen.line([x, y_min], [x, y_max], 1.0, GREY.faded(if x == 0.0 { 1.0 } else { 0.15 }));
        pen.text([x + 5.0 * x_pixel, label_y], &label, style);
    }
    for (y, label) in ticks(y_min, y_max, 50.0 * y_pixel) {
        pen.line([x_min, y], [x_max, y], 1.0, GREY.faded(if y == 0.0 { 1.0 } else { 0.15 }));
        let label_x = 0.0_f64.min(x_max - pen.text_width(&label, style) - 10.0 * x_pixel).max(x_min);
        if y != 0.0 {
            pen.text([label_x + 5.0 * x_pixel, y - 12.0 * y_pixel], &label, style);
        }
    }
}

/// Round numbers from `min` to `max`, with their labels. They are at least `gap` apart.
fn ticks(min: f64, max: f64, gap: f64) -> impl Iterator<Item = (f64, String)> {
    let power = 10.0_f64.powf(gap.log10().floor());
    let step = [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= gap).unwrap_or(10.0) * power;
    let decimals = (-step.log10()).ceil().max(0.0) as usize;
    let values =
        ((min / step).ceil() as i64..=(max / step).floor() as i64).map(move |count| count as f64 * step);
    values.map(move |value| (value, format!("{value:.decimals$}")))
}
