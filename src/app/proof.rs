//! Measures whether the mapping holds.
//!
//! Marks are drawn through the game's own mapping, on a frame of the window's size, and the frame
//! is read back. Each mark is found by its colour, wherever it is. Its centre must lie where the
//! equations say, and a click on that centre must come back to the point that was marked.
//! Nothing here knows which mistake is switched on.

use glam::{DVec2, dvec2};

use crate::framework::geometry::Rect;
use crate::mapping::{Mapping, WindowSize};
use crate::renderer::{Canvas, Color, Image};

/// The largest error that passes, in pixels.
pub const TOLERANCE: f64 = 0.05;

/// In pixels: a mark's width, how far those in the corners stand in, and the least room between two.
const MARK: f64 = 12.0;
const INSET: f64 = 14.3;
const APART: f64 = 32.0;
/// As shares of the room for marks: the corners, the centre, and points that no mirror maps to another.
const SHARES: [[f64; 2]; 9] = [
    [0.0, 0.0],
    [1.0, 1.0],
    [1.0, 0.0],
    [0.0, 1.0],
    [0.5, 0.5],
    [0.313, 0.171],
    [0.137, 0.619],
    [0.653, 0.787],
    [0.859, 0.433],
];

/// Where the equations put a world point, from the top left of the window.
///
/// They are written out again on purpose: the mapping must not be its own judge.
pub fn expected(mapping: Mapping, window: WindowSize, point: DVec2) -> DVec2 {
    let [x_min, x_max, y_min, y_max] = mapping.ortho().to_array();
    let [u, v, w, h] = mapping.viewport().to_array();
    let xs = u + w * (point.x - x_min) / (x_max - x_min);
    let ys = v + h * (point.y - y_min) / (y_max - y_min);
    dvec2(xs, f64::from(window.height) - ys)
}

/// What is to be measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProbeSet {
    pub window: WindowSize,
    /// What this window, fit and zoom call for.
    pub intended: Mapping,
    /// What the game is really drawn through.
    pub drawn: Mapping,
}

impl ProbeSet {
    /// The world points that are marked. A small viewport has room for fewer.
    pub fn points(&self) -> Vec<DVec2> {
        let pixels = self.intended.viewport().to_rect().size();
        if pixels.min_element() < 2.0 * INSET {
            return Vec::new();
        }
        let seen = self.intended.ortho().to_rect();
        let inset = seen.size() * INSET / pixels;
        let room = Rect { min: seen.min + inset, max: seen.max - inset };
        let mut points: Vec<DVec2> = Vec::new();
        for point in SHARES.map(|[x, y]| room.at(x, y)) {
            if points.iter().all(|&other| self.expected(other).distance(self.expected(point)) >= APART) {
                points.push(point);
            }
        }
        points
    }

    /// The frame to read back: the marks alone, on black.
    pub fn canvas(&self) -> Canvas {
        let mut canvas = Canvas::new(self.window, Color::BLACK);
        let mut pen = canvas.pen(self.drawn);
        // Squares, since a disc could be stretched thinner than a pixel.
        let size = MARK * self.drawn.pixel_size();
        for (index, point) in self.points().into_iter().enumerate() {
            pen.rect(Rect::around(point, size), 0.0, color_of(index));
        }
        canvas
    }

    /// `pick` is what a click goes through, from the mouse to the world.
    pub fn judge(self, frame: &Image, pick: impl Fn(DVec2) -> Option<DVec2>) -> Verdict {
        let points = self.points();
        if points.is_empty() {
            return Verdict { trial: self, marks: Err("the viewport is too small for a mark".to_owned()) };
        }
        let marks = points.into_iter().zip(find_marks(frame)).map(|(point, found)| Mark {
            expected: self.expected(point),
            found,
            clicked: found.and_then(&pick).map(|picked| self.expected(picked)),
        });
        Verdict { trial: self, marks: Ok(marks.collect()) }
    }

    fn expected(&self, point: DVec2) -> DVec2 {
        expected(self.intended, self.window, point)
    }
}

/// Red tells how much of a pixel is covered, and green tells by which mark.
fn color_of(index: usize) -> Color {
    Color([255, 25 * index as u8, 0, 255])
}

/// The centre, from the top left, and the area of what is drawn in red or white on black within a
/// region. Soft edges count by their share, which makes both finer than a pixel.
pub fn measure(image: &Image, region: Rect) -> (DVec2, f64) {
    let WindowSize { width, height } = image.size;
    let (mut moment, mut area) = (DVec2::ZERO, 0.0);
    for row in region.min.y as u32..(region.max.y as u32).min(height) {
        for column in region.min.x as u32..(region.max.x as u32).min(width) {
            let [red, ..] = image.pixels[(row * width + column) as usize];
            let coverage = f64::from(red) / 255.0;
            moment += coverage * (dvec2(column.into(), row.into()) + 0.5);
            area += coverage;
        }
    }
    (moment / area, area)
}

/// The centre of each mark, from the top left.
fn find_marks(frame: &Image) -> [Option<DVec2>; SHARES.len()] {
    let mut centers = [None; SHARES.len()];
    let width = frame.size.width as usize;
    for (place, &pixel) in frame.pixels.iter().enumerate().filter(|(_, [red, ..])| *red == 255) {
        let Some(index) = (0..SHARES.len()).find(|&index| color_of(index).0 == pixel) else { continue };
        let inside = dvec2((place % width) as f64, (place / width) as f64);
        let surroundings = Rect::around(inside, DVec2::splat(2.0 * MARK + 4.0));
        centers[index].get_or_insert_with(|| measure(frame, surroundings).0);
    }
    centers
}

/// In pixels from the top left of the window.
pub struct Mark {
    pub expected: DVec2,
    pub found: Option<DVec2>,
    /// Where the equations put the point that a click on it came to.
    pub clicked: Option<DVec2>,
}

impl Mark {
    /// `None` if it was not found, or could not be clicked.
    pub fn error(&self) -> Option<f64> {
        Some(self.found?.distance(self.expected).max(self.clicked?.distance(self.expected)))
    }

    pub fn holds(&self) -> bool {
        self.error().is_some_and(|error| error <= TOLERANCE)
    }
}

pub struct Verdict {
    pub trial: ProbeSet,
    /// Or why nothing could be measured.
    pub marks: Result<Vec<Mark>, String>,
}

impl Verdict {
    /// In pixels. A mark that is lost counts as the window's diagonal.
    pub fn largest_error(&self) -> Result<f64, &str> {
        let diagonal = self.trial.window.viewport().to_rect().size().length();
        let marks = self.marks.as_ref().map_err(String::as_str)?;
        Ok(marks.iter().map(|mark| mark.error().unwrap_or(diagonal)).fold(0.0, f64::max))
    }

    pub fn holds(&self) -> bool {
        self.marks.as_ref().is_ok_and(|marks| marks.iter().all(Mark::holds))
    }

    pub fn lost_marks(&self) -> usize {
        self.marks.iter().flatten().filter(|mark| mark.error().is_none()).count()
    }

    /// For the console.
    pub fn line(&self) -> String {
        let WindowSize { width, height } = self.trial.window;
        match self.largest_error() {
            Ok(error) => {
                let word = if self.holds() { "holds" } else { "fails" };
                format!("Mapping {word} at {width}x{height}: largest error {} px.", in_hundredths(error))
            }
            Err(cause) => format!("Mapping not measured at {width}x{height}: {cause}."),
        }
    }
}

/// A small error is rounded up, so that "within" is true and no failure reads as the limit.
pub fn in_hundredths(error: f64) -> String {
    format!("{:.2}", if error < 1.0 { (error * 100.0).ceil() / 100.0 } else { error })
}
