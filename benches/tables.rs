//! Measures how the commands that stream a table scale with its size: `cargo bench --bench tables`.
#![allow(clippy::print_stdout)]

mod support;

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use ortho_arcade::internals::Random;
use support::{median, memory_of, timed};

const KINDS: [&str; 7] = ["forward", "inverse", "mouse", "matrix", "letterbox", "expand", "zoom"];

fn main() {
    compare("practice mark -", "rows", 10_000, |count| {
        rows("question,answer", count, |random| answer(random).join(","))
    });
    compare("practice mark -", "questions in headers", 1000, |count| {
        wide(count, |number, [id, answer]| {
            [format!("{number}: {id} Where is it?,1.0"), format!("{answer},0.0")]
        })
    });
    compare("practice mark -", "questions in cells", 1000, |count| {
        wide(count, |number, cells| [format!("Question {number},Response {number}"), cells.join(",")])
    });
    // Both commands get the same points. Most of these segments are clipped.
    let far =
        |random: &mut Random| format!("{:.4},{:.4}", random.between(-2.0, 2.0), random.between(-2.0, 2.0));
    let [map, clip] = ["map --ortho -1,1,-1,1 --window 800x600", "clip --ortho -1,1,-1,1"]
        .map(|command| compare(command, "rows", 200_000, |count| rows("x,y", count, far)));
    println!("A million segments take {:.2} times as long as their points do in map", clip / map);
}

/// A valid question id, and an answer to it.
fn answer(random: &mut Random) -> [String; 2] {
    let kind = random.below(KINDS.len());
    let id = format!("{}-{}", KINDS[kind], 13 * (7_700 + random.below(69_000)));
    [id, if kind < 3 { "35 60" } else { "0 0 35 60" }.to_owned()]
}

fn rows(header: &str, count: usize, row: fn(&mut Random) -> String) -> String {
    let mut random = Random::new(1u32);
    let rows: String = (0..count).map(|_| row(&mut random) + "\n").collect();
    format!("{header}\n{rows}")
}

/// A table of five students with `count` questions each. `columns` gives a question's header and row cells.
fn wide(count: usize, columns: fn(usize, [String; 2]) -> [String; 2]) -> String {
    let (mut random, mut ids) = (Random::new(1u32), HashSet::new());
    let answers = std::iter::repeat_with(|| answer(&mut random)).filter(|[id, _]| ids.insert(id.clone()));
    let all: Vec<_> = (1..=count).zip(answers).map(|(number, answer)| columns(number, answer)).collect();
    let [header, row] =
        [0, 1].map(|line| all.iter().map(|parts| &parts[line][..]).collect::<Vec<_>>().join(","));
    format!("name,{header}\n{}", format!("student,{row}\n").repeat(5))
}

/// Alternately times a table of this size and one ten times as large. Returns the larger one's time.
fn compare(arguments: &str, unit: &str, count: usize, table: impl Fn(usize) -> String) -> f64 {
    let tables = [count, 10 * count].map(table);
    let runs: Vec<_> =
        (0..3).map(|_| tables.each_ref().map(|table| timed(|| run(arguments, table)))).collect();
    let [short, long] = [0, 1].map(|size| median(&runs.iter().map(|run| run[size].1).collect::<Vec<_>>()));
    println!(
        "{arguments}: {count} {unit} in {short:.0} ms and {:.1} MB; ten times as many in {long:.0} ms and {:.1} MB: {:.1} times",
        runs[0][0].0,
        runs[0][1].0,
        long / short
    );
    long
}

/// Runs the command, and returns its peak memory at the moment when the last row has been written.
fn run(arguments: &str, table: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ortho-arcade"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(table.as_bytes()).unwrap();
    let memory = memory_of(child.id(), "VmHWM");
    assert!(child.wait().unwrap().success());
    memory
}
