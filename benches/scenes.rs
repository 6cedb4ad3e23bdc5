//! What the real scenes cost: `cargo bench --bench scenes [-- PART ...]`.
//!
//! The parts are `dice`, `scripts`, `frames`, `grounds`, `proof` and `memory`.
#![allow(clippy::print_stdout)]

mod support;

use ortho_arcade::internals::{Console, Gpu, Offscreen, Random, Session, TaskRunner, Ui, cost};
use ortho_arcade::mapping::WindowSize;
use ortho_arcade::renderer::{Canvas, Color};
use support::{is_wanted, median, memory, timed};

const ENDLESS_DICE: &str =
    "set dice.multipliers 1 1 1 1 1 1; set dice.repeat_four 1; set dice.repeat_six 1.000001; scene dice";
const SCENES: [(&str, &str); 8] = [
    ("menu", "scene menu"),
    ("dice", "seed 11; scene dice; wait 900"),
    ("bumper-golf", "scene bumper-golf; point 100 100"),
    ("mini-golf", "scene mini-golf; point 400 300"),
    ("golf-course", "scene golf-course; point 400 300"),
    ("alquerque", "scene alquerque; move 7-13"),
    ("viewport-lab", "scene viewport-lab"),
    ("practice", "scene practice; answer 300 300; do hint"),
];
/// The most expensive cases: running effects, and the overlay or the Options sheet over the heaviest scenes.
const BUSIEST: [(&str, &str); 7] = [
    (
        "large hole",
        "set golf_course.course lakeside; set golf_course.hole 9; scene golf-course; key up; wait 999",
    ),
    ("its overview", "set golf_course.course lakeside; set golf_course.hole 9; scene golf-course"),
    ("confetti", "scene alquerque; position G:G1:B2; move 1x3"),
    ("many effects", "seed 11; scene dice; wait 9999"),
    ("board, overlay", "scene alquerque; key o"),
    ("board, Options", "scene alquerque; key f1"),
    ("lab, Options", "scene viewport-lab; key f1"),
];

fn ui(steps: &str) -> Ui {
    let mut ui = Ui::new(Session::new(Default::default(), 0, Console::silent()));
    ui.open_in_window(WindowSize::new(1280, 720), 1.0);
    ui.session.runner = TaskRunner::for_window(|| {});
    run(&mut ui, steps);
    ui
}

fn run(ui: &mut Ui, steps: &str) {
    ui.run(steps.replace(';', "\n").as_bytes()).unwrap();
}

struct Display {
    gpu: Gpu,
    offscreen: Offscreen,
    canvas: Canvas,
}

impl Display {
    fn new() -> Self {
        let gpu = support::gpu();
        Self {
            offscreen: Offscreen::new(&gpu),
            gpu,
            canvas: Canvas::new(WindowSize::new(1, 1), Color::BLACK),
        }
    }

    /// The milliseconds from `Ui::draw` until the GPU has finished.
    fn frame(&mut self, ui: &Ui) -> f64 {
        let draw = || {
            ui.draw(&mut self.canvas, 0.0);
            self.offscreen.draw(&self.canvas).unwrap();
            self.gpu.finish().unwrap();
        };
        timed(draw).1
    }

    fn settle(&mut self, ui: &Ui) {
        self.frame(ui);
        while ui.needs_refinement() {
            self.frame(ui);
        }
    }
}

fn main() {
    // This part runs first, before there is freed memory to reuse.
    if is_wanted("dice") {
        let before = memory("VmRSS");
        let game = ui(&format!("{ENDLESS_DICE}; wait 6000000"));
        println!("a dice game of 100,000 rolls holds {:.0} bytes a roll", (memory("VmRSS") - before) * 10.0);
        long_dice_games(game);
    }
    if is_wanted("scripts") {
        scripts();
    }
    if is_wanted("frames") {
        frames();
    }
    if is_wanted("grounds") {
        grounds();
    }
    if is_wanted("proof") {
        proof();
    }
    if is_wanted("memory") {
        resizing();
    }
}

/// Times frames of a short and a long game alternately.
fn long_dice_games(long: Ui) {
    let mut games = [ui(&format!("{ENDLESS_DICE}; wait 6000")), long].map(|game| (game, Display::new()));
    for (name, step) in [("with a roll in each frame", "wait 60"), ("while resizing", "")] {
        let mut times = [Vec::new(), Vec::new()];
        for frame in 0..41 {
            let step = if step.is_empty() { format!("size 1280x{}", 700 + frame) } else { step.to_owned() };
            for ((game, display), times) in games.iter_mut().zip(&mut times) {
                times.push(timed(|| run(game, &step)).1 + display.frame(game));
            }
        }
        let [short, long] = times.map(|times| median(&times));
        println!("{name}: {short:.1} ms at 100 rolls, {long:.1} ms at 100,000: {:.1} times", long / short);
    }
}

fn scripts() {
    for (name, start, repeated) in [
        ("bumper-golf", "scene bumper-golf;", "click 100 480; wait 200; click 400 30; wait 200; do undo;"),
        (
            "alquerque",
            "set alquerque.referee false; scene alquerque;",
            "click 150 150; click 250 250; move 13-7; state;",
        ),
        ("dice", &format!("{ENDLESS_DICE};"), "wait 600;"),
        ("long waits at rest", "scene mini-golf; click 400 300;", "wait 1000000000;"),
    ] {
        let [usual, tenfold] = [2_000, 20_000].map(|count| {
            let script = start.to_owned() + &repeated.repeat(count);
            median(&[(); 5].map(|()| timed(|| ui(&script)).1))
        });
        println!(
            "script of {name}: {usual:.1} ms, and ten times as long {tenfold:.1} ms: {:.1} times",
            tenfold / usual
        );
    }
}

fn frames() {
    let mut display = Display::new();
    println!(
        "{} on {}: median milliseconds of 41 frames",
        display.gpu.label.name,
        display.gpu.label.backend.name()
    );
    println!("scene          1280x720  3840x2160  shapes  draw calls");
    for (name, steps) in SCENES.into_iter().chain(BUSIEST) {
        let mut ui = ui("");
        ui.collect_events();
        run(&mut ui, steps);
        ui.take_events();
        ui.effects.advance(0.25);
        // One step with this runner finishes the searches and the animations.
        let in_window = std::mem::replace(&mut ui.session.runner, TaskRunner::Picture);
        run(&mut ui, "wait 0");
        ui.session.runner = in_window;
        let [usual, large] = ["size 1280x720", "size 3840x2160"].map(|size| {
            run(&mut ui, size);
            display.settle(&ui);
            median(&[(); 41].map(|()| display.frame(&ui)))
        });
        let (shapes, calls) = cost(&display.canvas);
        println!("{name:14} {usual:8.1} {large:10.1} {shapes:7} {calls:11}");
    }
    // The menu redraws its cards' pictures at each new size.
    let mut menu = ui("");
    let times = (700..741).map(|height| {
        run(&mut menu, &format!("size 1280x{height}"));
        display.frame(&menu)
    });
    println!("menu, resizing {:8.1}", median(&times.collect::<Vec<_>>()));
}

/// Compares frames that must light part of the ground again with a frame at rest.
fn grounds() {
    let mut display = Display::new();
    let hole = |course: &str, hole: usize| {
        format!("set golf_course.course {course}; set golf_course.hole {hole}; scene golf-course")
    };
    let mut player = ui(&format!("{}; key up; wait 999", hole("lakeside", 7)));
    println!("the very first frame, with its shaders to compile: {:.0} ms", display.frame(&player));
    display.settle(&player);
    let at_rest = median(&[(); 41].map(|()| display.frame(&player)));
    println!("at rest: {at_rest:.1} ms");

    let mut report = |name: &str, start: &str, steps: Vec<String>| {
        run(&mut player, start);
        display.settle(&player);
        let mut times: Vec<f64> =
            steps.iter().map(|step| timed(|| run(&mut player, step)).1 + display.frame(&player)).collect();
        times.sort_by(f64::total_cmp);
        let (middle, slow, slowest) = (median(&times), times[times.len() * 95 / 100], times[times.len() - 1]);
        println!(
            "{name}: median {middle:.1} ms ({:.1} times), 95% within {slow:.1}, slowest {slowest:.1}",
            middle / at_rest
        );
    };
    let ticks = |count: usize| vec!["wait 1".to_owned(); count];
    report("gliding after a full shot", "shoot 1 9.9", ticks(240));
    report("closing the overview", "do survey; key v", ticks(100));
    report(
        "resizing",
        "wait 999",
        (0..100).map(|step| format!("size {}x{}", 1280 - 2 * step, 720 - step)).collect(),
    );
    let holes =
        ["lakeside", "canyon"].into_iter().flat_map(|course| (1..=9).map(move |number| hole(course, number)));
    report("a new hole", "size 1280x720", holes.clone().collect());
    report("a new hole at 3840x2160", "size 3840x2160", holes.collect());
}

/// Compares the overlay's whole pixel check (the proof) with one frame with the overlay open.
fn proof() {
    let mut display = Display::new();
    for size in ["1280x720", "3840x2160"] {
        let mut ui = ui(&format!("scene mini-golf; size {size}"));
        let (mut frames, mut proofs) = (Vec::new(), Vec::new());
        for _ in 0..21 {
            run(&mut ui, "pan 1 0");
            frames.push(display.frame(&ui));
            let marks = ui.pending_probes().unwrap().canvas();
            proofs.push(timed(|| ui.judge(display.offscreen.capture(&marks))).1);
        }
        let (frame, proof) = (median(&frames), median(&proofs));
        println!("at {size} a frame takes {frame:.1} ms, and a proof {proof:.1}: {:.1} times", proof / frame);
    }
}

fn resizing() {
    let (mut display, mut random) = (Display::new(), Random::new(1u32));
    let mut uis: Vec<Ui> = SCENES.iter().chain(&BUSIEST[..2]).map(|(_, steps)| ui(steps)).collect();
    let count = uis.len();
    for frame in 1..=10_000 {
        let ui = &mut uis[frame / 50 % count];
        if frame % 5 == 0 {
            run(ui, &format!("size {}x{}", 300 + random.below(700), 200 + random.below(500)));
        }
        display.frame(ui);
        if frame % 2000 == 0 {
            println!("after {frame:5} frames, resized every fifth: {:.0} MB", memory("VmRSS"));
        }
    }
}
