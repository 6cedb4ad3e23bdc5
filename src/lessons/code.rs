//! Splits text into OpenGL calls: a typed list, the body of one function, or the output of `apitrace dump`.
//!
//! It runs nothing. Code whose calls depend on a loop, a branch or a variable is refused.

use std::cell::Cell;

use crate::framework::rational::{Exact, nearest};
use crate::framework::text::arithmetic::{Value, evaluate};
use crate::framework::text::{Problem, problem, quoted, tidy};

/// How far the closing bracket of a call is looked for, in bytes.
const MAX_CALL_LENGTH: usize = 20_000;

/// How people spell the calls that set the two rectangles, in lower case, and what OpenGL calls them.
const RECTANGLE_CALLS: [(&str, &str); 7] = [
    ("gluortho2d", "gluOrtho2D"),
    ("glortho2d", "gluOrtho2D"),
    ("glortho", "glOrtho"),
    ("glorthof", "glOrtho"),
    ("ortho", "glOrtho"),
    ("glviewport", "glViewport"),
    ("viewport", "glViewport"),
];

pub struct Call<'a> {
    pub name: &'a str,
    /// Each element of an array counts as one argument.
    pub arguments: Vec<&'a str>,
}

impl<'a> Call<'a> {
    /// Reads the arguments from the text after the opening bracket. Also returns the text after the closing one.
    fn read(name: &'a str, text: &'a str) -> Result<(Self, &'a str), Problem> {
        let alias = RECTANGLE_CALLS.iter().find(|(spelling, _)| spelling.eq_ignore_ascii_case(name));
        let mut call = Self { name: alias.map_or(name, |alias| alias.1), arguments: Vec::new() };
        let (mut start, mut depth) = (0, 0);
        for (index, byte) in text.bytes().enumerate().take(MAX_CALL_LENGTH) {
            match byte {
                b'(' => depth += 1,
                b')' if depth > 0 => depth -= 1,
                b')' | b',' if depth == 0 => {
                    // A trace writes `x = 1` for a number, and `v = {1, 2}` for an array.
                    let argument = text[start..index].rsplit('=').next().unwrap_or_default();
                    call.arguments.push(argument.trim().trim_matches(['{', '}', '[', ']', ' ']));
                    start = index + 1;
                    if byte == b')' {
                        return Ok((call, &text[start..]));
                    }
                }
                _ => {}
            }
        }
        Err(problem!("{} is not closed", quoted(&format!("{name}("))))
    }

    /// Returns the arguments, or an error if their number is not one of `counts`.
    pub fn expect(&self, counts: &[usize]) -> Result<&[&'a str], Problem> {
        if counts.contains(&self.arguments.len()) {
            return Ok(&self.arguments);
        }
        Err(problem!(
            "{} takes {} numbers, but has {}",
            self.name,
            counts[0],
            quoted(&self.arguments.join(", "))
        ))
    }

    pub fn numbers(&self, counts: &[usize]) -> Result<Vec<f64>, Problem> {
        self.expect(counts)?.iter().map(|argument| number(argument)).collect()
    }

    /// The argument at this index, which must be a constant such as `GL_LINES`, or a number.
    pub fn constant(&self, index: usize) -> Result<&'a str, Problem> {
        let argument = self.arguments.get(index).copied().unwrap_or_default();
        match last_name(argument) {
            name if name.starts_with("GL_") || name.starts_with(|first: char| first.is_ascii_digit()) => {
                Ok(name)
            }
            _ => Err(needs_trace("a variable", argument)),
        }
    }
}

fn number(argument: &str) -> Result<f64, Problem> {
    // A trace has millions of plain numbers, and this way is much faster.
    match argument.parse() {
        Ok(number) if octal(argument).is_none() => Ok(number),
        _ => exact_number(argument).map(|value| nearest(&value)),
    }
}

/// In C, `010` is 8.
fn octal(argument: &str) -> Option<i64> {
    i64::from_str_radix(argument, 8).ok().filter(|_| argument.trim_start_matches('-').starts_with('0'))
}

/// The value that C gives an argument.
pub fn exact_number(argument: &str) -> Result<Exact, Problem> {
    if let Some(number) = octal(argument) {
        return Ok(number.into());
    }
    let has_name = Cell::new(false);
    let value = evaluate(argument, &|name| {
        has_name.set(has_name.get() || !name.is_empty());
        None
    });
    match value {
        Err(_) if has_name.get() => Err(needs_trace("a variable or a function", argument)),
        Ok(Value { differs_in_c: true, .. }) => Err(integer_division()),
        other => other.map(|value| value.value),
    }
}

pub fn integer_division() -> Problem {
    problem!(
        "C drops the fraction when it divides two integers, so 640/480 is 1: write 640.0/480, or the result"
    )
}

fn needs_trace(what: &str, text: &str) -> Problem {
    problem!(
        "{} is {what}, and the lab runs only plain calls. Run \"apitrace trace -o program.trace ./program\", \
         then \"apitrace dump program.trace > program.txt\", and drop that file here",
        quoted(text.trim())
    )
}

/// The identifier at the end of a text, such as `glBegin` in `GL11.glBegin`.
fn last_name(text: &str) -> &str {
    let text = text.trim_end();
    &text[text
        .trim_end_matches(|character: char| character.is_ascii_alphanumeric() || character == '_')
        .len()..]
}

fn is_rectangle_call(name: &str) -> bool {
    RECTANGLE_CALLS.iter().any(|(spelling, _)| spelling.eq_ignore_ascii_case(name))
}

fn is_opengl_call(name: &str) -> bool {
    name.starts_with("gl") || is_rectangle_call(name)
}

/// The name before each opening bracket, and the text after that bracket.
fn brackets(code: &str) -> impl Iterator<Item = (&str, &str)> {
    code.match_indices('(').map(|(index, _)| (last_name(&code[..index]), &code[index + 1..]))
}

pub fn has_opengl_call(code: &str) -> bool {
    brackets(code).any(|(name, _)| is_opengl_call(name))
}

/// Finds the ortho and viewport calls anywhere in a text, such as an answer.
pub fn rectangle_calls(code: &str) -> impl Iterator<Item = Result<Call<'_>, Problem>> {
    brackets(code)
        .filter(|(name, _)| is_rectangle_call(name))
        .map(|(name, rest)| Ok(Call::read(name, rest)?.0))
}

/// Removes comments and strings from code. Every line keeps its number.
pub fn without_comments(text: &str) -> String {
    let text = tidy(text).replace("\r\n", "\n").replace('\r', "\n");
    let (mut kept, mut rest) = (String::new(), text.as_str());
    while let Some(start) = rest.find(['/', '#', '"']) {
        kept += &rest[..start];
        rest = &rest[start..];
        let is_directive = ["define", "if"].iter().any(|word| rest[1..].starts_with(word));
        let (opening, closing) = match rest.as_bytes() {
            [b'/', b'*', ..] => (2, "*/"),
            [b'/', b'/', ..] => (2, "\n"),
            [b'#', ..] if !is_directive => (1, "\n"),
            [b'"', ..] if rest[1..].split_once('"').is_some_and(|(string, _)| !string.contains('\n')) => {
                (1, "\"")
            }
            _ => {
                kept += &rest[..1];
                rest = &rest[1..];
                continue;
            }
        };
        let length = rest[opening..].find(closing).map_or(rest.len(), |end| opening + end + closing.len());
        kept.push(' ');
        kept.extend(rest[..length].matches('\n'));
        rest = &rest[length..];
    }
    kept + rest
}

/// Passes each call in a typed list to `run`. The code must have been through [`without_comments`].
pub fn read_list<'a>(
    code: &'a str,
    mut run: impl FnMut(Call<'a>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let (mut rest, mut may_be_header) = (code, true);
    loop {
        let statement = rest
            .trim_start_matches(|character: char| character.is_whitespace() || ";:{}".contains(character));
        if statement.is_empty() {
            return Ok(());
        }
        let result = read_statement(statement, &mut may_be_header).and_then(|(call, after)| {
            rest = after;
            call.map_or(Ok(()), &mut run)
        });
        result.map_err(|problem| {
            let line = 1 + code[..code.len() - statement.len()].matches('\n').count();
            problem.at(format!("line {line}"))
        })?;
    }
}

/// Reads one statement. Returns its call (`None` for an import, a header or a return) and the text after it.
fn read_statement<'a>(
    text: &'a str,
    may_be_header: &mut bool,
) -> Result<(Option<Call<'a>>, &'a str), Problem> {
    let (head, rest) = text.split_at(text.find(['(', '=', ';', '{', '\n']).unwrap_or(text.len()));
    let refusal = |what| Err(needs_trace(what, text.lines().next().unwrap_or_default()));
    match head.split([' ', '\t', ':']).next().unwrap_or_default() {
        "for" | "while" | "do" => return refusal("a loop"),
        "if" | "else" | "switch" | "#if" | "#ifdef" | "#ifndef" => return refusal("a branch"),
        "import" | "from" | "using" => return Ok((None, rest)),
        "return" if rest.trim_start_matches([';', '}', ' ', '\t', '\n']).is_empty() => {
            return Ok((None, rest));
        }
        "#define" => return refusal("a variable"),
        _ => {}
    }
    let Some(arguments) = rest.trim_start().strip_prefix('(') else {
        return refusal(if rest.starts_with('=') || head.trim().contains(' ') {
            "a variable"
        } else {
            "not a call"
        });
    };
    let (call, after) = Call::read(last_name(head), arguments)?;
    let is_header = head.trim().contains([' ', '\t']);
    if !is_header && is_opengl_call(call.name) {
        *may_be_header = false;
        Ok((Some(call), after))
    } else if is_header && std::mem::take(may_be_header) {
        Ok((None, after))
    } else {
        refusal("another function")
    }
}

/// Splits a trace line, such as `27 glVertex2i(x = 50, y = 50)`, into the name and the text after `(`.
fn trace_line(line: &str) -> Option<(&str, &str)> {
    let (number, rest) = line.trim_start().split_once(' ')?;
    let (head, arguments) = rest.split_once('(').filter(|_| number.parse::<u64>().is_ok())?;
    // The number of a thread, such as `@0`, may come first.
    let name = last_name(head);
    (name == head || head.starts_with('@')).then_some((name, arguments))
}

pub fn is_trace(text: &str) -> bool {
    // A comment or the shell's prompt may come first.
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    lines.take(5).any(|line| trace_line(line).is_some())
}

/// Passes each call in a trace to `run`.
pub fn read_trace<'a>(
    text: &'a str,
    mut run: impl FnMut(Call<'a>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (number, line) in (1..).zip(lines) {
        let Some((name, arguments)) = trace_line(line) else { continue };
        // A call with a long string spans lines, and the last call may be cut short.
        if let Ok((call, _)) = Call::read(name, arguments) {
            run(call).map_err(|problem| problem.at(format!("line {number}")))?;
        }
    }
    Ok(())
}
