//! Worked solutions for each clipping algorithm, written as an examiner expects.

use super::exact::ExactOrtho;
use super::solution::{Math, Notation, ORTHO_SYMBOLS, Sketch, Solution};
use crate::framework::rational::{Exact, Pair};
use crate::framework::text::Named;
use crate::mapping::Edge;

const NOTHING_SHOWS: &str = "So nothing is visible.";
const ENDPOINT_SYMBOLS: [[&str; 2]; 2] = [["x_1", "y_1"], ["x_2", "y_2"]];
const POINTS_PER_ROW: usize = 4;

/// The algorithm for segments. Polygons always use Sutherland–Hodgman.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClipMethod {
    #[default]
    CohenSutherland,
    LiangBarsky,
}

impl Named for ClipMethod {
    const KIND: &str = "method";
    const NAMES: &[(&str, Self)] =
        &[("cohen-sutherland", Self::CohenSutherland), ("liang-barsky", Self::LiangBarsky)];
}

/// The worked solution for clipping a point, a segment or a polygon.
pub fn shape_solution(ortho: &ExactOrtho, shape: &[Pair], method: ClipMethod) -> Solution {
    match (shape, <&[Pair; 2]>::try_from(shape), method) {
        ([point], ..) => code_solution(ortho, point),
        (_, Ok(endpoints), ClipMethod::CohenSutherland) => cohen_sutherland(ortho, endpoints),
        (_, Ok(endpoints), ClipMethod::LiangBarsky) => liang_barsky(ortho, endpoints),
        _ => polygon_solution(ortho, shape),
    }
}

fn name_of(edge: Edge) -> &'static str {
    match edge {
        Edge::Top => "top",
        Edge::Bottom => "bottom",
        Edge::Right => "right",
        Edge::Left => "left",
    }
}

fn begin(ortho: &ExactOrtho, endpoints: &[Pair]) -> Solution {
    let mut solution = Solution::default();
    solution.assign(ORTHO_SYMBOLS, ortho.sorted_bounds());
    ENDPOINT_SYMBOLS.into_iter().zip(endpoints).for_each(|(names, end)| solution.assign(names, end.clone()));
    solution
}

pub fn code_solution(ortho: &ExactOrtho, point: &Pair) -> Solution {
    let (mut solution, code) = (begin(ortho, &[]), ortho.code(point));
    solution.assign(["x", "y"], point.clone());
    let tests = [
        (Edge::Top, "y", ">", "y_max"),
        (Edge::Bottom, "y", "<", "y_min"),
        (Edge::Right, "x", ">", "x_max"),
        (Edge::Left, "x", "<", "x_min"),
    ];
    let rows = tests.map(|(edge, own, sign, bound)| {
        let [own, bound] = [own, bound].map(|symbol| solution.filled(&Math::Symbol(symbol)));
        vec![
            Math::words(name_of(edge)),
            own,
            Math::words(sign),
            bound,
            Math::words(if code.has(edge) { "yes, 1" } else { "no, 0" }),
        ]
    });
    solution.begin("Test the point against each edge");
    solution.state([Math::Table(rows.into())]);
    state_code(&mut solution, ortho, point, ["x", "y"]);
    solution
}

fn state_code(solution: &mut Solution, ortho: &ExactOrtho, point: &Pair, names: [&'static str; 2]) {
    let numbers = [0, 1].map(|axis| Math::Number(point[axis].clone(), names[axis]));
    solution.state([Math::Call("code", numbers.into()), Math::words(ortho.code(point))]);
}

fn state_and(solution: &mut Solution, ortho: &ExactOrtho, endpoints: &[Pair; 2]) {
    let [first, second] = endpoints.each_ref().map(|end| ortho.code(end));
    solution.begin("Continue if the AND of the codes is 0000");
    solution.state([Math::words(format!("{first} AND {second}")), Math::words(first.and(second))]);
}

fn cohen_sutherland(ortho: &ExactOrtho, given: &[Pair; 2]) -> Solution {
    let (mut solution, mut endpoints) = (begin(ortho, given), given.clone());
    let sketch = |endpoints: &[Pair; 2], edge, marks: &[(Pair, String)]| Sketch {
        shape: endpoints.to_vec(),
        edge,
        marks: marks.to_vec(),
    };
    let mut marks = Vec::new();
    solution.begin("Cohen–Sutherland region codes (top, bottom, right, left)");
    for (endpoint, names) in given.iter().zip(ENDPOINT_SYMBOLS) {
        state_code(&mut solution, ortho, endpoint, names);
        marks.push((endpoint.clone(), ortho.code(endpoint).to_string()));
        solution.sketch(sketch(given, None, &marks));
    }
    state_and(&mut solution, ortho, &endpoints);
    let shown = ortho.cohen_sutherland(given, |end, edge, point| {
        let [x, y] = point.clone();
        // The formulas use the original endpoints, because their numbers are the simplest.
        let (definition, value) = match edge {
            Edge::Top => ("x = x_1 + (x_2 - x_1) * (y_max - y_1) / (y_2 - y_1)", x),
            Edge::Bottom => ("x = x_1 + (x_2 - x_1) * (y_min - y_1) / (y_2 - y_1)", x),
            Edge::Right => ("y = y_1 + (y_2 - y_1) * (x_max - x_1) / (x_2 - x_1)", y),
            Edge::Left => ("y = y_1 + (y_2 - y_1) * (x_min - x_1) / (x_2 - x_1)", y),
        };
        solution.derive(
            format!("Clip endpoint {} at the {} edge", end + 1, name_of(edge)),
            [definition],
            [value],
        );
        // The edge lights up with the formula, and the cut appears with its result.
        solution.sketch_from(solution.line_count() - 1, sketch(&endpoints, Some(edge), &marks));
        (endpoints[end], marks[end]) = (point.clone(), with_coordinates(&point));
        solution.sketch(sketch(&endpoints, Some(edge), &marks));
        state_code(&mut solution, ortho, &point, ["x", "y"]);
        marks[end].1 += &format!(": {}", ortho.code(&point));
        solution.sketch(sketch(&endpoints, None, &marks));
        if endpoints.iter().any(|end| ortho.code(end).bits() != 0) {
            state_and(&mut solution, ortho, &endpoints);
        }
    });
    match shown {
        Some(endpoints) => state_shown(&mut solution, "Both endpoints are inside: accept", &endpoints),
        None => solution
            .remarks
            .extend(["The AND is not 0000: both endpoints are outside the same edge.", NOTHING_SHOWS]),
    }
    solution
}

fn with_coordinates(point: &Pair) -> (Pair, String) {
    (point.clone(), Notation::Screen.list(point))
}

fn state_shown(solution: &mut Solution, reason: &str, endpoints: &[Pair; 2]) {
    let [from, to] = endpoints.each_ref().map(|end| Math::point(end, ["x", "y"]));
    solution.begin(reason);
    solution.state([Math::Table(vec![vec![from, Math::words("to"), to]])]);
}

fn liang_barsky(ortho: &ExactOrtho, endpoints: &[Pair; 2]) -> Solution {
    let (mut solution, [from, to]) = (begin(ortho, endpoints), endpoints);
    let delta = [&to[0] - &from[0], &to[1] - &from[1]];
    solution.derive(
        "Liang–Barsky: the line's direction",
        ["dx = x_2 - x_1", "dy = y_2 - y_1"],
        delta.clone(),
    );
    solution.begin("Parametric form, for 0 ≤ t ≤ 1");
    solution.state(["(x, y)", "(x_1 + t * dx, y_1 + t * dy)"].map(Math::parse));
    let point_at = |t: &Exact| [0, 1].map(|axis| &from[axis] + t * &delta[axis]);
    let mark = |t: &Exact| (point_at(t), format!("t = {}", Notation::Screen.number(t)));
    let sketch = |[first, last]: [&Exact; 2], marks| Sketch {
        shape: if first <= last { vec![point_at(first), point_at(last)] } else { Vec::new() },
        edge: None,
        marks,
    };
    let (zero, one) = (&Exact::ZERO, &Exact::ONE);
    solution.sketch(sketch([zero, one], vec![mark(zero), mark(one)]));

    let mut rows = vec![["edge", "p", "", "", "q", "", "", "t = q / p", ""].map(Math::words).to_vec()];
    let (mut entering, mut leaving) = (vec![Exact::ZERO], vec![Exact::ONE]);
    let mut is_parallel_outside = false;
    let t_range = ortho.liang_barsky(endpoints, |edge, [p, q]| {
        let [of_p, of_q] = match edge {
            Edge::Left => ["-dx", "x_1 - x_min"],
            Edge::Right => ["dx", "x_max - x_1"],
            Edge::Bottom => ["-dy", "y_1 - y_min"],
            Edge::Top => ["dy", "y_max - y_1"],
        };
        let (t, remark) = if p.is_zero() {
            is_parallel_outside |= q < Exact::ZERO;
            (Math::words("parallel"), if q < Exact::ZERO { "outside" } else { "inside" })
        } else {
            let (list, remark) =
                if p < Exact::ZERO { (&mut entering, "enters") } else { (&mut leaving, "leaves") };
            (list.push_mut(&q / &p).clone().into(), remark)
        };
        rows.push(vec![
            Math::words(name_of(edge)),
            Math::parse(of_p),
            Math::words("="),
            p.into(),
            Math::parse(of_q),
            Math::words("="),
            q.into(),
            t,
            Math::words(remark),
        ]);
    });
    solution.begin("A point is on the inner side of an edge when t·p ≤ q");
    solution.state([Math::Table(rows)]);
    let crossings: Vec<_> = entering[1..].iter().chain(&leaving[1..]).map(mark).collect();
    solution.sketch(sketch([zero, one], crossings.clone()));
    if is_parallel_outside {
        solution
            .remarks
            .extend(["The line is parallel to an edge and outside it: p = 0 and q < 0.", NOTHING_SHOWS]);
        return solution;
    }
    solution.begin("Take the largest t that enters, and the smallest that leaves");
    let (first, last) = (entering.iter().max().unwrap_or(zero), leaving.iter().min().unwrap_or(one));
    for (name, call, list, result, part) in
        [("t_1", "max", &entering, first, [first, one]), ("t_2", "min", &leaving, last, [first, last])]
    {
        let all = Math::Call(call, list.iter().cloned().map(Math::from).collect());
        solution.state([Math::Symbol(name), all, Math::Number(result.clone(), name)]);
        solution.sketch(sketch(part, crossings.clone()));
    }
    let Some(t_range) = t_range else {
        solution.remarks.extend(["The line leaves before it enters.", NOTHING_SHOWS]);
        return solution;
    };
    solution.assign(["t_1", "t_2"], t_range.clone());
    let shown = t_range.each_ref().map(point_at);
    let formulas =
        ["x_a = x_1 + t_1 * dx", "y_a = y_1 + t_1 * dy", "x_b = x_1 + t_2 * dx", "y_b = y_1 + t_2 * dy"];
    let [[x_a, y_a], [x_b, y_b]] = shown.clone();
    solution.derive("The new endpoints", formulas, [x_a, y_a, x_b, y_b]);
    // The second endpoint takes the last four lines.
    let first_found = sketch([first, last], vec![with_coordinates(&shown[0]), mark(last)]);
    solution.sketch_from(solution.line_count() - 4, first_found);
    solution.sketch(sketch([first, last], shown.iter().map(with_coordinates).collect()));
    state_shown(&mut solution, "The visible part", &shown);
    solution
}

pub fn polygon_solution(ortho: &ExactOrtho, polygon: &[Pair]) -> Solution {
    let mut solution = begin(ortho, &[]);
    let mut before = polygon.to_vec();
    let mut state = |reason: String, edge: Option<Edge>, vertices: &[Pair]| {
        let row = |vertices: &[Pair]| vertices.iter().map(|vertex| Math::point(vertex, ["x", "y"])).collect();
        solution.begin(reason);
        solution.state([if vertices.is_empty() {
            Math::words("nothing")
        } else {
            Math::Table(vertices.chunks(POINTS_PER_ROW).map(row).collect())
        }]);
        let intersections = vertices.iter().filter(|vertex| !before.contains(vertex));
        solution.sketch(Sketch {
            shape: vertices.to_vec(),
            edge,
            marks: intersections.map(with_coordinates).collect(),
        });
        before = vertices.to_vec();
    };
    state("At each edge, keep the inside vertices and add the intersections".to_owned(), None, polygon);
    let mut has_vertices = true;
    let shown = ortho.sutherland_hodgman(polygon, |edge, vertices| {
        if has_vertices {
            state(format!("Sutherland–Hodgman: {} edge", name_of(edge)), Some(edge), &vertices);
        }
        has_vertices = !vertices.is_empty();
    });
    if shown.is_empty() {
        solution.remarks.extend(has_vertices.then_some("What is left has no area."));
        solution.remarks.push(NOTHING_SHOWS);
    } else if has_joining_lines(ortho, &shown) {
        solution.remarks.push("The result is always one polygon, so lines along the edges join its pieces.");
    }
    solution
}

/// Whether a clipped polygon runs along a window edge in both directions, which encloses no area.
fn has_joining_lines(ortho: &ExactOrtho, vertices: &[Pair]) -> bool {
    [0, 0, 1, 1].into_iter().zip(ortho.0).any(|(axis, bound)| {
        let sides = vertices.iter().zip(vertices.iter().cycle().skip(1));
        let along = sides.filter(|(from, to)| from[axis] == *bound && to[axis] == *bound);
        along.clone().any(|(from, to)| from < to) && along.clone().any(|(from, to)| from > to)
    })
}
