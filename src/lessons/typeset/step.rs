//! Lays out one step of a worked solution, with each choice of line breaks that a textbook might use.

use glam::dvec2;

use super::block::{Block, TextRole, style};
use crate::framework::draw::Color;
use crate::lessons::solution::{Equation, Notation, WorkedStep};

/// Names wider than this many ems are not aligned, because they would push the other equals signs too far.
const MAX_ALIGNED_WIDTH: f64 = 4.0;
const REASON_SCALE: f64 = 0.83;
const BETWEEN_LINES: f64 = 0.14;
const BETWEEN_COLUMNS: f64 = 1.8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Formulas {
    All,
    /// Only the first formula of a wrong step is shown, because y follows the same pattern as x.
    WrongOnly,
    LeftOut,
}

/// The places where an equation breaks onto a new line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Breaks {
    AfterFormula,
    None,
    AtEverySign,
}

/// The parts of an equation, each typeset once.
struct Parts {
    name: Option<Block>,
    /// Each side's line number and its block, which includes the sign before it.
    sides: Vec<(usize, Block)>,
}

impl Parts {
    fn of(equation: &Equation, first_line: usize, has_formula: bool, is_rounded: bool) -> Self {
        let line = first_line + equation.line_count() - 1;
        let after = |sign: &str, side: Block| {
            if equation.name.is_some() { Block::row([Block::sign(sign), side]) } else { side }
        };
        let formula = equation.formula.iter().filter(|_| has_formula);
        let mut sides: Vec<_> =
            formula.map(|formula| (first_line, after("=", Block::of(formula, TextRole::Plain)))).collect();
        for (index, side) in equation.sides.iter().enumerate() {
            let is_result = index + 1 == equation.sides.len();
            let side = Block::of(side, if is_result { TextRole::Result } else { TextRole::Plain });
            sides.push((line, after(if is_result && is_rounded { "≈" } else { "=" }, side)));
        }
        let decimals = equation
            .decimals(Notation::Screen)
            .map(|decimals| Block::text(&decimals, 1.0, "", TextRole::Plain));
        sides.extend(decimals.map(|decimals| (line, after("=", decimals))));
        Self {
            name: equation.name.as_ref().map(|name| Block::of(name, TextRole::Plain).on_line(sides[0].0)),
            sides,
        }
    }

    /// Lays out the equation with its equals signs aligned at `indent`.
    fn set(&self, breaks: Breaks, indent: f64) -> Block {
        let mut rows: Vec<Block> = Vec::new();
        for (index, (line, side)) in self.sides.iter().enumerate() {
            let is_new_row = match breaks {
                _ if index == 0 => true,
                Breaks::None => false,
                Breaks::AfterFormula => *line != self.sides[index - 1].0,
                Breaks::AtEverySign => true,
            };
            if is_new_row {
                let name = self.name.clone().filter(|_| index == 0).unwrap_or_default();
                rows.push(Block::row([
                    Block::gap(if self.name.is_some() { (indent - name.width).max(0.0) } else { 0.0 }),
                    name,
                ]));
            }
            let row = rows.last_mut().expect("the first side begins one");
            row.put(side.clone().on_line(*line), dvec2(row.width, 0.0));
        }
        stacked(rows)
    }
}

fn stacked(rows: impl IntoIterator<Item = Block>) -> Block {
    let mut rows = rows.into_iter();
    let mut stack = rows.next().unwrap_or_default();
    rows.for_each(|row| stack.put_under(row, 0.0, BETWEEN_LINES));
    stack
}

/// Returns every arrangement of the step's equations, the best-looking first. Their lines count from 0.
pub fn arrangements(step: &WorkedStep, formulas: Formulas) -> Vec<Block> {
    let (mut equations, mut line) = (Vec::new(), 0);
    for equation in &step.equations {
        let has_formula = formulas == Formulas::All
            || (formulas == Formulas::WrongOnly && line == 0 && step.is_wrong && step.is_rounded);
        equations.push(Parts::of(equation, line, has_formula, step.is_rounded));
        line += equation.line_count();
    }
    let name_width = |parts: &Parts| parts.name.as_ref().map_or(0.0, |name| name.width);
    let column = |equations: &[Parts], breaks: Breaks| {
        let indent =
            equations.iter().map(name_width).filter(|&width| width < MAX_ALIGNED_WIDTH).fold(0.0, f64::max);
        stacked(equations.iter().map(|parts| parts.set(breaks, indent)))
    };
    let mut all = Vec::new();
    for breaks in [Breaks::AfterFormula, Breaks::None, Breaks::AtEverySign] {
        if equations.len() > 1 {
            let (left, right) = equations.split_at(equations.len().div_ceil(2));
            let (mut both, right) = (column(left, breaks), column(right, breaks));
            // The first lines of both columns are aligned, unless one of them is a matrix.
            let drop = if (right.above - both.above).abs() > 0.8 { right.above - both.above } else { 0.0 };
            both.put(right, dvec2(both.width + BETWEEN_COLUMNS, drop));
            all.push(both);
        }
        all.push(column(&equations, breaks));
    }
    all
}

/// Puts the equations under their reason, which wraps at `width`.
pub fn with_reason(reason: &str, equations: &Block, width: f64) -> Block {
    let rows = style(REASON_SCALE, Color::WHITE, TextRole::Reason).wrap(reason, width);
    let mut block = stacked(rows.iter().map(|row| Block::text(row, REASON_SCALE, "", TextRole::Reason)));
    block.put_under(equations.clone(), 0.0, BETWEEN_LINES);
    block
}
