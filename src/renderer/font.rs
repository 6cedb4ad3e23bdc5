//! The embedded typeface, Inter, in two weights: glyph metrics and rasterisation.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, point};
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2};

use super::Color;

/// The height of a capital letter, as a fraction of the text's size.
pub const CAP_HEIGHT: f64 = 0.727;
/// Text sizes and horizontal positions are rounded to this many subpixel steps per pixel.
pub const STEPS_PER_PIXEL: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium,
    Bold,
}

impl Weight {
    fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            let files: [&[u8]; 2] = [
                include_bytes!("../../assets/Inter-Medium.otf"),
                include_bytes!("../../assets/Inter-Bold.otf"),
            ];
            files.map(|file| FontRef::try_from_slice(file).expect("the embedded font is whole"))
        });
        &FONTS[self as usize]
    }

    fn units_per_em(self) -> f32 {
        self.font().units_per_em().expect("the embedded font states its em")
    }

    /// A character's glyph, and its horizontal advance at size 1.
    pub fn glyph(self, character: char) -> (GlyphId, f64) {
        let id = self.font().glyph_id(character);
        (id, f64::from(self.font().h_advance_unscaled(id) / self.units_per_em()))
    }
}

/// Everything that determines a glyph's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub id: GlyphId,
    pub weight: Weight,
    /// The text size, in subpixel steps.
    pub size: u16,
    /// The offset from the pixel's left edge, in subpixel steps. This keeps small text evenly spaced.
    pub subpixel_offset: u8,
}

/// A positioned letter. `origin` is on the baseline, in whole pixels from the top left of the window.
#[derive(Clone, Copy)]
pub struct Letter {
    pub key: GlyphKey,
    pub origin: Vec2,
    pub color: Color,
}

#[derive(Default)]
pub struct Bitmap {
    /// The offset from the glyph's origin to the bitmap's top left corner.
    pub offset: IVec2,
    pub size: UVec2,
    pub coverage: Vec<u8>,
}

impl GlyphKey {
    pub fn rasterize(self) -> Bitmap {
        let font = self.weight.font();
        let pixels = |steps: f32| steps / STEPS_PER_PIXEL as f32;
        let scale = pixels(self.size.into()) * font.height_unscaled() / self.weight.units_per_em();
        let glyph = self.id.with_scale_and_position(scale, point(pixels(self.subpixel_offset.into()), 0.0));
        let Some(outline) = font.outline_glyph(glyph) else { return Bitmap::default() };

        let bounds = outline.px_bounds();
        let size = uvec2(bounds.width() as u32, bounds.height() as u32);
        let mut coverage = vec![0; size.element_product() as usize];
        outline.draw(|x, y, covered| coverage[(y * size.x + x) as usize] = (covered * 255.0).round() as u8);
        Bitmap { offset: ivec2(bounds.min.x as i32, bounds.min.y as i32), size, coverage }
    }
}
