//! Compares every screen with its reference picture. `cargo renew-pictures` draws the references again.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::renderer::gpu::{AdapterChoice, Backend, Gpu, Offscreen};
use crate::renderer::{Color, Image};

const WIDE: &str = "size 640x400";
const TALL: &str = "size 400x640";

/// The screens to compare besides each scene's opening one: a name, a script and a window size.
const SCREENS: [(&str, &str, &str); 17] = [
    ("menu", "", WIDE),
    ("menu-tall", "scene mini-golf;click 1 1;scene menu", TALL),
    ("dice-tall", "scene dice;wait 700", TALL),
    ("result-card", "scene mini-golf;key h;key h;wait 999;key h;key h;wait 999;key h;key h;wait 999", WIDE),
    (
        "lakeside",
        "set golf_course.course lakeside;set golf_course.hole 2;scene golf-course;key up",
        "size 960x660",
    ),
    (
        "canyon",
        "set golf_course.course canyon;set golf_course.hole 7;scene golf-course;key up;wait 999",
        WIDE,
    ),
    ("holes", "scene golf-course;key c", WIDE),
    ("alquerque-small", "scene alquerque;move 7-13;click 350 350", "size 480x360"),
    ("practice-tall", "scene practice;question mouse-3;answer 1 1;key h;key h", TALL),
    (
        "lecture",
        "scene viewport-lab;working matrix;key f5;key space;key space;key space;key space;key space;key space",
        WIDE,
    ),
    ("clipping", "scene viewport-lab;figure 0,200 640,600", "size 960x660"),
    ("options", "scene alquerque;key f1", WIDE),
    ("keys-tall", "scene golf-course;key f1;key tab;key tab;key tab;key enter", TALL),
    ("overlay", "scene bumper-golf;do overlay;point 120 380", WIDE),
    ("inspector-calls", "scene mini-golf;inspect;key left", WIDE),
    ("inspector-shape", "scene bumper-golf;inspect;key 2;state", "size 1024x768"),
    ("overlay-tall", "scene mini-golf;mistake no-flip", TALL),
];

/// On Linux both of Mesa's software drivers are needed. Elsewhere it is the platform's own backend.
const BACKENDS: &[Backend] =
    if cfg!(target_os = "linux") { &[Backend::Vulkan, Backend::Gl] } else { &[Backend::Auto] };

/// Drivers round colours a little differently, and may give an edge's pixel to either side. So a
/// picture fails only if one small square has more than a few pixels that are beyond the tolerance.
const TOLERANCE: u8 = 12;
const SQUARE_SIZE: usize = 16;
const MAX_DIFFERING_PIXELS: usize = 10;

fn offscreen(backend: Backend) -> Offscreen {
    Offscreen::new(
        &Gpu::headless(&AdapterChoice { backends: vec![backend], ..AdapterChoice::default() })
            .unwrap_or_else(|error| panic!("{error}")),
    )
}

/// The frame that `replay --png` would draw.
fn last_frame(script: &str, offscreen: &mut Offscreen) -> Canvas {
    let mut player = playing(&format!("seed 3;{script}"));
    player.ui.session.runner = TaskRunner::Picture;
    player.ui.session.poll_tasks().unwrap();
    if let Some(probe_set) = player.ui.pending_probes() {
        player.ui.judge(offscreen.capture(&probe_set.canvas()));
        // Drivers differ in the verdict's last digit.
        let verdict = player.ui.overlay.as_mut().unwrap().verdict.as_mut().unwrap();
        for mark in verdict.marks.as_mut().unwrap() {
            mark.found = mark.found.map(|found| mark.expected + (found - mark.expected).round());
        }
    }
    player.drawn()
}

fn path(folder: &str, name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(folder).join(format!("{name}.png"))
}

fn write(path: &Path, image: &Image) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    image.save(path).unwrap();
}

fn reference(name: &str) -> Image {
    Image::load(path("tests/pictures", name)).expect("run cargo renew-pictures")
}

/// If the pictures differ visibly, returns the new one dimmed, with the differing pixels in red.
fn difference(reference: &Image, found: &Image) -> Option<Image> {
    let (width, mut marked) = (found.size.width as usize, found.clone());
    let mut counts = std::collections::HashMap::new();
    for (index, (pixel, expected)) in marked.pixels.iter_mut().zip(&reference.pixels).enumerate() {
        let is_off = pixel.iter().zip(expected).any(|(a, b)| a.abs_diff(*b) > TOLERANCE);
        *counts.entry((index % width / SQUARE_SIZE, index / width / SQUARE_SIZE)).or_insert(0) +=
            usize::from(is_off);
        *pixel = if is_off { [255, 0, 0, 255] } else { Color(*pixel).mixed(Color::BLACK, 0.7).0 };
    }
    (reference.size != found.size || counts.values().any(|&count| count > MAX_DIFFERING_PIXELS))
        .then_some(marked)
}

#[test]
fn every_screen_looks_like_its_reference_picture() {
    let scenes =
        SCENES.iter().map(|descriptor| (descriptor.name, format!("scene {};{WIDE}", descriptor.name)));
    let screens = SCREENS.map(|(name, script, size)| (name, format!("{size};{script}")));
    let mut offscreens: Vec<Offscreen> = BACKENDS.iter().map(|&backend| offscreen(backend)).collect();
    let mut failures = Vec::new();
    for (name, script) in scenes.chain(screens) {
        let canvas = last_frame(&script, &mut offscreens[0]);
        if std::env::var_os("RENEW_PICTURES").is_some() {
            write(&path("tests/pictures", name), &offscreens[0].capture(&canvas).unwrap());
        }
        for (offscreen, backend) in offscreens.iter_mut().zip(BACKENDS) {
            if let Some(marked) = difference(&reference(name), &offscreen.capture(&canvas).unwrap()) {
                failures.push(path("target/differences", &format!("{name}-{}", backend.name())));
                write(&failures[failures.len() - 1], &marked);
            }
        }
    }
    assert!(failures.is_empty(), "see {failures:#?}. If the change is meant, run cargo renew-pictures");
}

#[test]
fn a_label_that_moves_by_a_pixel_fails_and_so_does_a_missing_ball() {
    let mut offscreen = offscreen(Backend::Auto);
    let mut fails_after = |corrupt: fn(&mut Canvas)| {
        let mut canvas = last_frame(&format!("scene bumper-golf;{WIDE}"), &mut offscreen);
        corrupt(&mut canvas);
        difference(&reference("bumper-golf"), &offscreen.capture(&canvas).unwrap()).is_some()
    };
    assert!(!fails_after(|_| {}));
    assert!(fails_after(|canvas| {
        for letter in canvas.batches.all.iter_mut().flat_map(|batch| &mut batch.letters).rev().take(7) {
            letter.origin.x += 1.0;
        }
    }));
    assert!(fails_after(|canvas| {
        canvas.batches.all.retain(|batch| batch.key.kind.name != "dome");
    }));
}
