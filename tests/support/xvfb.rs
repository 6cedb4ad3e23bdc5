//! A virtual X display of a test's own.
#![allow(dead_code, reason = "each test program uses a part")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Asks until there is an answer. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(60) {
        if let Some(answer) = answer() {
            return answer;
        }
        std::thread::sleep(Duration::from_millis(40));
    }
    panic!("gave up waiting for {what}");
}

/// A process that ends with the test, however that ends.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command, package: &str) -> Self {
        Self(
            command.spawn().unwrap_or_else(|error| panic!("{command:?} failed ({error}): install {package}")),
        )
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // A signal that it can catch lets a server remove its socket.
        let is_asked =
            Command::new("kill").arg(self.0.id().to_string()).stderr(Stdio::null()).status().is_ok();
        if is_asked || self.0.kill().is_ok() {
            self.0.wait().unwrap();
        }
    }
}

pub struct Xvfb {
    name: String,
    _server: Running,
}

impl Xvfb {
    pub fn start() -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1920x1200x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running::start(&mut command, "xvfb");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    pub fn show_on<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY")
    }

    /// What a program prints, when it is run on this display.
    pub fn tool(&self, program: &str, package: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.show_on(Command::new(program).args(arguments)).output();
        output.unwrap_or_else(|error| panic!("{program} failed ({error}): install {package}")).stdout
    }

    pub fn xdotool(&self, words: &str) -> String {
        String::from_utf8(self.tool("xdotool", "xdotool", &words.split_whitespace().collect::<Vec<_>>()))
            .unwrap()
    }
}
