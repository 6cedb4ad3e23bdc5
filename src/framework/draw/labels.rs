//! Text that fits a rectangle. It shrinks down to the smallest readable size, and then wraps. Text that
//! still does not fit ends in an ellipsis, and a test checks that this happens in no layout.

use glam::dvec2;

use crate::framework::geometry::Rect;
use crate::renderer::{Color, Pen, TextStyle};

const LINE_SPACING: f64 = 1.3;
/// Line spacing may shrink to this before any line is cut off.
const TIGHT_SPACING: f64 = 1.05;
/// The smallest text size, in screen, page or game-world units. Each of those is about one pixel.
const MIN_READABLE_SIZE: f64 = 10.0;
/// The tolerance for rounding errors in the width of fitted text.
const TOLERANCE: f64 = 1e-6;

/// The height that a paragraph of this width needs to be fully readable.
pub fn min_paragraph_height(text: &str, width: f64) -> f64 {
    TextStyle::new(MIN_READABLE_SIZE + 1.0, Color::WHITE).paragraph_height(text, width)
}

impl TextStyle {
    /// Shrinks the style until the text fits `width`, but not below the smallest readable size.
    pub(crate) fn fitted(self, text: &str, width: f64) -> Self {
        self.shrunk_by(width / self.width(text))
    }

    /// Whether the text fits on one line of this width at a readable size.
    pub(crate) fn fits(self, text: &str, width: f64) -> bool {
        self.fitted(text, width).width(text) <= width + TOLERANCE
    }

    fn shrunk_by(mut self, factor: f64) -> Self {
        self.size = (self.size * factor).max(MIN_READABLE_SIZE).min(self.size);
        self
    }

    pub(crate) fn paragraph_height(&self, text: &str, width: f64) -> f64 {
        self.wrap(text, width).len() as f64 * self.size * LINE_SPACING
    }

    /// Breaks lines at spaces, and inside a word that is too long for any line, such as a path.
    pub(crate) fn wrap(&self, text: &str, width: f64) -> Vec<String> {
        let mut lines = vec![String::new()];
        for character in text.chars() {
            let last = lines.len() - 1;
            let line = &mut lines[last];
            line.push(character);
            if character != ' ' && line.len() > character.len_utf8() && self.width(line) > width + TOLERANCE {
                let start = line.rfind(' ').map_or(line.len() - character.len_utf8(), |space| space + 1);
                let rest = line.split_off(start);
                line.truncate(line.trim_end().len());
                lines.push(rest);
            }
        }
        lines
    }
}

impl Pen<'_> {
    /// Draws text centred vertically in a rectangle, on one line if possible.
    pub(crate) fn label(&mut self, rect: Rect, text: &str, style: TextStyle) {
        self.lines(rect, text, style.fitted(text, rect.width()));
    }

    /// Draws wrapped text at the largest size that fits. The pen's y axis must point down.
    pub(crate) fn paragraph(&mut self, rect: Rect, text: &str, mut style: TextStyle) {
        while style.paragraph_height(text, rect.width()) > rect.height() && style.size > MIN_READABLE_SIZE {
            style = style.shrunk_by(0.95);
        }
        let longest = text.split(' ').max_by(|a, b| style.width(a).total_cmp(&style.width(b)));
        self.lines(rect, text, style.fitted(longest.unwrap_or_default(), rect.width()));
    }

    fn lines(&mut self, rect: Rect, text: &str, style: TextStyle) {
        let mut lines = style.wrap(text, rect.width());
        let max_lines = ((rect.height() / (TIGHT_SPACING * style.size)) as usize).max(1);
        if lines.len() > max_lines {
            let rest = lines.split_off(max_lines - 1).join(" ");
            let last = style.wrap(&rest.replace(' ', "\u{a0}"), rect.width() - style.width("…")).remove(0);
            lines.push(last + "…");
        }
        let height = (lines.len() as f64 * style.size * LINE_SPACING).min(rect.height());
        let block = Rect::around(rect.center(), dvec2(rect.width(), height));
        for (row, line) in block.rows(lines.len(), 0.0).zip(&lines) {
            self.text(row.at(style.anchor, 0.5), line, style);
        }
    }
}
