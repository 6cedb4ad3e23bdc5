//! A line of text. The mapping places and sizes it, but never stretches or mirrors it, so it stays
//! sharp and readable.

use std::ops::RangeInclusive;

use glam::dvec2;

use super::font::{CAP_HEIGHT, GlyphKey, Letter, STEPS_PER_PIXEL, Weight};
use super::shapes::{GLYPHS, Glyph};
use super::{Color, Pen};

/// In pixels. Smaller text is a smudge, and larger text would crowd the glyph atlas.
const SIZES: RangeInclusive<f64> = 2.0..=2048.0;

/// How text looks. The typeface is Inter, with Latin and Greek letters and common signs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub(crate) size: f64,
    color: Color,
    weight: Weight,
    /// The share of the text's width that lies left of its anchor.
    pub(crate) anchor: f64,
    even_digits: bool,
}

impl TextStyle {
    /// Text that begins at its point. `size` is in world units, and a capital is 0.73 of it high.
    pub const fn new(size: f64, color: Color) -> Self {
        Self { size, color, weight: Weight::Medium, anchor: 0.0, even_digits: false }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    /// With its middle at its point.
    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// With its end at its point.
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// With every digit of the same width, so that a number does not shake as it counts.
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
    /// One line, with the middle of its capitals at the height of `at`. A tab or a line break is a space.
    ///
    /// It is always upright, and takes the smaller of a stretched mapping's two scales. It grows to
    /// 2048 pixels at most, and under 2 it is left out.
    pub fn text(&mut self, at: impl Into<[f64; 2]>, text: &str, style: TextStyle) {
        let size = style.size / self.mapping.pixel_size().max_element();
        let anchor = self.mapping.to_mouse(at.into().into(), self.canvas.size);
        if !(anchor.is_finite() && size.is_finite() && size >= *SIZES.start()) {
            return;
        }
        let size = size.min(*SIZES.end());
        let width = TextStyle { size, ..style }.width(text);
        let start = anchor + dvec2(-style.anchor * width, CAP_HEIGHT * size / 2.0);
        #[cfg(test)]
        self.canvas.written.push((text.to_owned(), [start, start + dvec2(width, -CAP_HEIGHT * size)]));

        let mut x = start.x;
        for character in text.chars() {
            let (id, glyph_advance) = style.weight.glyph(character);
            let advance = style.advance(character);
            let left = x + (advance - glyph_advance) * size / 2.0;
            x += advance * size;
            // A huge letter that does not show would only crowd the atlas.
            let shows = x + size > 0.0 && left - size < self.canvas.size.width.into();
            if character == ' ' || character.is_control() || !shows {
                continue;
            }
            let shift = ((left - left.floor()) * STEPS_PER_PIXEL) as u8;
            let key =
                GlyphKey { id, weight: style.weight, size: (size * STEPS_PER_PIXEL).round() as u16, shift };
            let origin = dvec2(left.floor(), start.y.round()).as_vec2();
            self.count(&GLYPHS, self.canvas.letters.len() * size_of::<Glyph>());
            self.canvas.letters.push(Letter { key, origin, color: style.color });
        }
    }
}
