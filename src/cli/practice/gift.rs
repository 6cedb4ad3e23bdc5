//! Questions in Moodle's GIFT format. A numerical question there has one number, so each of ours
//! becomes two or four.

use std::io::{self, Write};

use crate::lessons::practice::marking::{distance, slip_tolerance, tolerance};
use crate::lessons::practice::{Question, QuestionId};
use crate::lessons::working::Notation;
use crate::mapping::exact::{Exact, nearest};

pub fn write(out: &mut impl Write, sheet: u32, id: QuestionId, question: &Question) -> io::Result<()> {
    let text = escaped(&question.text(Notation::Paper));
    let working = escaped(&question.worked_lines().join("\n"));
    for (place, (name, right)) in id.kind.unknowns().iter().zip(question.answer()).enumerate() {
        writeln!(out, "::Sheet {sheet}, {id}, {name}::{text} Give {name} alone. {{#")?;
        writeln!(out, "  ={}:{}#Right.", decimal(&right), decimal(&tolerance()))?;
        for (value, advice) in slips_in(question, place, &right) {
            let (value, within) = (decimal(&value), decimal(&slip_tolerance(&value)));
            writeln!(out, "  =%0%{value}:{within}#{}", escaped(&advice))?;
        }
        writeln!(out, "  ####{working}\n}}\n")?;
    }
    Ok(())
}

/// The wrong values that slips give one number of the answer. One number alone may not tell two
/// slips apart, and then its advice names both.
fn slips_in(question: &Question, place: usize, right: &Exact) -> Vec<(Exact, String)> {
    let mut found: Vec<(Exact, String)> = Vec::new();
    for slip in question.kind.slips() {
        let value = (slip.commit)(question).swap_remove(place);
        if distance(&value, right) <= tolerance() {
            continue;
        }
        match found.iter_mut().find(|(other, _)| distance(&value, other) <= slip_tolerance(other)) {
            Some((_, advice)) => *advice += &format!(" Or else: {}", slip.advice),
            None => found.push((value, slip.advice.to_owned())),
        }
    }
    found
}

/// GIFT takes no fraction and no exponent.
fn decimal(number: &Exact) -> String {
    ((nearest(number) * 1e4).round() / 1e4 + 0.0).to_string()
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\\' | '~' | '=' | '#' | '{' | '}' | ':' => escaped.extend(['\\', character]),
            '\n' => escaped += r"\n",
            _ => escaped.push(character),
        }
    }
    escaped
}
