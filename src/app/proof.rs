//! Checks the world-to-window mapping by measuring rendered pixels.
//!
//! Marks are drawn through the game's own mapping, on a frame of the window's size, and the frame
//! is read back. Each mark is found by its colour. Its centre must be where the equations predict,
//! and a click on that centre must map back to the marked world point.
//! This module does not know which deliberate mistake is switched on.

use glam::{DVec2, dvec2};

use crate::framework::geometry::Rect;
use crate::mapping::{Mapping, WindowSize};
use crate::renderer::{Canvas, Color, Image};

/// The largest error that passes, in pixels.
pub const TOLERANCE: f64 = 0.05;

/// In pixels: a mark's width, the margin at the viewport's edges, and the minimum distance between marks.
const MARK_SIZE: f64 = 12.0;
const INSET: f64 = 14.3;
const MIN_SPACING: f64 = 32.0;
/// Mark positions, as fractions of the area inside the margin: the corners, the centre, and asymmetric points.
const MARK_POSITIONS: [[f64; 2]; 9] = [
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

/// The window position that the equations give for a world point, measured from the top left.
///
/// The equations are repeated here on purpose, so that the check does not depend on the code that it checks.
pub fn expected(mapping: Mapping, window: WindowSize, point: DVec2) -> DVec2 {
    let [x_min, x_max, y_min, y_max] = mapping.ortho().to_array();
    let [u, v, w, h] = mapping.viewport().to_array();
    let xs = u + w * (point.x - x_min) / (x_max - x_min);
    let ys = v + h * (point.y - y_min) / (y_max - y_min);
    dvec2(xs, f64::from(window.height) - ys)
}

/// The inputs of one measurement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProbeSet {
    pub window: WindowSize,
    /// The correct mapping for this window, fit and zoom.
    pub intended: Mapping,
    /// The mapping that the game is actually drawn with.
    pub drawn: Mapping,
}

impl ProbeSet {
    /// The world points that are marked. A small viewport has room for fewer.
    pub fn points(&self) -> Vec<DVec2> {
        let pixels = self.intended.viewport().to_rect().size();
        if pixels.min_element() < 2.0 * INSET {
            return Vec::new();
        }
        let visible = self.intended.ortho().to_rect();
        let inset = visible.size() * INSET / pixels;
        let area = Rect { min: visible.min + inset, max: visible.max - inset };
        let mut points: Vec<DVec2> = Vec::new();
        for point in MARK_POSITIONS.map(|[x, y]| area.at(x, y)) {
            if points.iter().all(|&other| self.expected(other).distance(self.expected(point)) >= MIN_SPACING)
            {
                points.push(point);
            }
        }
        points
    }

    /// The frame to read back: the marks alone, on black.
    pub fn canvas(&self) -> Canvas {
        let mut canvas = Canvas::new(self.window, Color::BLACK);
        let mut pen = canvas.pen(self.drawn);
        // The marks are squares, because a disc could be stretched thinner than a pixel.
        let size = MARK_SIZE * self.drawn.pixel_size();
        for (index, point) in self.points().into_iter().enumerate() {
            pen.rounded_rect(Rect::around(point, size), 0.0, color_of(index));
        }
        canvas
    }

    /// Measures the marks in `frame`. `pick` converts a mouse position to a world point, as a click does.
    pub fn judge(self, frame: &Image, pick: impl Fn(DVec2) -> Option<DVec2>) -> Verdict {
        let points = self.points();
        if points.is_empty() {
            return Verdict {
                probe_set: self,
                marks: Err("the viewport is too small for a mark".to_owned()),
            };
        }
        let marks = points.into_iter().zip(find_marks(frame)).map(|(point, found)| Mark {
            expected: self.expected(point),
            found,
            clicked: found.and_then(&pick).map(|picked| self.expected(picked)),
        });
        Verdict { probe_set: self, marks: Ok(marks.collect()) }
    }

    fn expected(&self, point: DVec2) -> DVec2 {
        expected(self.intended, self.window, point)
    }
}

/// The red channel gives a pixel's coverage, and the green channel identifies the mark.
fn color_of(index: usize) -> Color {
    Color([255, 25 * index as u8, 0, 255])
}

/// Returns the centroid (from the top left) and the area of the red or white shape on black in `region`.
/// Antialiased pixels are weighted by their coverage, which gives sub-pixel precision.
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
fn find_marks(frame: &Image) -> [Option<DVec2>; MARK_POSITIONS.len()] {
    let mut centers = [None; MARK_POSITIONS.len()];
    let width = frame.size.width as usize;
    for (offset, &pixel) in frame.pixels.iter().enumerate().filter(|(_, [red, ..])| *red == 255) {
        let Some(index) = (0..MARK_POSITIONS.len()).find(|&index| color_of(index).0 == pixel) else {
            continue;
        };
        let inside = dvec2((offset % width) as f64, (offset / width) as f64);
        let surroundings = Rect::around(inside, DVec2::splat(2.0 * MARK_SIZE + 4.0));
        centers[index].get_or_insert_with(|| measure(frame, surroundings).0);
    }
    centers
}

/// One measured mark. Positions are in pixels from the top left of the window.
pub struct Mark {
    pub expected: DVec2,
    pub found: Option<DVec2>,
    /// The world point picked by a click on the mark, mapped back to the window by the equations.
    pub clicked: Option<DVec2>,
}

impl Mark {
    /// The larger of the drawing and picking errors. `None` if the mark was not found or could not be picked.
    pub fn error(&self) -> Option<f64> {
        Some(self.found?.distance(self.expected).max(self.clicked?.distance(self.expected)))
    }

    pub fn holds(&self) -> bool {
        self.error().is_some_and(|error| error <= TOLERANCE)
    }
}

pub struct Verdict {
    pub probe_set: ProbeSet,
    /// The marks, or the reason why nothing could be measured.
    pub marks: Result<Vec<Mark>, String>,
}

impl Verdict {
    /// The largest error in pixels. A missing mark counts as the length of the window's diagonal.
    pub fn largest_error(&self) -> Result<f64, &str> {
        let diagonal = self.probe_set.window.viewport().to_rect().size().length();
        let marks = self.marks.as_ref().map_err(String::as_str)?;
        Ok(marks.iter().map(|mark| mark.error().unwrap_or(diagonal)).fold(0.0, f64::max))
    }

    pub fn holds(&self) -> bool {
        self.marks.as_ref().is_ok_and(|marks| marks.iter().all(Mark::holds))
    }

    pub fn lost_marks(&self) -> usize {
        self.marks.iter().flatten().filter(|mark| mark.error().is_none()).count()
    }

    /// A one-line summary for the console.
    pub fn line(&self) -> String {
        let WindowSize { width, height } = self.probe_set.window;
        match self.largest_error() {
            Ok(error) => {
                let word = if self.holds() { "holds" } else { "fails" };
                format!("Mapping {word} at {width}x{height}: largest error {} px.", in_hundredths(error))
            }
            Err(cause) => format!("Mapping not measured at {width}x{height}: {cause}."),
        }
    }
}

/// Errors under a pixel are rounded up, so that "within" is true and a failure never prints as the tolerance.
pub fn in_hundredths(error: f64) -> String {
    format!("{:.2}", if error < 1.0 { (error * 100.0).ceil() / 100.0 } else { error })
}
