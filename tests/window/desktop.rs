//! What a real desktop brings: a window manager, other keyboards, a scale, and a console that blocks.

use std::process::{Command, Stdio};

use crate::desk::Window;
use crate::program::{Home, button, expected_pixel};
use crate::xvfb::{Running, Xvfb, eventually};

pub fn window_manager(display: &Xvfb, home: &Home) -> Running {
    let mut openbox = Command::new("openbox");
    openbox.stdout(Stdio::null());
    let manager =
        Running::start(display.show_on(openbox.env("HOME", home.path("")).stderr(Stdio::null())), "openbox");
    let mut question = Command::new("xprop");
    display.show_on(question.args(["-root", "_NET_SUPPORTING_WM_CHECK"]));
    eventually("the window manager", || {
        question.output().expect("install x11-utils").stdout.contains(&b'#').then_some(())
    });
    manager
}

fn managed<'a>(home: &'a Home, arguments: &str) -> (Running, Window<'a>) {
    let display = Xvfb::start();
    (
        window_manager(&display, home),
        Window::open_on(display, home, home.program(&format!("play {arguments}"))),
    )
}

impl Window<'_> {
    /// Waits until every key before this has been taken, by a step that is recorded.
    fn recording_after_restart(&self) -> String {
        let count = || self.recording().matches("seed ").count();
        let before = count();
        self.xdotool("key n");
        eventually("the new game", || (count() > before).then(|| self.recording()))
    }
}

#[test]
fn the_first_window_fits_the_monitor_and_the_next_has_the_last_size() {
    let home = Home::new();
    let open = || {
        let (display, mut program) = (Xvfb::start(), home.program("play"));
        program.env("WINIT_X11_SCALE_FACTOR", "2");
        (window_manager(&display, &home), Window::open_on(display, &home, program))
    };
    let (_manager, mut window) = open();
    window.wait_for_size([1728, 1080]);
    window.resize([1000, 800]);
    window.xdotool("key alt+F4");
    eventually("the window to close", || (!window.is_alive()).then_some(()));
    open().1.wait_for_size([1000, 800]);
}

#[test]
fn keys_work_by_their_place_under_a_russian_or_a_french_layout() {
    let home = Home::new();
    let window = Window::open(&home, "--seed 1");
    let press = |layout: &str, codes: &str| {
        window.display.tool("setxkbmap", "x11-xkb-utils", &[layout]);
        window.xdotool(&format!("key {codes}"));
    };
    // X11's codes for the places of 3, H, Ctrl and Z. The first key tells the server which keyboard it is.
    press("us", "50");
    press("fr", "12");
    eventually("the game", || window.recording().contains("scene mini-golf").then_some(()));
    press("ru", "43 43");
    window.game_when(|game| game["strokes"] == 1);
    press("ru", "37+52");
    window.game_when(|game| game["strokes"] == 0);
}

#[test]
fn alt_with_space_or_enter_plays_no_stroke_and_a_held_f12_saves_one_picture() {
    let home = Home::new();
    let window = Window::open(&home, "mini-golf --size 640x480");
    window.move_to([200.0, 200.0]);
    window.xdotool("key alt+space alt+Return ctrl+space super+space");
    assert!(!window.recording_after_restart().contains("click"));

    window.xdotool("key Escape 7 5 keydown F12 sleep 1.2 keyup F12 key Escape Escape 3");
    eventually("the next game", || (window.recording().matches("scene mini-golf").count() > 2).then_some(()));
    assert!(home.path("ortho-arcade-1.png").exists() && !home.path("ortho-arcade-2.png").exists());
}

#[test]
fn after_full_screen_a_click_lands_under_the_mouse_and_esc_in_the_menu_leaves_it() {
    let home = Home::new();
    let (_manager, window) = managed(&home, "alquerque --size 800x600");
    let [x, y] = expected_pixel(&home.state("size 1920x1200\nscene alquerque"), [350.0, 250.0]);
    window.xdotool(&format!("mousemove {} {} key F11", x.floor(), y.floor()));
    window.wait_for_size([1920, 1200]);
    window.xdotool("click 1");
    window.game_when(|game| game["selected"] == 18);
    window.xdotool("key Escape Escape Escape");
    window.wait_for_size([800, 600]);
}

#[test]
fn the_click_that_brings_the_focus_back_plays_no_stroke() {
    let home = Home::new();
    let (_manager, window) = managed(&home, "mini-golf --size 800x600");
    let mut other = Command::new("xmessage");
    let _other =
        Running::start(window.display.show_on(other.args(["-geometry", "+0+0", "other"])), "x11-utils");
    window.xdotool("search --sync --onlyvisible --class xmessage windowactivate --sync");
    window.click_pixel([200.0, 200.0]);
    assert!(!window.recording_after_restart().contains("click"));
    window.xdotool("click 1");
    window.game_when(|game| game["strokes"] == 1);
}

#[test]
fn a_double_click_on_a_card_plays_no_stroke_though_the_mouse_slips() {
    let home = Home::new();
    let window = Window::open(&home, "--size 1280x720");
    window.click_pixel(button(&home.state(""), "Mini Golf"));
    window.xdotool("mousemove_relative 2 1 click 1");
    assert!(!window.recording_after_restart().contains("click"));
}

#[test]
fn a_drag_ends_with_a_change_of_desktop() {
    let home = Home::new();
    let (_manager, window) = managed(&home, "golf-course --size 1280x720 --seed 1");
    let state = home.state("seed 1\nscene golf-course");
    window.move_to(expected_pixel(
        &state,
        ["x", "y"].map(|axis| state["game"]["ball"][axis].as_f64().unwrap()),
    ));
    window.xdotool("mousedown 1 mousemove_relative 40 0");
    window.xdotool("set_desktop 1");
    eventually("the other desktop", || {
        window.xdotool("search --onlyvisible --name ^Ortho").is_empty().then_some(())
    });
    window.xdotool("mouseup 1");
    eventually("the focus", || {
        (window.xdotool("windowactivate WINDOW getwindowfocus").trim() == window.id).then_some(())
    });
    // Were the ball still held, this release would shoot it.
    window.xdotool("click 1");
    assert!(!window.recording_after_restart().contains("shoot"));
}

#[test]
fn a_notch_of_the_wheel_is_one_step() {
    let home = Home::new();
    let window = Window::open(&home, "viewport-lab --size 1280x720");
    window.move_to([200.0, 250.0]);
    window.xdotool("click 4 key 1");
    eventually("the preset", || window.recording().contains("preset").then_some(()));
    assert_eq!(window.recording().matches("reframe").count(), 1);
}

#[test]
fn a_console_that_nobody_reads_holds_up_no_game() {
    let (home, display) = (Home::new(), Xvfb::start());
    let (_reader, mut writer) = std::io::pipe().unwrap();
    std::io::Write::write_all(&mut writer, &[b'.'; 65_536]).unwrap();
    let mut program =
        home.program("play dice --size 480x360 --seed 11 --set dice.rolls_per_second=9 --record game.txt");
    display.show_on(&mut program).env("RUST_LOG", "debug").stdout(writer.try_clone().unwrap()).stderr(writer);
    let _game = Running::start(&mut program, "ortho-arcade");
    let rolls = || home.state(&home.read("game.txt"))["game"]["rolls"].as_array().map_or(0, Vec::len);
    eventually("some rolls", || (rolls() >= 3).then_some(()));
}
