//! A screen reader's view, through a real AT-SPI bus.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::desk::Window;
use crate::program::Home;
use crate::xvfb::{Running, Xvfb, eventually};

#[test]
fn a_reader_plays_a_move_and_answers_a_question_and_it_all_rests() {
    let (home, display) = (Home::new(), Xvfb::start());
    let mut daemon = Command::new("dbus-daemon");
    daemon
        .args(["--session", "--print-address"])
        .env("XDG_RUNTIME_DIR", home.path(""))
        .env("GSETTINGS_BACKEND", "memory");
    let mut bus =
        Running::start(display.show_on(&mut daemon).stdout(Stdio::piped()).stderr(Stdio::null()), "dbus");
    let mut address = String::new();
    BufReader::new(bus.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    let on_bus = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).env("DBUS_SESSION_BUS_ADDRESS", address.trim()).env_remove("DISPLAY");
        let output = command.output().expect("install dbus, at-spi2-core and python3-pyatspi");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    };
    let switch_on = "--print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set \
                     string:org.a11y.Status string:IsEnabled variant:boolean:true";
    on_bus("dbus-send", &switch_on.split(' ').collect::<Vec<_>>());

    home.write("question.txt", "scene practice\nquestion forward-63778\ndo hint\n");
    let mut program = home.program("play --size 800x600 --open question.txt");
    program.env("DBUS_SESSION_BUS_ADDRESS", address.trim());
    let window = Window::open_on(display, &home, program);
    let steps = [
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/reader.py"),
        "see=does the world point (0, 15) appear?",
        "enter=600 300",
        "hear=You left out u and v",
        "enter=740 410",
        "hear=Right.",
        "press=Lab",
        "see=ys equals 110 plus 500",
        "press=Practice",
        "press=Menu",
        "press=Alquerque",
        "press=Point 7, green piece",
        "hear=select its destination",
        "press=Point 13, empty",
        "hear=Green played 7-13. Blue, select",
        "see=Point 13, green piece",
        "press=Equations",
        "see=xs equals u plus w times",
        "press=No flip",
        "hear=The mouse's y is not flipped",
        "press=Menu",
        "press=Dice",
        "see=A 4 after a 4 pays ×5.",
    ];
    // Debian's own Python is the one that has pyatspi.
    on_bus("/usr/bin/python3", &steps);
    eventually("rest", || (window.activity() == (0, 0)).then_some(()));
}
