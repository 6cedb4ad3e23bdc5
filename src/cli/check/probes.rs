//! Draws discs with the real renderer and measures their positions in the image.

use glam::{DVec2, dvec2};

use crate::app::proof;
use crate::framework::geometry::{Rect, WORLD};
use crate::framework::random::Random;
use crate::framework::text::Named;
use crate::mapping::{Fit, Mapping, Ortho, Viewport, WindowSize};
use crate::renderer::gpu::GpuError;
use crate::renderer::{Canvas, Color, Image};

/// A probe's radius before any stretching, and the side of the square cell reserved for it. Both are in pixels.
const RADIUS: f64 = 8.0;
const CELL: f64 = 48.0;
const SIZES: [[u32; 2]; 8] =
    [[640, 480], [333, 777], [1280, 720], [481, 359], [1001, 263], [257, 255], [800, 600], [199, 601]];
const PROBES_PER_IMAGE: usize = 24;

/// One disc and its distance from the expected position, in pixels.
#[derive(Clone, Copy)]
pub struct Probe {
    pub error: f64,
    pub point: DVec2,
    pub mapping: Mapping,
    pub window: WindowSize,
}

pub fn worst(probes: &[Probe]) -> Probe {
    *probes
        .iter()
        .max_by(|a, b| a.error.total_cmp(&b.error))
        .expect("the larger windows have room for probes")
}

pub fn measure(mut capture: impl FnMut(&Canvas) -> Result<Image, GpuError>) -> Result<Vec<Probe>, GpuError> {
    let (mut random, mut measured) = (Random::new(1u32), Vec::new());
    for size in SIZES.map(|[width, height]| WindowSize::new(width, height)) {
        for mapping in mappings(size) {
            let [x_min, x_max, y_min, y_max] = mapping.ortho().to_array();
            let [_, _, w, h] = mapping.viewport().to_array();
            let expected = |point: DVec2| proof::expected(mapping, size, point);
            let radius = RADIUS * ((x_max - x_min) / w * (y_max - y_min) / h).abs().sqrt();

            let cells = (dvec2(w, h) / CELL).floor();
            let grid = (0..cells.element_product() as usize)
                .map(|cell| dvec2(cell as f64 % cells.x, (cell as f64 / cells.x).floor()));
            let mut points: Vec<DVec2> = grid
                .map(|cell| (cell + random.point_in(Rect::new(0.45, 0.55, 0.45, 0.55))) / cells)
                .map(|fraction| dvec2(x_min, y_min) + fraction * dvec2(x_max - x_min, y_max - y_min))
                .filter(|&probe| size.viewport().to_rect().shrunk(CELL / 2.0).contains(expected(probe)))
                .collect();
            random.shuffle(&mut points);
            points.truncate(PROBES_PER_IMAGE);

            let mut canvas = Canvas::new(size, Color::BLACK);
            let mut pen = canvas.pen(mapping);
            for &point in &points {
                pen.disc(point, radius, Color::WHITE);
            }
            let image = capture(&canvas)?;
            let probe = |point| Probe { error: error(&image, expected(point)), point, mapping, window: size };
            measured.extend(points.into_iter().map(probe));
        }
    }
    Ok(measured)
}

/// A probe that is missing or has the wrong size gets an error of one whole cell.
fn error(image: &Image, expected: DVec2) -> f64 {
    let (center, area) = proof::measure(image, Rect::around(expected, DVec2::splat(CELL - 4.0)));
    let is_whole = (area / (std::f64::consts::PI * RADIUS * RADIUS) - 1.0).abs() < 0.05;
    if is_whole { center.distance(expected) } else { CELL }
}

fn mappings(size: WindowSize) -> impl Iterator<Item = Mapping> {
    let (width, height) = (f64::from(size.width), f64::from(size.height));
    let inset = [17.0, 9.0, width - 40.0, height - 21.0];
    let cases = [
        ([-1.0, 1.0, -1.0, 1.0], inset),
        ([10.0, -30.0, 5.0, 45.0], inset),
        ([0.0, 3.0, 2.0, -1.0], [3.0, 31.0, width - 3.0, height - 31.0]),
        ([0.004, 0.001, 0.002, -0.001], inset),
        // This range is one unit wide and far from the origin, so f32 alone would be half a pixel off.
        ([10_000.0, 10_001.0, -20_001.0, -20_000.0], inset),
        // These viewports lie partly outside the window. Together they cross all four of its edges.
        ([0.0, 500.0, 0.0, 500.0], [-90.0, -50.0, width, height]),
        ([0.0, 500.0, 0.0, 500.0], [70.0, 41.0, width, height]),
    ];
    let given = cases.into_iter().map(|(bounds, place)| {
        let ortho = Ortho::from_array(bounds).expect("each range is valid");
        Mapping::new(ortho, Viewport::from_array(place).expect("each size is larger than its insets"))
    });
    Fit::all().map(move |fit| fit.mapping(Ortho::showing(WORLD), size.viewport())).chain(given)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::renderer::gpu::{AdapterChoice, Gpu, Offscreen};
    use crate::renderer::tests::pixel;

    fn largest_error_after(corrupt: impl Fn(&Image, u32, u32) -> u8) -> f64 {
        let mut offscreen = Offscreen::new(
            &Gpu::headless(&AdapterChoice::default()).unwrap_or_else(|error| panic!("{error}")),
        );
        let corrupted = |canvas: &Canvas| {
            let image = offscreen.capture(canvas)?;
            let places =
                (0..image.size.height).flat_map(|row| (0..image.size.width).map(move |column| (column, row)));
            Ok(Image {
                pixels: places.map(|(column, row)| [corrupt(&image, column, row); 4]).collect(),
                ..image
            })
        };
        worst(&measure(corrupted).unwrap()).error
    }

    #[test]
    fn a_picture_that_is_half_a_pixel_off_fails() {
        let error = largest_error_after(|image, column, row| {
            pixel(image, column, row)[0].midpoint(pixel(image, column.saturating_sub(1), row)[0])
        });
        assert!((0.45..0.55).contains(&error), "{error}");
    }

    #[test]
    fn a_flipped_or_empty_picture_fails() {
        assert!(
            largest_error_after(|image, column, row| pixel(image, column, image.size.height - 1 - row)[0])
                > 1.0
        );
        assert!(largest_error_after(|_, _, _| 0) > 1.0);
    }
}
