//! Lines and paragraphs of text. The mapping places and sizes them, but never stretches or mirrors
//! them, so they stay sharp and readable.

use glam::{DVec2, dvec2};

use super::font::{CAP_HEIGHT, GlyphKey, STEPS_PER_PIXEL, Weight};
use super::shapes::{Kind, Letter};
use super::{Canvas, Color, Pen};
use crate::geometry::Rect;

const LINE_SPACING: f64 = 1.3;
/// In pixels. Smaller text is a smudge, and larger text would crowd the glyph atlas.
const SIZES: std::ops::RangeInclusive<f64> = 2.0..=256.0;

#[derive(Clone, Copy)]
pub struct TextStyle {
    /// The height of an em, in world units.
    size: f64,
    color: Color,
    weight: Weight,
    /// The share of the text's width that lies left of its anchor.
    anchor: f64,
    even_digits: bool,
}

impl TextStyle {
    pub const fn new(size: f64, color: Color) -> Self {
        Self { size, color, weight: Weight::Medium, anchor: 0.0, even_digits: false }
    }

    pub const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// Gives every digit the same width, so that a number does not shake as it counts.
    pub const fn counter(self) -> Self {
        Self { even_digits: true, ..self }
    }

    pub fn width(&self, text: &str) -> f64 {
        text.chars().map(|character| self.advance(character)).sum::<f64>() * self.size
    }

    /// Shrunk, if need be, until the text is no wider than `width`.
    pub fn fitted(self, text: &str, width: f64) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    pub fn paragraph_height(&self, text: &str, width: f64) -> f64 {
        self.wrap(text, width).len() as f64 * self.size * LINE_SPACING
    }

    fn advance(&self, character: char) -> f64 {
        let as_wide_as = if self.even_digits && character.is_ascii_digit() { '3' } else { character };
        self.weight.glyph(as_wide_as).1
    }

    fn wrap(&self, text: &str, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(" ") + self.width(word) <= width => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}

impl Pen<'_> {
    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, at: DVec2, text: &str, style: TextStyle) {
        let size = (style.size / self.pixel()).min(*SIZES.end());
        if !SIZES.contains(&size) {
            return;
        }
        let width = TextStyle { size, ..style }.width(text);
        let start = self.mapping.to_mouse(at, self.canvas.size)
            + dvec2(-style.anchor * width, CAP_HEIGHT * size / 2.0);
        #[cfg(test)]
        self.canvas
            .written
            .push((text.to_owned(), Rect::between(start, start + dvec2(width, -CAP_HEIGHT * size))));

        let mut x = start.x;
        for character in text.chars() {
            let (id, glyph_advance) = style.weight.glyph(character);
            let advance = style.advance(character);
            let left = x + (advance - glyph_advance) * size / 2.0;
            x += advance * size;
            if character == ' ' {
                continue;
            }
            let shift = ((left - left.floor()) * STEPS_PER_PIXEL) as u8;
            let key =
                GlyphKey { id, weight: style.weight, size: (size * STEPS_PER_PIXEL).round() as u16, shift };
            self.count(Kind::Glyph, self.canvas.letters.len());
            let origin =
                self.canvas.layers[Canvas::PIXEL_LAYER].to_local(dvec2(left.floor(), start.y.round()));
            self.canvas.letters.push(Letter { key, origin, color: style.color });
        }
    }

    /// One line, in the middle of a rectangle's height and shrunk to its width.
    pub fn label(&mut self, rect: Rect, text: &str, style: TextStyle) {
        self.text(rect.at(style.anchor, 0.5), text, style.fitted(text, rect.width()));
    }

    /// Text that is wrapped, and shrunk if need be, to fit a rectangle of a layer with y down.
    pub fn paragraph(&mut self, rect: Rect, text: &str, mut style: TextStyle) {
        let mut height = style.paragraph_height(text, rect.width());
        while height > rect.height() && style.size > self.pixel() {
            style.size *= 0.95;
            height = style.paragraph_height(text, rect.width());
        }
        let (block, lines) =
            (Rect::around(rect.center(), dvec2(rect.width(), height)), style.wrap(text, rect.width()));
        for (row, line) in block.rows(lines.len(), 0.0).zip(&lines) {
            self.label(row, line, style);
        }
    }
}
