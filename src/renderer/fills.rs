//! Rectangles, triangles and images.

use std::sync::Arc;

use glam::{DMat2, DVec2, DVec4, Vec4Swizzles, dvec2};

use super::batches::BatchKey;
use super::bounds::Bounds;
use super::pen::MAX_PRECISE_PIXELS;
use super::shapes::{
    IMAGES, ImageTriangle, OPAQUE_QUADS, PARALLELOGRAMS, Parallelogram, QUADS, Quad, TRIANGLES, Triangle,
};
use super::source::Source;
use super::{Color, Image, Pen};

/// Every GPU takes a texture with this many texels a side. A larger image is drawn in parts.
const MAX_TEXTURE_SIDE: u32 = 2048;
/// This many of a frame's latest textures are searched for an image that is drawn again.
const MAX_SEARCH: usize = 2048;

impl Pen<'_> {
    /// A filled rectangle between two opposite corners, like `glRect`.
    ///
    /// While it is upright in the window, it fills the pixels whose centres it covers. So rectangles meet with no
    /// seam, and a bar thinner than a pixel is better drawn as a line. A rotated rectangle is anti-aliased.
    pub fn rect(&mut self, corner: impl Into<[f64; 2]>, opposite: impl Into<[f64; 2]>, color: Color) {
        let corners @ [a, b, c, d] = self.corners_in_pixels(corner.into(), opposite.into());
        let Some(bounds) = Bounds::of(&corners).map(|bounds| bounds.grown(1.0)) else { return };
        let Some(visible) = self.visible_around(bounds) else { return };
        let axes = [(b - a) / 2.0, (d - a) / 2.0];
        if axes.iter().all(|axis| axis.abs().min_element() < 1e-6) {
            let (key, space) = self.target(if color.0[3] == u8::MAX { &OPAQUE_QUADS } else { &QUADS });
            let strip = [a, b, d, c].map(|point| space.pixels_to_local(visible.grown(1.0).clamp(point)));
            self.batch(key, bounds).push(Quad { strip, color: color.0 });
        } else if bounds.size().max_element() > MAX_PRECISE_PIXELS || !is_well_shaped(axes) {
            self.fill_outlines(vec![corners.into()], color);
        } else {
            let (key, space) = self.target(&PARALLELOGRAMS);
            let (center, axes) =
                (space.pixels_to_local(a.midpoint(c)), axes.map(|axis| space.vector_to_local(axis)));
            self.batch(key, bounds).push(Parallelogram { center, axes, color: color.0 });
        }
    }

    /// Triangles with a colour at each vertex, like `GL_TRIANGLES`. Every three vertices are one triangle.
    ///
    /// Colours are interpolated. A triangle fills the pixels whose centres it covers, with no anti-aliasing,
    /// so triangles that share an edge leave no seam.
    ///
    /// ```
    /// # use ortho_arcade::renderer::{Color, Pen};
    /// # fn draw(pen: &mut Pen) {
    /// let [red, green, blue] = [0xff0000, 0x00ff00, 0x0000ff].map(Color::hex);
    /// pen.triangles(&[([0.0, 0.0], red), ([4.0, 0.0], green), ([2.0, 3.0], blue)]);
    /// # }
    /// ```
    pub fn triangles(&mut self, vertices: &[(impl Into<[f64; 2]> + Copy, Color)]) {
        let (key, space) = self.target(&TRIANGLES);
        for triangle in vertices.as_chunks::<3>().0 {
            let vertices =
                triangle.map(|(point, color)| (self.to_pixels(point), color.0.map(f64::from).into()));
            self.for_clipped_parts(vertices, |pen, bounds, part| {
                let points = part.map(|(point, _)| space.pixels_to_local(point));
                let colors = part.map(|(_, color)| color.round().to_array().map(|channel| channel as u8));
                pen.batch(key, bounds).push(Triangle { points, colors });
            });
        }
    }

    /// An image, with its lower left corner at `corner` and its upper right corner at `opposite`.
    ///
    /// Its alpha counts. Its pixels are never smoothed, so they stay sharp at any size. In a world whose y runs
    /// down, give `corner` the larger y. The image is copied, so it may change after this call.
    pub fn image(&mut self, image: &Image, corner: impl Into<[f64; 2]>, opposite: impl Into<[f64; 2]>) {
        let (corner, opposite) = (DVec2::from(corner.into()), DVec2::from(opposite.into()));
        let size = dvec2(image.size.width.into(), image.size.height.into());
        // An image's rows run from the top.
        let (top_left, bottom_right) = (dvec2(corner.x, opposite.y), dvec2(opposite.x, corner.y));
        let point_of = |texel: DVec2| top_left * (1.0 - texel / size) + bottom_right * (texel / size);
        for (first, part) in image.parts(MAX_TEXTURE_SIDE) {
            let part_size = dvec2(part.size.width.into(), part.size.height.into());
            let vertex =
                |texel: DVec2| (self.to_pixels(point_of(first + texel)), texel.extend(0.0).extend(0.0));
            let [a, b, c, d] =
                [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|unit| vertex(unit * part_size));
            if Bounds::of(&[a.0, b.0, c.0, d.0]).and_then(|bounds| self.visible_around(bounds)).is_none() {
                continue;
            }
            let (key, space) = self.target(&IMAGES);
            let key = BatchKey { source: Some(self.source_of(&part)), ..key };
            for triangle in [[a, b, c], [a, c, d]] {
                self.for_clipped_parts(triangle, |pen, bounds, part| {
                    let origin = part[0].1.xy().round();
                    let vertices = part.map(|(point, texel)| {
                        [space.pixels_to_local(point), (texel.xy() - origin).as_vec2()]
                    });
                    pen.batch(key, bounds).push(ImageTriangle { vertices, origin: origin.as_vec2() });
                });
            }
        }
    }

    fn corners_in_pixels(&self, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> [DVec2; 4] {
        [[x1, y1], [x2, y1], [x2, y2], [x1, y2]].map(|corner| self.to_pixels(corner))
    }

    /// The index of an image among the canvas's textures. Sprites with the same pixels share one, and so a batch.
    fn source_of(&mut self, image: &Image) -> usize {
        let sources = &mut self.canvas.sources;
        let mut latest = (0..sources.len()).rev().take(MAX_SEARCH);
        latest
            .find(|&index| matches!(&sources[index], Source::Image(other) if **other == *image))
            .unwrap_or_else(|| {
                sources.push(Source::Image(Arc::new(image.clone())));
                sources.len() - 1
            })
    }

    /// Cuts off what is far outside the view, and hands the rest to `draw` as triangles.
    /// Each vertex has four values, which are interpolated for any new vertices.
    fn for_clipped_parts(
        &mut self,
        triangle: [Vertex; 3],
        mut draw: impl FnMut(&mut Self, Bounds, [Vertex; 3]),
    ) {
        let points @ [a, b, c] = triangle.map(|(point, _)| point);
        let Some(bounds) = Bounds::of(&points) else { return };
        let Some(near) = self.visible_around(bounds).map(|visible| visible.grown(MAX_PRECISE_PIXELS / 4.0))
        else {
            return;
        };
        if near.contains(bounds) {
            return draw(self, bounds.grown(1.0), triangle);
        }
        let to_weights = DMat2::from_cols(b - a, c - a).inverse();
        let vertex = |point: DVec2| {
            let weights = to_weights * (point - a);
            let [of_a, of_b, of_c] = triangle.map(|(_, values)| values);
            (point, of_a + (of_b - of_a) * weights.x + (of_c - of_a) * weights.y)
        };
        let polygon: Vec<Vertex> = near.clip_polygon(points.into()).into_iter().map(vertex).collect();
        for index in 2..polygon.len() {
            draw(self, bounds.grown(1.0), [polygon[0], polygon[index - 1], polygon[index]]);
        }
    }
}

/// A point in pixels, with a colour or a position in a texture.
type Vertex = (DVec2, DVec4);

/// Whether a parallelogram has some area and no sharp corner. Its shader would draw a sharp corner too long.
fn is_well_shaped([x, y]: [DVec2; 2]) -> bool {
    x.length().min(y.length()) > 1e-4 && x.normalize().dot(y.normalize()).abs() < 0.3
}
