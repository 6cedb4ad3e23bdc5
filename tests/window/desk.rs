//! Opens the real window on a virtual display, and works its mouse and keys.

use std::fs::File;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use crate::program::{Home, Picture, expected_pixel};
use crate::xvfb::{Running, Xvfb, eventually};

pub struct Window<'a> {
    // The window goes before its display does.
    pub process: Running,
    pub display: Xvfb,
    home: &'a Home,
    name: String,
    pub id: String,
}

impl<'a> Window<'a> {
    pub fn open(home: &'a Home, arguments: &str) -> Self {
        Self::open_on(Xvfb::start(), home, home.program(&format!("play {arguments}")))
    }

    pub fn open_on(display: Xvfb, home: &'a Home, mut program: Command) -> Self {
        let name = (0..)
            .map(|number| format!("window-{number}"))
            .find(|name| !home.path(&format!("{name}.out")).exists())
            .unwrap();
        let file = |ending| File::create(home.path(&format!("{name}.{ending}"))).unwrap();
        if !program.get_args().any(|argument| argument == "--record") {
            program.args(["--record", &format!("{name}.txt")]);
        }
        display.show_on(&mut program).env("RUST_LOG", "ortho_arcade=debug");
        let process = Running::start(program.stdout(file("out")).stderr(file("log")), "ortho-arcade");
        let mut window = Self { process, display, home, name, id: String::new() };
        eventually("the first frame", || {
            assert!(window.is_alive(), "{}", window.log());
            (window.frames() > 0).then_some(())
        });
        window.id = eventually("the window", || {
            window.xdotool("search --onlyvisible --name ^Ortho").lines().next().map(str::to_owned)
        });
        window.xdotool("mousemove 1919 1199 windowfocus WINDOW");
        window
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.display.xdotool(&words.replace("WINDOW", &self.id))
    }

    pub fn is_alive(&mut self) -> bool {
        self.process.0.try_wait().unwrap().is_none()
    }

    pub fn out(&self) -> String {
        self.home.read(&format!("{}.out", self.name))
    }

    pub fn log(&self) -> String {
        self.home.read(&format!("{}.log", self.name))
    }

    pub fn frames(&self) -> usize {
        self.log().matches("frame:").count()
    }

    pub fn recording(&self) -> String {
        self.home.read(&format!("{}.txt", self.name))
    }

    /// Waits until the recording so far replays to a game that is as wanted.
    #[track_caller]
    pub fn game_when(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually("the game to change", || {
            Some(self.home.state(&self.recording())["game"].clone()).filter(&is_wanted)
        })
    }

    /// Waits until a frame of this size has been shown.
    pub fn resize(&self, [width, height]: [u32; 2]) {
        self.xdotool(&format!("windowsize WINDOW {width} {height}"));
        self.wait_for_size([width, height]);
    }

    pub fn wait_for_size(&self, [width, height]: [u32; 2]) {
        let is_last = |log: String| {
            log.lines()
                .rfind(|line| line.contains("frame:"))
                .is_some_and(|line| line.contains(&format!(" {width}x{height} ")))
        };
        eventually("the new size", || is_last(self.log()).then_some(()));
    }

    pub fn move_to(&self, [x, y]: [f64; 2]) {
        self.xdotool(&format!("mousemove --window WINDOW {} {}", x.floor(), y.floor()));
    }

    pub fn click_pixel(&self, pixel: [f64; 2]) {
        self.move_to(pixel);
        self.xdotool("click 1");
    }

    pub fn click(&self, state: &Value, point: [f64; 2]) {
        self.click_pixel(expected_pixel(state, point));
    }

    pub fn screenshot(&self) -> Picture {
        Picture::from_png(&self.display.tool("import", "imagemagick", &["-window", &self.id, "png24:-"]))
    }

    /// How many frames are drawn, and how often the loop wakes, in the next second.
    pub fn activity(&self) -> (usize, u64) {
        let wakes = || {
            let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
            status
                .lines()
                .find_map(|line| line.strip_prefix("voluntary_ctxt_switches:")?.trim().parse::<u64>().ok())
                .unwrap()
        };
        let before = (self.frames(), wakes());
        std::thread::sleep(Duration::from_secs(1));
        (self.frames() - before.0, wakes() - before.1)
    }

    /// Whether the loop's thread is asleep, which a busy loop never is.
    pub fn is_asleep(&self) -> bool {
        std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id()))
            .unwrap()
            .contains("S (sleeping)")
    }
}
