//! Both examples in a real window: it is resized and clicked, and the disc must be where the
//! equations put it. They are written out here, so that the mapping is not its own judge.
#![cfg(target_os = "linux")]

#[path = "support/xvfb.rs"]
mod xvfb;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use xvfb::{Running, Xvfb, eventually};

type Point = [f64; 2];

/// `gluOrtho2D` and `glViewport`, in a window of some height.
#[derive(Clone, Copy)]
struct View([f64; 4], [f64; 4], f64);

impl View {
    fn mouse_of(self, [x, y]: Point) -> Point {
        let Self([x_min, x_max, y_min, y_max], [u, v, w, h], height) = self;
        [u + w * (x - x_min) / (x_max - x_min), height - (v + h * (y - y_min) / (y_max - y_min))]
    }

    fn world_of(self, [mouse_x, mouse_y]: Point) -> Point {
        let Self([x_min, x_max, y_min, y_max], [u, v, w, h], height) = self;
        [x_min + (x_max - x_min) * (mouse_x - u) / w, y_min + (y_max - y_min) * (height - mouse_y - v) / h]
    }
}

/// An example, built as this test was. Cargo has done that already, unless it was asked for this test alone.
fn example(name: &str) -> Command {
    let test = std::env::current_exe().unwrap();
    let folder = test.parent().unwrap().parent().unwrap();
    let profile = folder.file_name().unwrap().to_str().unwrap().replace("debug", "dev");
    let features = if cfg!(feature = "app") { "--features=default" } else { "--features=renderer" };
    let mut build = Command::new(env!("CARGO"));
    build.args([
        "build",
        "--quiet",
        "--no-default-features",
        features,
        "--profile",
        &profile,
        "--example",
        name,
    ]);
    assert!(build.status().unwrap().success());
    Command::new(folder.join("examples").join(name))
}

struct Window {
    // The window goes before its display does.
    process: Running,
    display: Xvfb,
    id: String,
    size: [u32; 2],
}

impl Window {
    fn open(name: &str, title: &str, backend: &str) -> Self {
        let (display, mut program) = (Xvfb::start(), example(name));
        display.show_on(&mut program).env("WGPU_BACKEND", backend).stdout(Stdio::piped());
        let process = Running::start(&mut program, name);
        let id = eventually("the window", || {
            display.xdotool("search --onlyvisible --name ^Ortho").lines().next().map(str::to_owned)
        });
        assert_eq!(display.xdotool(&format!("getwindowname {id}")).trim(), title);
        Self { process, display, id, size: [0, 0] }
    }

    fn resize(&mut self, [width, height]: [u32; 2]) {
        self.display.xdotool(&format!("windowsize --sync {} {width} {height}", self.id));
        self.size = [width, height];
    }

    fn click(&self, [x, y]: Point) {
        self.display.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.id));
    }

    /// The centres of all pixels of one colour.
    fn pixels_of(&self, color: [u8; 3]) -> Vec<Point> {
        let bytes =
            self.display.tool("import", "imagemagick", &["-window", &self.id, "-depth", "8", "rgb:-"]);
        let width = self.size[0] as usize;
        let places = bytes.as_chunks().0.iter().enumerate().filter(|&(_, &pixel)| pixel == color);
        places.map(|(place, _)| [(place % width) as f64 + 0.5, (place / width) as f64 + 0.5]).collect()
    }

    /// Waits until a colour shows as these discs, each a centre and a radius, and nowhere else.
    #[track_caller]
    fn assert_discs(&self, color: [u8; 3], discs: &[(Point, f64)]) {
        eventually(&format!("the discs {discs:?}"), || {
            let pixels = self.pixels_of(color);
            let within = |([x, y], radius): (Point, f64)| {
                pixels.iter().filter(move |pixel| (pixel[0] - x).hypot(pixel[1] - y) < radius).count()
            };
            // The edge is one pixel soft, so the colour is pure up to half a pixel inside it.
            let is_whole = |&([x, y], radius): &(Point, f64)| {
                let square =
                    (0..self.size[0]).flat_map(|column| (0..self.size[1]).map(move |row| [column, row]));
                let from_center =
                    |[column, row]: [u32; 2]| (f64::from(column) + 0.5 - x).hypot(f64::from(row) + 0.5 - y);
                within(([x, y], radius - 0.7))
                    == square.filter(|&pixel| from_center(pixel) < radius - 0.7).count()
            };
            let accounted_for: usize =
                discs.iter().map(|&(center, radius)| within((center, radius - 0.3))).sum();
            (discs.iter().all(is_whole) && accounted_for == pixels.len()).then_some(())
        });
    }
}

#[test]
fn pipeline_puts_a_disc_under_a_click_and_keeps_it_through_a_resize() {
    for backend in ["vulkan", "gl"] {
        let mut window = Window::open("pipeline", "Ortho Arcade: pipeline", backend);
        let mut printed = BufReader::new(window.process.0.stdout.take().unwrap()).lines();
        let mut points = Vec::new();
        for (size, viewport, mouse, on_a_bar) in [
            ([1000, 400], [300.0, 0.0, 400.0, 400.0], [391.0, 77.0], [290.0, 200.0]),
            ([601, 901], [0.0, 150.0, 601.0, 601.0], [483.0, 655.0], [300.0, 140.0]),
        ] {
            window.resize(size);
            let view = View([0.0, 500.0, 0.0, 500.0], viewport, size[1].into());
            let discs = |points: &[Point]| {
                points
                    .iter()
                    .map(|&point| (view.mouse_of(point), 10.0 * viewport[2] / 500.0))
                    .collect::<Vec<_>>()
            };
            window.click(on_a_bar);
            window.click(mouse);
            let [x, y] = view.world_of(mouse);
            points.push([x, y]);
            window.assert_discs([255; 3], &discs(&points));
            assert_eq!(printed.next().unwrap().unwrap(), format!("world {x:.3} {y:.3}"));
        }
    }
}

#[test]
fn in_the_first_game_the_dog_runs_to_a_click_on_the_map_and_the_view_follows() {
    const DOG: [u8; 3] = [0xff, 0xa0, 0x33];
    for backend in ["vulkan", "gl"] {
        let mut window = Window::open("first_game", "Ortho Arcade: first game", backend);
        for (size, mouse) in [([800, 640], [111.0, 517.0]), ([640, 800], [43.0, 751.0])] {
            window.resize(size);
            window.click(mouse);
            let [width, height] = size.map(f64::from);
            // The view is 640 units across its shorter side, so there a unit is a pixel.
            let (in_the_view, on_the_map) =
                (([width / 2.0, height / 2.0], 18.0), (mouse, 18.0 * 160.0 / 1300.0));
            window.assert_discs(DOG, &[in_the_view, on_the_map]);
        }
    }
}

#[test]
fn with_no_display_or_no_driver_a_game_says_what_is_missing() {
    let complaint = |program: &mut Command| {
        let output = program.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    let mut program = example("first_game");
    assert!(
        complaint(program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
            .contains("no display was found")
    );
    let display = Xvfb::start();
    for drivers in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        program.env(drivers, "none.json");
    }
    assert!(complaint(display.show_on(&mut program)).contains("no graphics driver was found: install"));
}
