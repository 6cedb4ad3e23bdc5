//! Compares the renderer with other libraries: `cargo bench --workspace --bench renderer [-- --json]`.
//!
//! A frame is building the shapes, uploading them and waiting for the result. The contenders take turns, so
//! that a busy machine slows them all equally.
#![allow(clippy::print_stdout)]

mod epaint_peer;
mod ours;
mod skia_peer;
#[path = "../support/mod.rs"]
mod support;
mod vello_peer;
mod workloads;

use ortho_arcade::mapping::WindowSize;
use serde_json::json;
use support::{median, timed};
use workloads::{Shapes, circles, lines, mixed, polyline, transformed};

const SIZE: WindowSize = WindowSize::new(1280, 720);
const ROUNDS: usize = 15;

trait Contender {
    fn frame(&mut self, shapes: &Shapes);
    fn picture(&self) -> Vec<[u8; 4]>;
}

/// The mean difference of a colour channel, out of 255.
fn difference(a: &[[u8; 4]], b: &[[u8; 4]]) -> f64 {
    let channels = a.as_flattened().iter().zip(b.as_flattened());
    channels.map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / (3 * a.len()) as f64
}

/// Each contender's median time, after one warm-up round.
fn race<const N: usize>(mut turn: impl FnMut(usize) -> f64) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..=ROUNDS).map(|_| std::array::from_fn(&mut turn)).skip(1).collect();
    std::array::from_fn(|index| median(&rounds.iter().map(|round| round[index]).collect::<Vec<_>>()))
}

fn main() {
    let gpu = support::gpu();
    let (mut ours, mut floor) = (ours::Ours::new(&gpu), ours::Ours::flat(&gpu));
    let (mut epaint, mut skia) = (epaint_peer::Epaint::new(&gpu), skia_peer::Skia::new());
    let mut vello = vello_peer::Vello::new();
    let mut results = serde_json::Map::new();

    println!(
        "{} on {}: median milliseconds of {ROUNDS} frames at 1280x720\n",
        gpu.label.name,
        gpu.label.backend.name()
    );
    println!("workload          ours   epaint  tiny-skia  vello_cpu    floor  ours/floor");
    let small = circles(100_000, 2.0, 6.0);
    // The other libraries anti-alias a little differently, so pictures with more edges get a higher tolerance.
    for (name, shapes, tolerance) in [
        ("small_circles", &small, 4.5),
        ("lines", &lines(10_000), 4.5),
        ("large_circles", &circles(200, 40.0, 120.0), 0.4),
        ("mixed", &mixed(10_000), 4.5),
        ("transformed", &transformed(5_000), 3.0),
        ("polyline", &polyline(100_000), 2.5),
    ] {
        let mut contenders: [&mut dyn Contender; 5] =
            [&mut ours, &mut epaint, &mut skia, &mut vello, &mut floor];
        let [ours, epaint, skia, vello, floor] = race(|index| timed(|| contenders[index].frame(shapes)).1);
        println!(
            "{name:13} {ours:8.1} {epaint:8.1} {skia:10.1} {vello:10.1} {floor:8.1} {:11.2}",
            ours / floor
        );
        let row = |title: &str, [epaint, skia, vello]: [f64; 3]| {
            println!("  {title:20} {epaint:8.2} {skia:10.2} {vello:10.2}");
        };
        row("its time over ours", [epaint, skia, vello].map(|peer| peer / ours));

        let [peer_differences @ .., unlike_floor] =
            [1, 2, 3, 4].map(|index| difference(&contenders[0].picture(), &contenders[index].picture()));
        row("unlike our picture", peer_differences);
        // The floor fills whole polygons, so it shows that a different picture does exceed the tolerance.
        // epaint blends a polyline twice where it overlaps itself, so that picture is not compared.
        let compared = &peer_differences[usize::from(name == "polyline")..];
        assert!(
            compared.iter().all(|&peer_difference| peer_difference < tolerance) && unlike_floor > tolerance,
            "the pictures differ (floor: {unlike_floor:.2})"
        );
        results.insert(
            name.to_owned(),
            json!({ "ours": ours, "epaint": epaint, "tiny_skia": skia, "vello_cpu": vello, "floor": floor }),
        );
    }

    let [ours_upload, epaint_upload] = race(|index| {
        timed(|| {
            if index == 0 {
                ours.upload(&small)
            } else {
                epaint.upload(&small)
            }
            gpu.queue.submit([]);
            gpu.finish().unwrap();
        })
        .1
    });
    println!(
        "\nbuilding and uploading 100,000 circles: ours {ours_upload:.2}, epaint {epaint_upload:.2}: {:.1} times as fast",
        epaint_upload / ours_upload
    );
    results.insert("build_and_upload".to_owned(), json!({ "ours": ours_upload, "epaint": epaint_upload }));

    for count in [10_000, 100_000, 1_000_000] {
        let shapes = circles(count, 2.0, 6.0);
        let time = median(&[(); 3].map(|()| timed(|| ours.frame(&shapes)).1));
        println!("{count:>9} small circles: {:.2} microseconds each", 1000.0 * time / count as f64);
    }
    if std::env::args().any(|argument| argument == "--json") {
        println!("{}", json!(results));
    }
}
