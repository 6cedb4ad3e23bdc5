//! Parses a clipping window or a viewport that is given as numbers, as corners or as an OpenGL call.

use super::code;
use super::exact::RotatedOrtho;
use crate::framework::rational::{Exact, Pair, nearest};
use crate::framework::text::arithmetic::{Value, evaluate};
use crate::framework::text::{Problem, exact_numbers, problem, quoted, tidy, written};
use crate::mapping::MappingError;

const ORTHO_FORM: &str = "X_MIN,X_MAX,Y_MIN,Y_MAX";
pub const EDGES_FORM: &str = "LEFT,RIGHT,BOTTOM,TOP";

/// A call that sets a rectangle, and its four numbers.
pub enum Call {
    Ortho([Exact; 4]),
    Viewport([Exact; 4]),
}

/// Evaluates an argument in exact arithmetic, where `640/480` is 4/3.
pub fn argument(text: &str) -> Result<Value, Problem> {
    evaluate(text, &|_| None)
}

/// Finds every call that sets a clipping window or a viewport, in order.
pub fn find_all(text: &str) -> Result<Vec<Call>, Problem> {
    let mut found = Vec::new();
    for call in code::rectangle_calls(&code::without_comments(text)) {
        let call = call?;
        // The last two numbers of glOrtho are the near and the far plane.
        let arguments = call.expect(if call.name == "glOrtho" { &[6, 4] } else { &[4] })?;
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|index| argument(arguments[index]).map_err(|problem| problem.at(call.name)));
        let numbers = [a?.value, b?.value, c?.value, d?.value];
        found.push(if call.name == "glViewport" { Call::Viewport(numbers) } else { Call::Ortho(numbers) });
    }
    Ok(found)
}

/// Rejects `640/480` in a call, because C gives 1 where exact arithmetic gives 4/3.
pub fn refuse_integer_division(text: &str) -> Result<&str, Problem> {
    let plain = code::without_comments(text);
    let mut arguments =
        code::rectangle_calls(&plain).flatten().flat_map(|call| call.arguments.into_iter().take(4));
    if arguments.any(|text| argument(text).is_ok_and(|value| value.differs_in_c)) {
        return Err(code::integer_division());
    }
    Ok(text)
}

#[derive(Clone)]
pub struct AnyOrtho {
    /// For a rotated clipping window, the bounds run from 0 to 1 along its sides.
    pub bounds: [Exact; 4],
    pub rotated: Option<RotatedOrtho>,
}

/// Works like [`ortho`], but also accepts the four corners of a rotated clipping window.
pub fn any_ortho(text: &str) -> Result<AnyOrtho, Problem> {
    match four_corners(text)? {
        Some(corners) if axis_aligned_bounds(&corners).is_none() => match RotatedOrtho::new(&corners) {
            rotated @ Some(_) => Ok(AnyOrtho { bounds: [0, 1, 0, 1].map(Exact::from), rotated }),
            None => Err(problem!("these four corners are not a parallelogram: list them in order around it")),
        },
        _ => Ok(AnyOrtho { bounds: ortho(text)?, rotated: None }),
    }
}

fn four_corners(text: &str) -> Result<Option<[Pair; 4]>, Problem> {
    let text = tidy(text);
    let pairs: Vec<&str> = text.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)).collect();
    if pairs.len() != 4
        || !pairs.iter().all(|pair| pair.contains([',', ';', ' ']))
        || !find_all(&text)?.is_empty()
    {
        return Ok(None);
    }
    let corners: Result<Vec<Pair>, Problem> =
        pairs.iter().map(|pair| exact_numbers(pair, "a corner X,Y")).collect();
    Ok(corners.ok().and_then(|corners| corners.try_into().ok()))
}

/// The sorted bounds of an axis-aligned rectangle, from its corners in any order. Other shapes give `None`.
fn axis_aligned_bounds(corners: &[Pair; 4]) -> Option<[Exact; 4]> {
    let [x_min, y_min] = corners.iter().min()?.clone();
    let [x_max, y_max] = corners.iter().max()?.clone();
    let others = [[x_min.clone(), y_max.clone()], [x_max.clone(), y_min.clone()]];
    (x_min < x_max && y_min < y_max && others.iter().all(|other| corners.contains(other)))
        .then_some([x_min, x_max, y_min, y_max])
}

/// Parses x_min, x_max, y_min and y_max from four numbers, two or four corners, or a call.
pub fn ortho(text: &str) -> Result<[Exact; 4], Problem> {
    if let Some(corners) = four_corners(text)? {
        return axis_aligned_bounds(&corners).ok_or_else(|| {
            problem!("these four corners are not an axis-aligned rectangle: only map accepts a rotated one")
        });
    }
    let bounds = match &find_all(text)?[..] {
        [] => bounds(text, ORTHO_FORM)?,
        [Call::Ortho(bounds)] => bounds.clone(),
        _ => {
            return Err(problem!(
                "expected one call such as gluOrtho2D(0, 4, 0, 3), but found {}",
                quoted(text)
            ));
        }
    };
    match empty_range(&bounds) {
        Some(error) => Err(problem!("{error}. {}", corner_hint(ORTHO_FORM, &bounds))),
        None => Ok(bounds),
    }
}

fn empty_range([x_min, x_max, y_min, y_max]: &[Exact; 4]) -> Option<MappingError> {
    let (axis, value, _) =
        [('x', x_min, x_max), ('y', y_min, y_max)].into_iter().find(|(_, min, max)| min == max)?;
    Some(MappingError::EmptyRange { axis, value: nearest(value) })
}

/// Gives advice for an empty range. The usual cause is that the user typed two corners as four numbers.
pub fn corner_hint(form: &str, bounds: &[Exact; 4]) -> String {
    let [a, b, c, d] = bounds.each_ref().map(written);
    if a != c && b != d {
        format!("The order is {form}: if these are two corners, write \"({a},{b}),({c},{d})\"")
    } else {
        format!("The order is {form}, not two corners")
    }
}

/// Parses u, v, w and h from four numbers or a call.
pub fn viewport(text: &str) -> Result<[Exact; 4], Problem> {
    let viewport = match &find_all(text)?[..] {
        [] if corners(text).is_some() => {
            return Err(problem!("expected U,V,W,H, a corner and a size: these look like two corners"));
        }
        [] => exact_numbers(text, "U,V,W,H")?,
        [Call::Viewport(viewport)] => viewport.clone(),
        _ => {
            return Err(problem!(
                "expected one call such as glViewport(0, 0, 800, 600), but found {}",
                quoted(text)
            ));
        }
    };
    for (argument, size) in [("w", &viewport[2]), ("h", &viewport[3])] {
        if *size < Exact::ZERO {
            let error = MappingError::NegativeSize { argument, value: nearest(size) };
            return Err(problem!("{error}. To mirror the picture, swap the clipping window's bounds"));
        }
    }
    Ok(viewport)
}

/// Parses the two x bounds and then the two y bounds, from four numbers or two corners.
pub fn bounds(text: &str, form: &str) -> Result<[Exact; 4], Problem> {
    let text = &tidy(text);
    let Some((first, second)) = corners(text) else { return exact_numbers(text, form) };
    let ([left, bottom], [right, top]) =
        (exact_numbers(first, "a corner X,Y")?, exact_numbers(second, "a corner X,Y")?);
    Ok([left, right, bottom, top])
}

/// The two halves of `(1,1),(3,5)` or `(1, 1) to (3, 5)`.
fn corners(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = text.split_once(')')?;
    let (between, second) = rest.split_once('(')?;
    // With "by" or "x" between them, the pairs would be an interval for each axis.
    let is_joined = ["", "to", "and", "-"].contains(&between.trim_matches([' ', ',', ';']));
    (is_joined && first.trim_start().starts_with('(')).then_some((first, second))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_reads_the_same_however_it_is_given() {
        for text in [
            "-10,10,-6,6",
            "(-10,-6),(10,6)",
            "A(10, 6), B(-10, -6), C(-10, 6), D(10, -6)",
            "gluOrtho2D(-(4 + 6), 40/2 - 10, -2*3, (int)(6))",
            "(-10, -6) to (10, 6)",
            "gluOrtho2D(-10.0, 10.0f, -6, 12/2);",
            "  GLU.gluOrtho2D ( (GLdouble) -10, 10,\n -6, 6 ); // the view (all of it)",
            "glOrtho(-10, 10, -6, 6, -1, far)",
            "gluOrtho2D(-10, 10 /* w */, -6, 6); /* was:\n gluOrtho2D(0, 1, 0, 1); */",
            "glOrtho2D(\u{2212}10, 10, \u{2212}6, 6)",
        ] {
            assert_eq!(ortho(text), Ok([-10, 10, -6, 6].map(Exact::from)), "{text}");
        }
    }

    #[test]
    fn what_is_no_range_names_its_cause() {
        for (text, cause) in [
            ("0,0,100,100", "\"(0,0),(100,100)\""),
            ("gluOrtho2D(0, width, 0, 1)", "\"width\" is not a number"),
            ("gluOrtho2D(0, 1, 0)", "takes 4 numbers"),
            ("gluOrtho2D(0, 1, 0, 1", "not closed"),
            ("glViewport(0, 1, 0, 1)", "expected one call"),
            ("(1,2),(3,4),(5,6)", "a corner"),
            ("(-10,10) by (-6,6)", "expected X_MIN"),
        ] {
            assert!(ortho(text).unwrap_err().0.contains(cause), "{text}");
        }
    }
}
