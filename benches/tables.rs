//! How the commands that stream a table grow with it: `cargo bench --bench tables`.
#![allow(clippy::print_stdout)]

mod support;

use std::io::Write;
use std::process::{Command, Stdio};

use ortho_arcade::internals::Random;
use support::{median, memory_of, timed};

const KINDS: [&str; 7] = ["forward", "inverse", "mouse", "matrix", "letterbox", "expand", "zoom"];

fn main() {
    compare("practice mark -", "question,answer", 10_000, |random| {
        let kind = random.below(KINDS.len());
        format!("{}-{},{}", KINDS[kind], random.below(100_000), if kind < 3 { "35 60" } else { "0 0 35 60" })
    });
    // The same points for both. Most of these segments are cut.
    let far =
        |random: &mut Random| format!("{:.4},{:.4}", random.between(-2.0, 2.0), random.between(-2.0, 2.0));
    let [map, clip] = ["map --ortho -1,1,-1,1 --window 800x600", "clip --ortho -1,1,-1,1"]
        .map(|command| compare(command, "x,y", 200_000, far));
    println!("A million segments take {:.2} times as long as their points do in map", clip / map);
}

/// A table of so many rows, and one of ten times as many, in turn. Returns the longer one's time.
fn compare(arguments: &str, header: &str, count: usize, row: fn(&mut Random) -> String) -> f64 {
    let mut random = Random::new(1u32);
    let tables = [count, 10 * count].map(|count| {
        let rows: String = (0..count).map(|_| row(&mut random) + "\n").collect();
        format!("{header}\n{rows}")
    });
    let runs: Vec<_> =
        (0..3).map(|_| tables.each_ref().map(|table| timed(|| run(arguments, table)))).collect();
    let [short, long] = [0, 1].map(|size| median(&runs.iter().map(|run| run[size].1).collect::<Vec<_>>()));
    println!(
        "{arguments}: {count} rows in {short:.0} ms and {:.1} MB; ten times as many in {long:.0} ms and {:.1} MB: {:.1} times",
        runs[0][0].0,
        runs[0][1].0,
        long / short
    );
    long
}

/// Returns the most memory that it has held when the last row is handed over.
fn run(arguments: &str, table: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ortho-arcade"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(table.as_bytes()).unwrap();
    let memory = memory_of(child.id(), "VmHWM");
    assert!(child.wait().unwrap().success());
    memory
}
