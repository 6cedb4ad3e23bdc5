//! Text that fits a rectangle: a label on one line, or a paragraph on several.

use glam::dvec2;

use crate::geometry::Rect;
use crate::renderer::{Pen, TextStyle};

const LINE_SPACING: f64 = 1.3;

impl TextStyle {
    /// Shrunk, if need be, until the text is no wider than `width`.
    pub(crate) fn fitted(mut self, text: &str, width: f64) -> Self {
        self.size *= (width / self.width(text)).min(1.0);
        self
    }

    pub(crate) fn paragraph_height(&self, text: &str, width: f64) -> f64 {
        self.wrap(text, width).len() as f64 * self.size * LINE_SPACING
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
    /// One line, in the middle of a rectangle's height and shrunk to its width.
    pub(crate) fn label(&mut self, rect: Rect, text: &str, style: TextStyle) {
        self.text(rect.at(style.anchor, 0.5), text, style.fitted(text, rect.width()));
    }

    /// Text that is wrapped, and shrunk if need be, to fit a rectangle of a layer with y down.
    pub(crate) fn paragraph(&mut self, rect: Rect, text: &str, mut style: TextStyle) {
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
