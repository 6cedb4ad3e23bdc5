//! Writes questions in Moodle's GIFT format. A numerical GIFT question has one number as its answer, so each
//! of our questions becomes two or four.

use std::io::{self, Write};

use crate::framework::rational::{Exact, nearest};
use crate::framework::text::Named;
use crate::lessons::practice::marking::{distance, slip_tolerance, tolerance};
use crate::lessons::practice::{Question, QuestionId, QuestionKind};
use crate::lessons::solution::Notation;

/// Writes questions of one kind, each with its sheet number. A quiz can then pick one at random from a category.
pub fn write(out: &mut dyn Write, questions: &[(u32, (QuestionId, Question))]) -> io::Result<()> {
    let Some((_, (QuestionId { kind, .. }, _))) = questions.first() else { return Ok(()) };
    let order = if *kind == QuestionKind::Clip { "Keep the line's direction. " } else { "" };
    for (index, name) in kind.unknowns().iter().enumerate() {
        writeln!(out, "$CATEGORY: Viewport mapping/{}/{name}\n", kind.name())?;
        for (sheet, (id, question)) in questions {
            let text = escaped(&question.text(Notation::Paper));
            writeln!(
                out,
                "::Sheet {sheet}, {id}, {name}::{text} {order}Give {name} alone, to two decimals. {{#"
            )?;
            write_answers(out, question, index)?;
            writeln!(out, "}}\n")?;
        }
    }
    Ok(())
}

fn write_answers(out: &mut dyn Write, question: &Question, index: usize) -> io::Result<()> {
    let mut right: Vec<Exact> = Vec::new();
    for (answer, feedback) in question.task().right_answers() {
        if !right.contains(&answer[index]) {
            writeln!(out, "  ={}:{}#{}", decimal(&answer[index]), decimal(&tolerance()), escaped(feedback))?;
            right.push(answer[index].clone());
        }
    }
    for (value, advice) in slips_in(question, index, &right[0]) {
        let (value, within) = (decimal(&value), decimal(&slip_tolerance(&value)));
        writeln!(out, "  =%0%{value}:{within}#{}", escaped(&advice))?;
    }
    writeln!(out, "  ~#That is not correct. Put the numbers into the formula again, one at a time.")?;
    // The feedback shows only formulas, because intermediate numbers would reveal the answers to the other questions.
    let formulas = question.solution().formulas().join("\n");
    let name = question.kind.unknowns()[index];
    writeln!(out, "  ####{}", escaped(&format!("{formulas}\nSo {name} is {}.", decimal(&right[0]))))
}

/// The wrong values that common mistakes give for one number of the answer. If two mistakes give the same
/// value, the advice describes both.
fn slips_in(question: &Question, index: usize, right: &Exact) -> Vec<(Exact, String)> {
    let mut found: Vec<(Exact, String)> = Vec::new();
    for slip in question.kind.slips() {
        let value = (slip.wrong_answer)(&question.task()).swap_remove(index);
        if distance(&value, right) <= tolerance() {
            continue;
        }
        match found.iter_mut().find(|(other, _)| distance(&value, other) <= slip_tolerance(other)) {
            Some((_, advice)) => *advice += &format!(" Or: {}", slip.advice),
            None => found.push((value, slip.advice.to_owned())),
        }
    }
    found
}

/// GIFT does not accept fractions or exponents.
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
