//! Text that fits a rectangle. It shrinks as long as it can be read, and then wraps. What still has
//! no room ends in an ellipsis, and a test sees to it that no layout comes to that.

use glam::dvec2;

use crate::framework::geometry::Rect;
use crate::renderer::{Color, Pen, TextStyle};

const LINE_SPACING: f64 = 1.3;
/// Lines may stand this close before any is cut off.
const TIGHT_SPACING: f64 = 1.05;
/// In the units of the screen, of a page or of a game's world, which are all about a pixel.
const MIN_READABLE: f64 = 10.0;
/// In a size that was fitted.
const ROUNDING: f64 = 1e-6;

/// What a layout must give a paragraph of this width, for all of it to be read.
pub fn least_height(text: &str, width: f64) -> f64 {
    TextStyle::new(MIN_READABLE + 1.0, Color::WHITE).paragraph_height(text, width)
}

impl TextStyle {
    /// Shrunk, if need be, towards a size at which the text is no wider than `width`.
    pub(crate) fn fitted(self, text: &str, width: f64) -> Self {
        self.shrunk_by(width / self.width(text))
    }

    /// Whether it can be read on one line of this width.
    pub(crate) fn fits(self, text: &str, width: f64) -> bool {
        self.fitted(text, width).width(text) <= width + ROUNDING
    }

    fn shrunk_by(mut self, factor: f64) -> Self {
        self.size = (self.size * factor).max(MIN_READABLE).min(self.size);
        self
    }

    pub(crate) fn paragraph_height(&self, text: &str, width: f64) -> f64 {
        self.wrap(text, width).len() as f64 * self.size * LINE_SPACING
    }

    /// At spaces, and within a word that is too long for any line, such as a path.
    pub(crate) fn wrap(&self, text: &str, width: f64) -> Vec<String> {
        let mut lines = vec![String::new()];
        for character in text.chars() {
            let last = lines.len() - 1;
            let line = &mut lines[last];
            line.push(character);
            if character != ' ' && line.len() > character.len_utf8() && self.width(line) > width + ROUNDING {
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
    /// On one line if it can be, in the middle of a rectangle's height.
    pub(crate) fn label(&mut self, rect: Rect, text: &str, style: TextStyle) {
        self.lines(rect, text, style.fitted(text, rect.width()));
    }

    /// On as many lines as keep it largest, in a layer with y down.
    pub(crate) fn paragraph(&mut self, rect: Rect, text: &str, mut style: TextStyle) {
        while style.paragraph_height(text, rect.width()) > rect.height() && style.size > MIN_READABLE {
            style = style.shrunk_by(0.95);
        }
        let longest = text.split(' ').max_by(|a, b| style.width(a).total_cmp(&style.width(b)));
        self.lines(rect, text, style.fitted(longest.unwrap_or_default(), rect.width()));
    }

    fn lines(&mut self, rect: Rect, text: &str, style: TextStyle) {
        let mut lines = style.wrap(text, rect.width());
        let room = ((rect.height() / (TIGHT_SPACING * style.size)) as usize).max(1);
        if lines.len() > room {
            let rest = lines.split_off(room - 1).join(" ");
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
