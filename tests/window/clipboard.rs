use std::process::Command;

use crate::desk::Window;
use crate::program::{Home, button};
use crate::xvfb::{Running, eventually};

#[test]
fn a_field_pastes_from_another_program_and_copies_to_one() {
    let home = Home::new();
    let window = Window::open(&home, "viewport-lab --size 1280x720");
    let clipboard = || window.display.tool("xclip", "xclip", &["-selection", "clipboard", "-out"]);
    home.write("cell.txt", "640\r\n");
    let mut owner = Command::new("xclip");
    owner
        .args(["-selection", "clipboard", "-quiet"])
        .arg(home.path("cell.txt"))
        .stderr(std::process::Stdio::null());
    let _owner = Running::start(window.display.show_on(&mut owner), "xclip");
    eventually("the other program's text", || (clipboard() == b"640\r\n").then_some(()));

    window.click_pixel(button(&home.state("scene viewport-lab"), "x_max"));
    window.xdotool("key 9 0 ctrl+a ctrl+v Return");
    window.game_when(|game| game["ortho"][1] == 640.0);
    window.xdotool("click 1 key Home shift+Right shift+Right ctrl+c");
    eventually("the copy", || (clipboard() == b"64").then_some(()));
}
