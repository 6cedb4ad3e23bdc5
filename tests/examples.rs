//! The examples in a real window: it is resized and clicked, and the shapes must be where the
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
fn the_plotter_zooms_about_the_mouse_and_pans() {
    const SINE: [u8; 3] = [0xff, 0xa0, 0x33];
    let mut window = Window::open("plotter", "Ortho Arcade: plotter", "vulkan");
    window.resize([800, 480]);
    let assert_sine = |ortho: [f64; 4]| {
        let view = View(ortho, [0.0, 0.0, 800.0, 480.0], 480.0);
        eventually(&format!("a sine in {ortho:?}"), || {
            // The legend has the same colour, and is in the top 40 rows.
            let curve: Vec<Point> =
                window.pixels_of(SINE).into_iter().filter(|pixel| pixel[1] > 40.0).collect();
            let is_on_the_sine = |&pixel: &Point| {
                let [x, _] = view.world_of(pixel);
                (view.mouse_of([x, x.sin()])[1] - pixel[1]).abs() < 2.5
            };
            (curve.len() > 800 && curve.iter().all(is_on_the_sine)).then_some(())
        });
    };
    assert_sine([-8.0, 8.0, -3.0, 3.0]);
    // The mouse is at the world point (4, 0), and one notch scales the view by 0.8.
    window.display.xdotool(&format!("mousemove --window {} 600 240 click 4", window.id));
    assert_sine([-5.6, 7.2, -2.4, 2.4]);
    window.display.xdotool(&format!("mousedown 1 mousemove --window {} 500 290 mouseup 1", window.id));
    assert_sine([-4.0, 8.8, -1.9, 2.9]);
}

#[test]
fn the_moon_orbits_the_earth_which_orbits_the_sun() {
    let mut window = Window::open("solar_system", "Ortho Arcade: solar system", "vulkan");
    window.resize([1000, 630]);
    window.display.xdotool(&format!("windowfocus --sync {} key space Home Right Right", window.id));
    // On day 20. The world is 210 units high, so a unit is 3 pixels.
    let orbit = |[x, y]: Point, distance: f64, period: f64| {
        let angle = std::f64::consts::TAU * 20.0 / period;
        [x + 3.0 * distance * angle.cos(), y - 3.0 * distance * angle.sin()]
    };
    let earth = orbit([500.0, 315.0], 62.0, 365.25);
    window.assert_discs([0x4c, 0x9a, 0xff], &[(earth, 15.0)]);
    window.assert_discs([0xd0, 0xd8, 0xc8], &[(orbit(earth, 15.0, 27.3), 6.0)]);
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
