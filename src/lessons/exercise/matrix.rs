//! Derives the matrix as textbooks do: translate, scale, translate.

use super::Exercise;
use crate::framework::rational::Exact;
use crate::framework::text::Problem;
use crate::lessons::exact::ExactMapping;
use crate::lessons::solution::{Equation, Math, Solution, WorkedStep};

const MOVE_TO_ORIGIN: &str = "Translate the lower left corner to the origin";
const SCALE: &str = "Scale";
const MOVE_INTO_PLACE: &str = "Translate to the new position";
const PRODUCT: &str = "Multiply, from right to left";

/// The formulas of the three transformations.
struct Transforms {
    first: &'static str,
    scales: [&'static str; 2],
    last: &'static str,
}

impl Exercise {
    /// The first two rows of the matrix. Each is multiplied by (x, y, 1). Rounding to pixels has no matrix.
    pub fn matrix_rows(&self) -> Result<[[Exact; 3]; 2], Problem> {
        let [origin, along_x, along_y] =
            [[0, 0], [1, 0], [0, 1]].map(|point| self.answer(point.map(Exact::from)));
        let (origin, along_x, along_y) = (origin?, along_x?, along_y?);
        Ok([0, 1]
            .map(|row| [&along_x[row] - &origin[row], &along_y[row] - &origin[row], origin[row].clone()]))
    }

    /// Returns a, b, c and d, where (x, y) maps to (a x + c, b y + d).
    pub fn matrix(&self) -> Result<[Exact; 4], Problem> {
        let [[a, _, c], [_, b, d]] = self.matrix_rows()?;
        Ok([a, b, c, d])
    }

    pub fn matrix_solution(&self) -> Result<Solution, Problem> {
        let mut solution = self.begin();
        let [[a, b, c], [d, e, f]] = self.matrix_rows()?;
        if self.rotated.is_some() || self.canvas.is_some() {
            self.work_by_columns(&mut solution)?;
        } else {
            self.work_to_matrix(&mut solution)?;
        }
        let window = if self.canvas.is_some() {
            ["px", "py"]
        } else if self.is_from_top {
            ["mx", "my"]
        } else {
            ["xs", "ys"]
        };
        let (from, to) = if self.is_inverse { (window, ["x", "y"]) } else { (["x", "y"], window) };
        solution.begin("As two equations");
        for (name, [of_first, of_second, translation]) in to.into_iter().zip([[a, b, c], [d, e, f]]) {
            let terms = [of_first, of_second].into_iter().zip(from).filter(|(factor, _)| !factor.is_zero());
            let terms = terms.map(|(factor, symbol)| {
                Math::Operation(Box::new(factor.into()), '*', Box::new(Math::Symbol(symbol)))
            });
            let sum = terms
                .chain([translation.into()])
                .reduce(|sum, term| Math::Operation(Box::new(sum), '+', Box::new(term)));
            solution.state([Math::Symbol(name)].into_iter().chain(sum));
        }
        Ok(solution)
    }

    fn transforms(&self) -> Transforms {
        let (first, last) = match (self.is_inverse, self.is_from_top) {
            (false, false) => ("T(-x_min, -y_min)", "T(u, v)"),
            (false, true) => ("T(-x_min, -y_min)", "T(u, H - v)"),
            (true, false) => ("T(-u, -v)", "T(x_min, y_min)"),
            (true, true) => ("T(-u, v - H)", "T(x_min, y_min)"),
        };
        let scales = match (self.is_inverse, self.is_from_top) {
            (false, false) => ["a = w / (x_max - x_min)", "b = h / (y_max - y_min)"],
            (false, true) => ["a = w / (x_max - x_min)", "b = h / (y_min - y_max)"],
            (true, false) => ["a = (x_max - x_min) / w", "b = (y_max - y_min) / h"],
            (true, true) => ["a = (x_max - x_min) / w", "b = (y_min - y_max) / h"],
        };
        Transforms { first, scales, last }
    }

    pub(super) fn work_to_matrix(&self, solution: &mut Solution) -> Result<(), Problem> {
        let (Transforms { first, scales, last }, [a, b, c, d]) = (self.transforms(), self.matrix()?);
        let ExactMapping { ortho: [x_min, _, y_min, _], viewport: [u, v, ..] } = self.mapping.clone();
        let corners = [[x_min, y_min], self.flipped_if_asked([u, v])];
        let [from, to] = if self.is_inverse { [corners[1].clone(), corners[0].clone()] } else { corners };
        let (from, [one, zero]) =
            (from.map(|number| -number), [1, 0].map(|number| Math::from(Exact::from(number))));
        let translation = |formula: &Math, numbers: [Exact; 2]| {
            let Math::Call(_, symbols) = formula else { unreachable!("a translation is a call") };
            [0, 1].map(|axis| Math::Number(numbers[axis].clone(), symbol_in(&symbols[axis])))
        };
        let (first, scale, last) = (Math::parse(first), Math::parse("S(a, b)"), Math::parse(last));
        let (from, to) = (translation(&first, from), translation(&last, to));
        let factors = [Math::Number(a.clone(), "a"), Math::Number(b.clone(), "b")];

        solution.begin(MOVE_TO_ORIGIN);
        solution.state([first.clone(), affine([one.clone(), one.clone()], from.clone())]);
        solution.derive("Scale factors", scales, [a, b]);
        solution.begin(SCALE);
        solution.state([scale.clone(), affine(factors.clone(), [zero.clone(), zero])]);
        solution.begin(MOVE_INTO_PLACE);
        solution.state([last.clone(), affine([one.clone(), one], to.clone())]);

        let product = |transforms: [Math; 3]| {
            transforms.into_iter().reduce(|left, right| Math::Operation(Box::new(left), '*', Box::new(right)))
        };
        let in_numbers = [
            Math::Call("T", to.into()),
            Math::Call("S", factors.clone().into()),
            Math::Call("T", from.into()),
        ];
        let result = affine(factors, [Math::Number(c.clone(), "c"), Math::Number(d.clone(), "d")]);
        solution.begin(PRODUCT).equations.push(Equation {
            name: Some(Math::Symbol("M")),
            formula: product([last, scale, first]),
            sides: product(in_numbers).into_iter().chain([result]).collect(),
        });
        solution.assign(["c", "d"], [c, d]);
        let entries = Math::parse("(a, b, c, d)");
        solution.begin("The product has a and b on its diagonal, and c and d in its last column");
        solution.state([entries.clone(), solution.filled(&entries)]);
        Ok(())
    }

    /// Derives the matrix column by column, for mappings that are more than translate, scale, translate.
    fn work_by_columns(&self, solution: &mut Solution) -> Result<(), Problem> {
        solution.begin("Map the origin, and one unit along each axis");
        for point in [[0, 0], [1, 0], [0, 1]].map(|point| point.map(Exact::from)) {
            let image = Math::point(&self.answer(point.clone())?, ["", ""]);
            solution.state([Math::Call("M", point.map(Math::from).into()), image]);
        }
        let rows = self.matrix_rows()?.into_iter().chain([[0, 0, 1].map(Exact::from)]);
        solution.begin("The columns of M are M(1, 0) - M(0, 0), M(0, 1) - M(0, 0) and M(0, 0)");
        solution
            .state([Math::Symbol("M"), Math::Matrix(rows.map(|row| row.map(Math::from).into()).collect())]);
        Ok(())
    }

    /// The intermediate mapping after the first `lines` lines of the worked solution.
    pub fn stage(&self, solution: &Solution, lines: usize) -> ExactMapping {
        let mut shown = 0;
        let is_done = |step: &&WorkedStep| {
            shown += step.line_count();
            shown <= lines && [MOVE_TO_ORIGIN, SCALE, MOVE_INTO_PLACE].contains(&step.reason.as_str())
        };
        let done = solution.steps.iter().filter(is_done).count();
        // From the product on, the picture shows the viewport again.
        let before_product = solution.steps.iter().take_while(|step| step.reason != PRODUCT);
        if lines > before_product.map(WorkedStep::line_count).sum() {
            return self.mapping.clone();
        }
        let ExactMapping { ortho, viewport: [u, v, w, h] } = self.mapping.clone();
        let [x_min, x_max, y_min, y_max] = ortho.clone();
        let (width, height) = (x_max - &x_min, y_max - &y_min);
        let viewport = match if self.is_inverse { 3 - done } else { done } {
            0 => [x_min, y_min, width, height],
            1 => [Exact::ZERO, Exact::ZERO, width, height],
            2 => [Exact::ZERO, Exact::ZERO, w, h],
            _ => [u, v, w, h],
        };
        ExactMapping { ortho, viewport }
    }
}

/// The symbol that decides a number's colour.
fn symbol_in(formula: &Math) -> &'static str {
    match formula {
        Math::Symbol(name) => name,
        Math::Negative(inner) => symbol_in(inner),
        _ => "",
    }
}

fn affine([a, b]: [Math; 2], [c, d]: [Math; 2]) -> Math {
    let [zero, one] = [0, 1].map(|number| move || Math::from(Exact::from(number)));
    Math::Matrix(vec![vec![a, zero(), c], vec![zero(), b, d], vec![zero(), zero(), one()]])
}
