//! The two rectangles as exercises and programs give them: as numbers, corners or OpenGL calls.

use std::fmt;

use super::arithmetic::{Value, evaluate};
use super::{Problem, exact_numbers, problem, quoted, tidy, written};
use crate::mapping::MappingError;
use crate::mapping::exact::{Exact, nearest};

const ORTHO_FORM: &str = "X_MIN,X_MAX,Y_MIN,Y_MAX";
pub const EDGES_FORM: &str = "LEFT,RIGHT,BOTTOM,TOP";

/// A call that was found in some code.
#[derive(Debug, PartialEq)]
pub enum Call {
    Ortho([Exact; 4]),
    Viewport([Exact; 4]),
    /// As a reshape function has it: `glViewport(0, 0, width, height)`.
    ViewportOfWindow,
    WindowSize([Exact; 2]),
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let list = |numbers: &[Exact]| numbers.iter().map(written).collect::<Vec<_>>().join(", ");
        match self {
            Self::Ortho(bounds) => write!(out, "gluOrtho2D({})", list(bounds)),
            Self::Viewport(place) => write!(out, "glViewport({})", list(place)),
            Self::ViewportOfWindow => write!(out, "glViewport(0, 0, width, height)"),
            Self::WindowSize(size) => write!(out, "glutInitWindowSize({})", list(size)),
        }
    }
}

/// Every call in some code that sets up the mapping, in order. Others are passed over.
pub fn find_all(code: &str) -> Result<Vec<Call>, Problem> {
    let code = without_comments(&tidy(code));
    let mut calls = Vec::new();
    for (at, _) in code.match_indices('(') {
        let name = code[..at].trim_end().rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let rest = &code[at + 1..];
        calls.extend(match name.to_lowercase().as_str() {
            "gluortho2d" | "glortho2d" => Some(Call::Ortho(arguments(name, rest, &[4])?)),
            // The last two are the near and the far plane.
            "glortho" | "glorthof" | "ortho" => Some(Call::Ortho(arguments(name, rest, &[6, 4])?)),
            "glviewport" | "viewport" if is_whole_window(rest) => Some(Call::ViewportOfWindow),
            "glviewport" | "viewport" => Some(Call::Viewport(arguments(name, rest, &[4])?)),
            "glutinitwindowsize" => Some(Call::WindowSize(arguments(name, rest, &[2])?)),
            _ => None,
        });
    }
    Ok(calls)
}

fn without_comments(mut code: &str) -> String {
    let mut kept = String::new();
    while let Some((before, after)) = code.split_once('/') {
        kept += before;
        code = if after.starts_with('/') {
            after.find('\n').map_or("", |end| &after[end..])
        } else if let Some(comment) = after.strip_prefix('*') {
            comment.split_once("*/").map_or("", |(_, rest)| rest)
        } else {
            kept.push('/');
            after
        };
    }
    kept + code
}

fn is_whole_window(rest: &str) -> bool {
    let is_name = |text: &str| {
        let name = text.rsplit(')').next().unwrap_or_default().trim();
        !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == '_')
    };
    matches!(split_arguments(rest).as_deref(), Some(&["0", "0", width, height]) if is_name(width) && is_name(height) && width != height)
}

/// From the text after a call's opening bracket. `None` if it is not closed.
fn split_arguments(rest: &str) -> Option<Vec<&str>> {
    let (mut arguments, mut start, mut depth) = (Vec::new(), 0, 0);
    for (place, sign) in rest.match_indices(['(', ')', ',']) {
        match sign {
            "(" => depth += 1,
            ")" if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            _ => {
                arguments.push(rest[start..place].trim());
                start = place + 1;
                if sign == ")" {
                    return Some(arguments);
                }
            }
        }
    }
    None
}

/// The first `N` arguments.
fn arguments<const N: usize>(name: &str, rest: &str, counts: &[usize]) -> Result<[Exact; N], Problem> {
    let all = split_arguments(rest).ok_or_else(|| problem!("{name}( is not closed"))?;
    if !counts.contains(&all.len()) {
        return Err(problem!("{name} takes {} numbers, but has {}", counts[0], quoted(&all.join(", "))));
    }
    let values: Result<Vec<Value>, Problem> = all[..N].iter().map(|text| evaluate(text, &|_| None)).collect();
    let values = values.map_err(|problem| problem!("{problem}: put its value in its place").at(name))?;
    Ok(std::array::from_fn(|index| values[index].value.clone()))
}

/// x_min, x_max, y_min and y_max: as such, as two corners, or as a call.
pub fn ortho(text: &str) -> Result<[Exact; 4], Problem> {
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
    for (axis, [min, max]) in [('x', [&bounds[0], &bounds[1]]), ('y', [&bounds[2], &bounds[3]])] {
        if min == max {
            let error = MappingError::EmptyRange { axis, value: nearest(min) };
            return Err(problem!("{error}. {}", corner_hint(ORTHO_FORM, &bounds)));
        }
    }
    Ok(bounds)
}

/// For a range that has come out empty, which is most often two corners in a row.
pub fn corner_hint(form: &str, bounds: &[Exact; 4]) -> String {
    let [a, b, c, d] = bounds.each_ref().map(written);
    if a != c && b != d {
        format!("The order is {form}: if these are two corners, write \"({a},{b}),({c},{d})\"")
    } else {
        format!("The order is {form}, and not that of two corners")
    }
}

/// u, v, w and h: as such, or as a call.
pub fn viewport(text: &str) -> Result<[Exact; 4], Problem> {
    let viewport = match &find_all(text)?[..] {
        [] if corners(text).is_some() => {
            return Err(problem!(
                "expected U,V,W,H, a corner and a size: two corners are the viewport's edges"
            ));
        }
        [] => exact_numbers(text, "U,V,W,H")?,
        [Call::Viewport(viewport)] => viewport.clone(),
        [Call::ViewportOfWindow] => {
            return Err(problem!("put the window's size in place of its names in {}", quoted(text)));
        }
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
            return Err(problem!("{error}. To mirror the picture, give the range in falling order"));
        }
    }
    Ok(viewport)
}

/// Both ends of x and then both of y, from those four numbers or from two corners.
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
    // With "by" or "x" between them, they would be a range for each axis.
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
