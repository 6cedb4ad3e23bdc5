use std::io;

use glam::{DVec2, dvec2};

use crate::geometry::Rect;
use crate::mapping::WindowSize;

/// A picture as red, green, blue and alpha, in rows from the top.
pub struct Image {
    pub size: WindowSize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// The textures that can become one: a byte for each channel, with no conversion.
    pub const FORMATS: [wgpu::TextureFormat; 2] =
        [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];

    pub fn pixel(&self, column: u32, row: u32) -> [u8; 4] {
        self.pixels[row as usize * self.size.width as usize + column as usize]
    }

    /// The centre, from the top left, and the area of what is drawn in red or white on black
    /// within a region. Soft edges count by their share, which makes both finer than a pixel.
    pub fn measure(&self, region: Rect) -> (DVec2, f64) {
        let (mut moment, mut area) = (DVec2::ZERO, 0.0);
        for row in region.min.y as u32..(region.max.y as u32).min(self.size.height) {
            for column in region.min.x as u32..(region.max.x as u32).min(self.size.width) {
                let coverage = f64::from(self.pixel(column, row)[0]) / 255.0;
                moment += coverage * (dvec2(column.into(), row.into()) + 0.5);
                area += coverage;
            }
        }
        (moment / area, area)
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }
}
