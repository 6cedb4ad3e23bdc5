//! A worked solution. Each step has a reason in words and some equations, which are trees of [`Math`]. The
//! same trees are written as text, read aloud, and typeset in the window.

mod math;
mod notation;
mod writing;

pub use self::math::Math;
pub use self::notation::{Notation, named};
use self::writing::{line, side_by_side};
use super::exact::ExactMapping;
use crate::framework::rational::{Exact, Pair};
use crate::mapping::Edge;

pub const ORTHO_SYMBOLS: [&str; 4] = ["x_min", "x_max", "y_min", "y_max"];
pub const VIEWPORT_SYMBOLS: [&str; 4] = ["u", "v", "w", "h"];

/// An equation is written as `name = formula`, with `= numbers = result` on the next line.
pub struct Equation {
    /// Without a name, the equation has one side that is shown alone, such as a table.
    pub name: Option<Math>,
    pub formula: Option<Math>,
    /// The last side is the result.
    pub sides: Vec<Math>,
}

impl Equation {
    pub fn line_count(&self) -> usize {
        1 + usize::from(self.formula.is_some())
    }

    /// If the result is a fraction, this gives the decimal approximation that follows it.
    pub fn decimals(&self, notation: Notation) -> Option<String> {
        if let Some(Math::Number(value, _)) = self.sides.last() { notation.decimals(value) } else { None }
    }

    /// What the equation defines. A name such as `(a, b)` defines each of its parts.
    fn defined_names(&self) -> &[Math] {
        match &self.name {
            Some(Math::Call("", parts)) => parts,
            name => name.as_slice(),
        }
    }

    fn in_symbols(&self) -> Option<String> {
        Some(format!("{} = {}", self.name.as_ref()?.text().concat(), self.formula.as_ref()?.text().concat()))
    }

    fn in_numbers(&self) -> Vec<String> {
        let name = self.name.as_ref().map(|name| name.text().concat());
        let name = name.map(|name| line(&if self.formula.is_some() { " ".repeat(name.len()) } else { name }));
        let decimals = self.decimals(Notation::Paper).map(|decimals| line(&decimals));
        let parts = name.into_iter().chain(self.sides.iter().map(Math::text)).chain(decimals);
        side_by_side(parts.flat_map(|part| [line(" = "), part]).skip(1))
    }
}

#[derive(Default)]
pub struct WorkedStep {
    pub reason: String,
    pub equations: Vec<Equation>,
    /// Whether it shows a mistake.
    pub is_wrong: bool,
    /// Whether its results are rounded.
    pub is_rounded: bool,
    /// Whether the step is optional. It is omitted first when space is short.
    pub is_optional: bool,
}

impl WorkedStep {
    pub fn line_count(&self) -> usize {
        self.equations.iter().map(Equation::line_count).sum()
    }
}

/// The state of a clipping algorithm after one line of its worked solution, for the picture.
#[derive(Clone, Default)]
pub struct Sketch {
    /// What is left of the shape.
    pub shape: Vec<Pair>,
    /// The edge that is cutting it.
    pub(crate) edge: Option<Edge>,
    /// Points that the solution has found, each with its label.
    pub marks: Vec<(Pair, String)>,
}

#[derive(Default)]
pub struct Solution {
    pub steps: Vec<WorkedStep>,
    /// Each sketch, with the number of lines that lead to it.
    sketches: Vec<(usize, Sketch)>,
    /// Remarks about the answer, shown after the steps.
    pub remarks: Vec<&'static str>,
    /// The values assigned to symbols so far. A later entry overrides an earlier one.
    symbols: Vec<(&'static str, Exact)>,
}

impl Solution {
    /// Starts a solution in which the eight symbols of the mapping have their values.
    pub fn new(mapping: &ExactMapping) -> Self {
        let mut solution = Self::default();
        solution.assign(ORTHO_SYMBOLS, mapping.ortho.clone());
        solution.assign(VIEWPORT_SYMBOLS, mapping.viewport.clone());
        solution
    }

    /// Assigns values to symbols.
    pub fn assign<const N: usize>(&mut self, names: [&'static str; N], values: [Exact; N]) {
        self.symbols.extend(names.into_iter().zip(values));
    }

    pub fn begin(&mut self, reason: impl ToString) -> &mut WorkedStep {
        self.steps.push_mut(WorkedStep { reason: reason.to_string(), ..WorkedStep::default() })
    }

    /// Adds a step of definitions such as `xs = u + w`. The caller supplies the values: the formulas are not evaluated.
    pub fn derive<const N: usize>(
        &mut self,
        reason: impl ToString,
        definitions: [&'static str; N],
        values: [Exact; N],
    ) -> &mut WorkedStep {
        self.begin(reason);
        for (definition, value) in definitions.into_iter().zip(values) {
            self.define(definition, value);
        }
        self.steps.last_mut().expect("one was begun")
    }

    /// Adds a symbol's formula, then the formula with numbers substituted, and then its value.
    fn define(&mut self, definition: &'static str, value: Exact) {
        let (name, formula) = definition.split_once(" = ").expect("a definition has two sides");
        let formula = Math::parse(formula);
        let mut sides = vec![self.filled(&formula), Math::Number(value.clone(), name)];
        if matches!(sides[0], Math::Number(..)) {
            sides.remove(0);
        }
        self.add(Equation { name: Some(Math::Symbol(name)), formula: Some(formula), sides });
        self.symbols.push((name, value));
    }

    /// Adds one line that joins the parts with equals signs.
    pub fn state(&mut self, parts: impl IntoIterator<Item = Math>) {
        let mut sides: Vec<Math> = parts.into_iter().collect();
        let name = (sides.len() > 1).then(|| sides.remove(0));
        self.add(Equation { name, formula: None, sides });
    }

    fn add(&mut self, equation: Equation) {
        self.steps.last_mut().expect("a step has been begun").equations.push(equation);
    }

    /// Shows this sketch from the line that was added last.
    pub fn sketch(&mut self, sketch: Sketch) {
        self.sketch_from(self.line_count(), sketch);
    }

    pub fn sketch_from(&mut self, lines: usize, sketch: Sketch) {
        self.sketches.push((lines, sketch));
    }

    /// The sketch that goes with the first `lines` lines.
    pub fn sketch_after(&self, lines: usize) -> Option<&Sketch> {
        self.sketches.iter().rfind(|(from, _)| *from <= lines).map(|(_, sketch)| sketch)
    }

    /// The earlier steps that a reader needs beside a step: the one before it, and those that define what it uses.
    pub fn references(&self, number: usize) -> Vec<usize> {
        let is_used = |name: &Math| {
            let equations = self.steps[number].equations.iter();
            equations
                .flat_map(|equation| equation.formula.iter().chain(&equation.sides))
                .any(|math| math.uses(name))
        };
        let (mut found, mut references) = (Vec::new(), Vec::new());
        for earlier in (0..number).rev() {
            // A later definition replaces an earlier one.
            let names = self.steps[earlier].equations.iter().flat_map(Equation::defined_names);
            let used: Vec<&Math> = names.filter(|name| is_used(name) && !found.contains(name)).collect();
            if !used.is_empty() || earlier + 1 == number {
                references.insert(0, earlier);
            }
            found.extend(used);
        }
        references
    }

    pub fn filled(&self, formula: &Math) -> Math {
        formula.filled(&|name| {
            self.symbols.iter().rfind(|(symbol, _)| *symbol == name).map(|(_, value)| value.clone())
        })
    }

    pub fn equations(&self) -> impl Iterator<Item = &Equation> {
        self.steps.iter().flat_map(|step| &step.equations)
    }

    /// The number of lines that can be revealed one at a time.
    pub fn line_count(&self) -> usize {
        self.steps.iter().map(WorkedStep::line_count).sum()
    }

    /// One sentence per line, for a screen reader. The first sentence of each step starts with its reason,
    /// and the final sentence ends with the remarks.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for step in &self.steps {
            let mut reason = format!("{}: ", step.reason);
            for Equation { name, formula, sides } in &step.equations {
                for sides in formula.as_ref().map(std::slice::from_ref).into_iter().chain([&sides[..]]) {
                    let parts: Vec<String> = name.iter().chain(sides).map(Math::spoken).collect();
                    sentences.push(std::mem::take(&mut reason) + &parts.join(" equals "));
                }
            }
        }
        if let Some(last) = sentences.last_mut() {
            *last = format!("{last}. {}", self.remarks.join(" ")).trim_end().to_owned();
        }
        sentences
    }

    /// The formulas, without numbers substituted.
    pub fn formulas(&self) -> Vec<String> {
        self.equations().filter_map(Equation::in_symbols).collect()
    }

    /// The solution as lines of plain text.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for WorkedStep { reason, equations, .. } in &self.steps {
            lines.push(Notation::Paper.signs(&format!("{reason}:")));
            let rows = equations
                .iter()
                .flat_map(|equation| equation.in_symbols().into_iter().chain(equation.in_numbers()));
            lines.extend(rows.map(|row| format!("  {}", row.trim_end())));
        }
        lines.extend(self.remarks.iter().map(|&remark| remark.to_owned()));
        lines
    }
}
