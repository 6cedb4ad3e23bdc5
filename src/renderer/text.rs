//! A line of text. The mapping places and sizes it, but never stretches or mirrors it, so it stays
//! sharp and readable.

use std::ops::RangeInclusive;

use glam::dvec2;

use super::bounds::Bounds;
use super::font::{CAP_HEIGHT, GlyphKey, Letter, STEPS_PER_PIXEL, Weight};
use super::shapes::GLYPHS;
use super::{Color, Pen};

/// The text sizes in pixels. Smaller text is unreadable, and larger text would fill the glyph atlas.
const SIZES: RangeInclusive<f64> = 2.0..=2048.0;

/// How text looks. The typeface is Inter, with Latin and Greek letters and common symbols.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub(crate) size: f64,
    color: Color,
    weight: Weight,
    /// The fraction of the text's width that lies left of its anchor point.
    pub(crate) anchor: f64,
    even_digits: bool,
}

impl TextStyle {
    /// Left-aligned text. `size` is in world units, and a capital letter's height is 0.73 of it.
    pub const fn new(size: f64, color: Color) -> Self {
        Self { size, color, weight: Weight::Medium, anchor: 0.0, even_digits: false }
    }

    /// Makes the text bold.
    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    /// Centres the text on its anchor point.
    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// Right-aligns the text, so that it ends at its anchor point.
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// Gives all digits the same width (tabular figures), so that a changing number does not shake.
    pub const fn even_digits(self) -> Self {
        Self { even_digits: true, ..self }
    }

    /// How wide a text is in this style, in the units of its size.
    pub fn width(&self, text: &str) -> f64 {
        text.chars().map(|character| self.advance(character)).sum::<f64>() * self.size
    }

    fn advance(&self, character: char) -> f64 {
        let as_wide_as = match character {
            '0'..='9' if self.even_digits => '3',
            _ if character.is_control() => ' ',
            _ => character,
        };
        self.weight.glyph(as_wide_as).1
    }
}

impl Pen<'_> {
    /// Draws one line, with its capitals centred vertically on `at`. A tab or a line break becomes a space.
    ///
    /// Text is always upright, even with a rotated pen. If x and y have different scales, it uses the smaller. Its size is limited
    /// to 2048 pixels, and text under 2 pixels is skipped.
    pub fn text(&mut self, at: impl Into<[f64; 2]>, text: &str, style: TextStyle) {
        let (Some(size), anchor) = (self.text_pixels(style), self.to_pixels(at)) else { return };
        let width = TextStyle { size, ..style }.width(text);
        let start = anchor + dvec2(-style.anchor * width, CAP_HEIGHT * size / 2.0);
        #[cfg(test)]
        self.canvas.written.push((text.to_owned(), [start, start + dvec2(width, -CAP_HEIGHT * size)]));

        // Accents, descenders and overhanging letters reach past the box of the capitals.
        let Some(bounds) = Bounds::of(&[anchor.with_x(start.x), anchor.with_x(start.x + width)]) else {
            return;
        };
        let bounds = bounds.grown(size + 1.0);
        if self.visible_around(bounds).is_none() {
            return;
        }
        let (mut x, mut letters) = (start.x, Vec::new());
        for character in text.chars() {
            let (id, glyph_advance) = style.weight.glyph(character);
            let advance = style.advance(character);
            let left = x + (advance - glyph_advance) * size / 2.0;
            x += advance * size;
            // Skip letters left or right of the window, because huge ones would fill the atlas.
            let is_visible = x + size > 0.0 && left - size < self.canvas.size.width.into();
            if character == ' ' || character.is_control() || !is_visible {
                continue;
            }
            let subpixel_offset = ((left - left.floor()) * STEPS_PER_PIXEL) as u8;
            let key = GlyphKey {
                id,
                weight: style.weight,
                size: (size * STEPS_PER_PIXEL).round() as u16,
                subpixel_offset,
            };
            let origin = dvec2(left.floor(), start.y.round()).as_vec2();
            letters.push(Letter { key, origin, color: style.color });
        }
        let batch = self.batch(self.key(&GLYPHS), bounds);
        batch.count += letters.len() as u32;
        batch.letters.extend(letters);
    }

    /// How far a text reaches along x, in this pen's world. Unlike [`TextStyle::width`], it allows for a stretched
    /// mapping and for [`pixel_sized`](Self::pixel_sized).
    pub fn text_width(&self, text: &str, style: TextStyle) -> f64 {
        let size = (style.size * self.sizes.min_scale).clamp(0.0, *SIZES.end());
        let width = TextStyle { size, ..style }.width(text) / self.x_scale();
        if width.is_finite() { width } else { 0.0 }
    }

    /// A style's size in pixels. `None` if it is too small to draw.
    fn text_pixels(&self, style: TextStyle) -> Option<f64> {
        let size = style.size * self.sizes.min_scale;
        (size.is_finite() && size >= *SIZES.start()).then(|| size.min(*SIZES.end()))
    }
}
