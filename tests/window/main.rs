//! The real window, under Xvfb.
#![cfg(target_os = "linux")]

mod clipboard;
mod desk;
mod desktop;
mod inspector;
mod overlay;
#[path = "../support/program.rs"]
mod program;
mod reader;
mod saving;
mod sound;
#[path = "../support/xvfb.rs"]
mod xvfb;

use desk::Window;
use program::{Home, button, expected_pixel};
use xvfb::{Xvfb, eventually};

const START: &str = "G:G1,2,6,7,11,12,16,17,18,21,22,23:B3,4,5,8,9,10,14,15,19,20,24,25";
const AFTER_7_13: &str = "B:G1,2,6,11,12,13,16,17,18,21,22,23:B3,4,5,8,9,10,14,15,19,20,24,25";
/// A shot that leaves the ball off centre, at (56.363, 290.910).
const SHOT: &str = "seed 1\nscene bumper-golf\nclick 100 480\nwait 200\n";

fn play_7_to_13(window: &Window, state: &serde_json::Value) {
    window.click(state, [150.0, 150.0]);
    window.click(state, [250.0, 250.0]);
    window.game_when(|game| game["position"] == AFTER_7_13);
}

#[track_caller]
fn assert_ball_in_place(window: &Window, home: &Home, view: &str) {
    let state = home.state(&format!("{SHOT}{view}"));
    let [x, y] = expected_pixel(&state, [56.363, 290.910]);
    eventually(&format!("the ball at {x}, {y} with {view}"), || {
        let [found_x, found_y] = window.screenshot().ball(&state);
        ((found_x - x).hypot(found_y - y) < 0.5).then_some(())
    });
}

#[test]
fn the_ball_is_where_the_equations_say_at_every_size() {
    let home = Home::new();
    home.write("shot.txt", SHOT);
    for (backend, fit) in [("vulkan", "letterbox"), ("vulkan", "stretch"), ("gl", "letterbox")] {
        let window =
            Window::open(&home, &format!("--open shot.txt --backend {backend} --set view.fit={fit}"));
        assert!(window.xdotool("getwindowname WINDOW").starts_with(&format!("Ortho Arcade ({backend}, ")));
        for size @ [width, height] in [[1600, 500], [640, 1000], [777, 533], [481, 361]] {
            window.resize(size);
            assert_ball_in_place(&window, &home, &format!("set view.fit {fit}\nsize {width}x{height}"));
        }
    }
}

#[test]
fn clicks_drags_and_restart_land_at_every_size() {
    let home = Home::new();
    let window = Window::open(&home, "alquerque");
    for size @ [width, height] in [[1500, 480], [640, 1000], [777, 533]] {
        window.resize(size);
        let state = home.state(&format!("scene alquerque\nsize {width}x{height}"));
        play_7_to_13(&window, &state);

        window.move_to(expected_pixel(&state, [350.0, 350.0]));
        window.xdotool("mousedown 1");
        window.move_to(expected_pixel(&state, [160.0, 140.0]));
        window.xdotool("mouseup 1");
        window.game_when(|game| {
            game["position"] == "G:G1,2,6,11,12,16,17,18,21,22,23:B3,4,5,7,8,9,10,14,15,20,24,25"
        });

        window.click_pixel(button(&state, "Restart"));
        window.game_when(|game| game["position"] == START);
    }
    assert_eq!(window.out().matches("Location 13 selected.\n").count(), 3);
}

#[test]
fn a_click_after_a_resize_lands_where_the_mouse_now_is() {
    let home = Home::new();
    let window = Window::open(&home, "alquerque --size 1280x720");
    window.move_to(expected_pixel(&home.state("scene alquerque\nsize 640x1000"), [450.0, 150.0]));
    window.resize([640, 1000]);
    window.xdotool("click 1");
    window.game_when(|game| game["selected"] == 22);
}

#[test]
fn it_survives_absurd_sizes_and_hundreds_of_resizes() {
    let home = Home::new();
    home.write("shot.txt", SHOT);
    for backend in ["vulkan", "gl"] {
        let mut window = Window::open(&home, &format!("--open shot.txt --backend {backend}"));
        for size in [[1, 1], [900, 1], [1, 900]] {
            window.resize(size);
        }
        // Mesa's software drivers draw up to 16384 pixels a side.
        window.xdotool("windowsize WINDOW 20000 60");
        window.wait_for_size([16384, 60]);
        window.xdotool(
            &(0..300)
                .map(|turn| {
                    format!(
                        "windowsize WINDOW {} {} sleep 0.003 ",
                        200 + turn * 37 % 900,
                        100 + turn * 53 % 700
                    )
                })
                .collect::<String>(),
        );
        window.resize([901, 599]);
        assert_ball_in_place(&window, &home, "size 901x599");
        assert!(window.is_alive() && !window.log().contains("warning"), "{}", window.log());
    }
}

#[test]
fn clicks_land_at_fractional_scale_factors_and_after_a_change() {
    let home = Home::new();
    let window = Window::open(&home, "alquerque --size 800x480");
    for (dpi, scale, size @ [width, height]) in [(120, 1.25, [1000, 600]), (168, 1.75, [1400, 840])] {
        let resource = format!("Xft.dpi: {dpi}\n");
        // The setting lives on the root, and winit reads it again when its own window's copy changes.
        for target in [&["-root"][..], &["-id", &window.id]] {
            window.display.tool(
                "xprop",
                "x11-utils",
                &[target, &["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", &resource]].concat(),
            );
        }
        window.wait_for_size(size);
        let state = home.state(&format!("scene alquerque\nsize {width}x{height}\nscale {scale}"));
        play_7_to_13(&window, &state);
        window.click_pixel(button(&state, "Restart"));
        window.game_when(|game| game["position"] == START);
    }
}

#[test]
fn at_rest_it_draws_nothing_and_does_not_wake() {
    let home = Home::new();
    home.write("finished.txt", "scene dice\nwait 100000");
    for arguments in ["menu", "alquerque", "mini-golf", "--open finished.txt"] {
        let window = Window::open(&home, arguments);
        eventually(&format!("{arguments} to rest"), || {
            (window.activity() == (0, 0) && window.is_asleep()).then_some(())
        });
    }
}

#[test]
fn minimised_it_sleeps_and_full_screen_fills_the_display() {
    let (home, display) = (Home::new(), Xvfb::start());
    let _manager = desktop::window_manager(&display, &home);
    let endless =
        "--set dice.multipliers=1,1,1,1,1,1 --set dice.repeat_four=1 --set dice.repeat_six=1.000001";
    let window = Window::open_on(
        display,
        &home,
        home.program(&format!("play dice --size 500x400 --set dice.rolls_per_second=9 {endless}")),
    );

    window.xdotool("windowminimize WINDOW");
    eventually("the frames to stop", || {
        Some(window.activity()).filter(|&(frames, _)| frames == 0 && window.is_asleep())
    });
    let (frames, rolls) = (window.frames(), window.out().lines().count());
    eventually("the game to go on", || (window.out().lines().count() > rolls).then_some(()));
    window.xdotool("windowactivate --sync WINDOW");
    eventually("the frames to resume", || (window.frames() > frames).then_some(()));

    window.xdotool("key F11");
    window.wait_for_size([1920, 1200]);
    window.xdotool("key F11");
    window.wait_for_size([500, 400]);
}

#[test]
fn the_computer_answers_and_undo_cancels_its_thinking() {
    let home = Home::new();
    let window = Window::open(&home, "alquerque --set alquerque.computer=blue --set alquerque.level=5");
    // From the keyboard: the first arrow goes to 13, and these two to 7.
    let seven_to_thirteen = "key Left Left Down space Up Right space";
    window.xdotool(&format!("{seven_to_thirteen} u"));
    eventually("the undo", || window.recording().contains("do undo").then_some(()));
    window.game_when(|game| game["position"] == START);
    window.xdotool("key Left Down space Up Right space");
    window.game_when(|game| {
        game["position"].as_str().is_some_and(|position| position.starts_with("G:") && position != START)
    });
    assert!(window.recording().contains("\nmove "));
}

#[test]
fn the_wheel_steps_through_the_list_of_moves() {
    let home = Home::new();
    let window = Window::open(&home, "alquerque --size 1280x720");
    let state = home.state("size 1280x720\nscene alquerque\nmove 7-13\n");
    play_7_to_13(&window, &state);
    let listed = state["buttons"].as_array().unwrap().iter().find(|button| button["label"] == "1. 7-13");
    window.move_to(serde_json::from_value(listed.unwrap()["pixel"].clone()).unwrap());
    for (wheel_button, position) in [(4, START), (5, AFTER_7_13)] {
        window.xdotool(&format!("click {wheel_button}"));
        window.game_when(|game| game["position"] == position);
    }
}

#[test]
fn auto_falls_back_to_gl_with_a_warning() {
    let home = Home::new();
    let mut program = home.program("play");
    program.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json");
    let window = Window::open_on(Xvfb::start(), &home, program);
    assert!(
        window.log().contains("warning: vulkan is not available here, or has no GPU, so gl is used instead")
    );
}
