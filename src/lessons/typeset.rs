//! Typesets a worked solution, with stacked fractions, subscripts, matrices and aligned equals signs.

mod block;
mod step;

use std::ops::RangeInclusive;

use glam::{DVec2, dvec2};

use self::block::{Block, Content, TextRole, style};
pub use self::step::Formulas;
use super::solution::{ORTHO_SYMBOLS, Solution, VIEWPORT_SYMBOLS, WorkedStep};
use crate::framework::draw::{Color, Pen, theme};
use crate::framework::geometry::Rect;

/// The horizontal and vertical gaps between steps, in ems.
const BETWEEN_STEPS: DVec2 = dvec2(2.0, 0.55);
const SHRINK: f64 = 0.96;
/// The smallest font size for a step that does not fit even alone.
const MIN_FONT_SIZE: f64 = 5.0;

/// A symbol has the same colour in the worked solution, in its input field and in the diagram.
pub fn color_of(symbol: &str) -> Option<Color> {
    const POINT_SYMBOLS: [&str; 14] =
        ["x", "y", "xs", "ys", "mx", "my", "nx", "ny", "column", "row", "x_1", "y_1", "x_2", "y_2"];
    let families: [(&[&str], Color); 3] = [
        (&ORTHO_SYMBOLS, theme::ORTHO),
        (&VIEWPORT_SYMBOLS, theme::VIEWPORT),
        (&POINT_SYMBOLS, theme::PROBE),
    ];
    families.into_iter().find(|(names, _)| names.contains(&symbol)).map(|(_, color)| color)
}

/// Lays out a worked solution. It holds every possible arrangement of each step.
pub struct Typesetter<'a> {
    solution: &'a Solution,
    steps: Vec<Vec<Block>>,
}

/// The steps that fit, with their positions.
pub struct Page<'a> {
    solution: &'a Solution,
    pub size: f64,
    /// A step's number, its origin, and its block.
    placed: Vec<(usize, DVec2, Block)>,
}

impl<'a> Typesetter<'a> {
    pub fn new(solution: &'a Solution, formulas: Formulas) -> Self {
        Self {
            solution,
            steps: solution.steps.iter().map(|step| step::arrangements(step, formulas)).collect(),
        }
    }

    /// Places steps side by side and wraps them like words. Returns `None` if they do not fit.
    fn flow(&self, steps: impl Iterator<Item = usize>, area: Rect, size: f64) -> Option<Page<'a>> {
        let (space, mut placed) = (area.size() / size, Vec::new());
        let (mut pen, mut row_height) = (DVec2::ZERO, 0.0f64);
        for number in steps {
            let shortest = |width: f64| {
                let fitting = self.steps[number].iter().filter(|block| block.width <= width);
                // Earlier arrangements look better, so a later one wins only if it is clearly shorter.
                let equations = fitting
                    .reduce(|best, next| if next.height() < best.height() - 0.6 { next } else { best })?;
                Some(step::with_reason(
                    &self.solution.steps[number].reason,
                    equations,
                    width.min(equations.width.max(16.0)),
                ))
            };
            let mut block = shortest(space.x)?;
            let beside = shortest(space.x - pen.x)
                .filter(|beside| beside.height() < row_height + 0.7 * block.height());
            match beside {
                Some(beside) if pen.x > 0.0 => block = beside,
                _ if pen.x > 0.0 => {
                    (pen, row_height) = (dvec2(0.0, pen.y + row_height + BETWEEN_STEPS.y), 0.0)
                }
                _ => {}
            }
            row_height = row_height.max(block.height());
            if pen.y + row_height > space.y {
                return None;
            }
            let origin = area.min + size * (pen + dvec2(0.0, block.above));
            pen.x += block.width + BETWEEN_STEPS.x;
            placed.push((number, origin, block));
        }
        Some(Page { solution: self.solution, size, placed })
    }

    /// Lays out the whole solution at the largest font size in `sizes` that fits.
    pub fn whole(&self, area: Rect, sizes: RangeInclusive<f64>) -> Option<Page<'a>> {
        descending(sizes).find_map(|size| self.flow(0..self.steps.len(), area, size))
    }

    /// Lays out as many steps as fit at this font size, including the step that contains `line`.
    pub fn around(&self, line: usize, area: Rect, size: f64) -> Page<'a> {
        let wanted = self.step_of(line);
        descending(MIN_FONT_SIZE..=size)
            .find_map(|size| self.filled(wanted, &[], area, size))
            .unwrap_or(Page { solution: self.solution, size, placed: Vec::new() })
    }

    /// Like `around`, but the steps that `line` refers to stay on the page too, if they fit at any of `sizes`.
    pub fn with_references(&self, line: usize, area: Rect, sizes: RangeInclusive<f64>) -> Page<'a> {
        let wanted = self.step_of(line);
        let references = self.solution.references(wanted);
        descending(sizes.clone())
            .find_map(|size| self.filled(wanted, &references, area, size))
            .unwrap_or_else(|| self.around(line, area, *sizes.end()))
    }

    fn step_of(&self, line: usize) -> usize {
        let mut lines = 0;
        let reaches = |step: &WorkedStep| {
            lines += step.line_count();
            lines > line
        };
        self.solution.steps.iter().position(reaches).unwrap_or(self.steps.len().saturating_sub(1))
    }

    /// Lays out a step and its `references`. Any space that is left goes to earlier steps, and then to later ones.
    fn filled(&self, wanted: usize, references: &[usize], area: Rect, size: f64) -> Option<Page<'a>> {
        let flow = |first: usize, end: usize| {
            let earlier = references.iter().copied().filter(|&reference| reference < first);
            self.flow(earlier.chain(first..end), area, size)
        };
        let end = (wanted + 1).min(self.steps.len());
        let first = (0..end).find(|&first| flow(first, end).is_some())?;
        (end..=self.steps.len()).rev().find_map(|end| flow(first, end))
    }
}

fn descending(sizes: RangeInclusive<f64>) -> impl Iterator<Item = f64> {
    let (least, most) = sizes.into_inner();
    std::iter::successors(Some(most), move |&size| (size > least).then(|| (size * SHRINK).max(least)))
}

impl Page<'_> {
    pub fn is_whole(&self) -> bool {
        self.placed.len() == self.solution.steps.len()
    }

    /// Each item of the first `lines` lines, with its position and whether its step shows a mistake.
    fn items(&self, lines: usize) -> impl Iterator<Item = (DVec2, &block::Item, bool)> {
        self.placed.iter().flat_map(move |(number, origin, block)| {
            let before: usize = self.solution.steps[..*number].iter().map(|step| step.line_count()).sum();
            let shown = block.items.iter().filter(move |item| before + item.line < lines);
            shown
                .map(move |item| (*origin + self.size * item.at, item, self.solution.steps[*number].is_wrong))
        })
    }

    /// The rectangle of each coloured symbol, or of the number that replaces it.
    fn symbols(&self, lines: usize) -> impl Iterator<Item = (&'static str, Rect)> {
        self.items(lines).filter_map(|(at, item, _)| {
            let Content::Text(text, scale, symbol) = &item.content else { return None };
            let size =
                dvec2(style(self.size * scale, Color::WHITE, item.role).width(text), 1.1 * self.size * scale);
            color_of(symbol).map(|_| (*symbol, Rect::around(at + dvec2(size.x / 2.0, 0.0), size)))
        })
    }

    pub fn symbol_at(&self, point: DVec2, lines: usize) -> Option<&'static str> {
        self.symbols(lines).find(|(_, place)| place.shrunk(-2.0).contains(point)).map(|(symbol, _)| symbol)
    }

    /// Draws the first `lines` lines at the positions that they have in the full solution. The pen has y down.
    pub fn draw(&self, pen: &mut Pen, lines: usize, lit: &[&str]) {
        for (symbol, place) in self.symbols(lines).filter(|(symbol, _)| lit.contains(symbol)) {
            pen.rounded_rect(
                place.shrunk(-0.12 * self.size),
                0.2 * self.size,
                theme::CARD.mixed(color_of(symbol).unwrap_or(theme::TEXT), 0.34),
            );
        }
        // All rules are drawn before all text, to reduce the number of draw calls.
        for (at, item, is_wrong) in self.items(lines) {
            if let Content::Rule(offset) = item.content {
                let width = (0.06 * self.size).max(pen.pixel());
                pen.line(at, at + self.size * offset, width, if is_wrong { theme::BAD } else { theme::TEXT });
            }
        }
        for (at, item, is_wrong) in self.items(lines) {
            if let Content::Text(text, scale, symbol) = &item.content {
                let plain = if item.role == TextRole::Reason { theme::MUTED } else { theme::TEXT };
                let color = if is_wrong { theme::BAD } else { color_of(symbol).unwrap_or(plain) };
                pen.text(at, text, style(self.size * scale, color, item.role));
            }
        }
    }
}
