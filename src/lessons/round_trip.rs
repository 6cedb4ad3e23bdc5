//! The way of a click, worked by hand: from the mouse's pixel back to the world, and forward again
//! to a pixel. The results come from the mapping.

use glam::DVec2;

use super::Space;
use super::mistake::Mistake;
use crate::mapping::{Mapping, Ortho, WindowSize};
use crate::text::rounded;

pub struct RoundTrip {
    pub legs: Vec<Leg>,
    /// In the world, with every digit.
    pub point: DVec2,
    /// The column and row that it ends in. After a mistake they may lie outside the window.
    pub pixel: [i64; 2],
}

/// One part of the way.
pub struct Leg {
    pub title: &'static str,
    /// The pair of numbers that it comes to, and the space that they are in.
    pub result: String,
    pub space: Space,
    pub formula: Option<&'static str>,
    /// The formula with today's numbers.
    pub lines: Vec<String>,
    pub is_wrong: bool,
}

impl RoundTrip {
    /// From the centre of the pixel that the mouse is in. `None` if the mapping has no inverse.
    pub fn from_mouse(mapping: Mapping, window: WindowSize, mouse: DVec2, mistake: Mistake) -> Option<Self> {
        let (start, center) = (mouse.floor(), mouse.floor() + 0.5);
        // Each line works with the numbers that the one before shows, so a calculator agrees.
        let shown = short_mapping(mapping);
        let position = mistake.window_position(center, window);
        let point = short_point(mistake.way_back(shown, center, window)?, mapping);
        let again = shown.to_window(point).map(|pixels| (pixels * 10.0).round() / 10.0);
        let pixel = window.pixel_anywhere(again);

        let is_back = pixel == start.to_array().map(|whole| whole as i64);
        let mut last = to_pixel(window, again);
        (last.title, last.is_wrong) = (if is_back { "The same pixel" } else { "Another pixel" }, !is_back);
        let legs = vec![
            Leg::given("The mouse's pixel", start.into(), Space::Mouse),
            flip(window, center, position, mistake),
            inverse(shown, position, point, mistake),
            forward(shown, point, again),
            last,
        ];
        Some(Self { legs, point: mistake.way_back(mapping, center, window)?, pixel })
    }

    /// For a pointer that the keys move, which is in the world already.
    pub fn from_world(mapping: Mapping, window: WindowSize, point: DVec2) -> Self {
        // Cut off and not rounded, or 39.996 would show as 40 and yet lie in column 39.
        let position = mapping.to_window(point.into()).map(|pixels| (pixels * 100.0 + 1e-7).floor() / 100.0);
        let shown = short_point(point, mapping);
        let legs = vec![
            Leg::given("The pointer", shown, Space::World),
            forward(short_mapping(mapping), shown, position),
            to_pixel(window, position),
        ];
        Self { legs, point, pixel: window.pixel_anywhere(position) }
    }
}

/// The two calls that set a mapping up.
pub fn calls(mapping: Mapping) -> [String; 2] {
    let shown = short_mapping(mapping);
    [("glOrtho2D", shown.ortho().to_array()), ("glViewport", shown.viewport().to_array())]
        .map(|(name, arguments)| format!("{name}({})", arguments.map(number).join(", ")))
}

impl Leg {
    fn given(title: &'static str, [a, b]: [f64; 2], space: Space) -> Self {
        let result = format!("({}, {})", number(a), number(b));
        Self { title, result, space, formula: None, lines: Vec::new(), is_wrong: false }
    }

    fn worked(self, formula: &'static str, lines: [String; 2]) -> Self {
        Self { formula: Some(formula), lines: lines.into(), ..self }
    }
}

fn flip(window: WindowSize, center: DVec2, position: [f64; 2], mistake: Mistake) -> Leg {
    let is_wrong = mistake == Mistake::NoFlip;
    let (title, line) = if is_wrong {
        ("Its centre, not flipped", format!("ys = row + 0.5 = {}", number(center.y)))
    } else {
        (
            "Its centre, y flipped",
            format!("ys = H − (row + 0.5) = {} − {}", window.height, after_sign(center.y)),
        )
    };
    Leg { lines: vec![line], is_wrong, ..Leg::given(title, position, Space::Window) }
}

fn inverse(mapping: Mapping, [xs, ys]: [f64; 2], point: [f64; 2], mistake: Mistake) -> Leg {
    let [x_min, x_max, y_min, y_max] = mapping.ortho().to_array();
    let [u, v, w, h] = mapping.viewport().to_array();
    let is_wrong = mistake == Mistake::NoOffset;
    let line = |name: &str, min: f64, max: f64, position: f64, offset: f64, size: f64| {
        let inside = if is_wrong { after_sign(position) } else { difference(position, offset) };
        format!("{name} = {} + {} × {inside} / {size}", number(min), after_sign(max - min))
    };
    let (title, formula) = if is_wrong {
        ("Inverse, no u or v", "x = x_min + (x_max − x_min) × xs / w")
    } else {
        ("Inverse: the world", "x = x_min + (x_max − x_min) × (xs − u) / w")
    };
    Leg { is_wrong, ..Leg::given(title, point, Space::World) }
        .worked(formula, [line("x", x_min, x_max, xs, u, w), line("y", y_min, y_max, ys, v, h)])
}

fn forward(mapping: Mapping, [x, y]: [f64; 2], position: [f64; 2]) -> Leg {
    let [x_min, x_max, y_min, y_max] = mapping.ortho().to_array();
    let [u, v, w, h] = mapping.viewport().to_array();
    let line = |name: &str, offset: f64, size: f64, value: f64, min: f64, max: f64| {
        format!(
            "{name} = {} + {size} × {} / {}",
            number(offset),
            difference(value, min),
            after_sign(max - min)
        )
    };
    Leg::given("Forward: the window", position, Space::Window).worked(
        "xs = u + w × (x − x_min) / (x_max − x_min)",
        [line("xs", u, w, x, x_min, x_max), line("ys", v, h, y, y_min, y_max)],
    )
}

fn to_pixel(window: WindowSize, position: [f64; 2]) -> Leg {
    let pixel = window.pixel_anywhere(position).map(|whole| whole as f64);
    let line =
        format!("row = H − 1 − floor(ys) = {} − 1 − {}", window.height, after_sign(position[1].floor()));
    Leg { lines: vec![line], ..Leg::given("Its pixel", pixel, Space::Mouse) }
}

fn number(value: f64) -> String {
    // A difference of two short numbers has noise in its last digits.
    rounded((value * 1e7).round() / 1e7, 7)
}

fn after_sign(value: f64) -> String {
    if value < 0.0 { format!("({})", number(value)) } else { number(value) }
}

fn difference(from: f64, less: f64) -> String {
    format!("({} − {})", number(from), after_sign(less))
}

/// With the fewest decimals that still tell this many parts of a pixel in a mapping's world.
fn shortened<const N: usize>(values: [f64; N], mapping: Mapping, parts: f64) -> [f64; N] {
    let decimals = (parts / mapping.pixel_size().min_element()).log10().ceil().clamp(0.0, 7.0);
    let steps = 10f64.powf(decimals);
    values.map(|value| (value * steps).round() / steps)
}

/// A tenth of a pixel is the last digit of a window position.
fn short_point(point: DVec2, mapping: Mapping) -> [f64; 2] {
    shortened(point.into(), mapping, 10.5)
}

fn short_mapping(mapping: Mapping) -> Mapping {
    let ortho = Ortho::from_array(shortened(mapping.ortho().to_array(), mapping, 3.0));
    Mapping::new(ortho.unwrap_or(mapping.ortho()), mapping.viewport())
}
