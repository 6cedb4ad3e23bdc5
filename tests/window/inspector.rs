//! The inspector and live shaders, in a real window.

use crate::desk::Window;
use crate::program::{Home, expected_pixel, numbers};
use crate::xvfb::eventually;

#[test]
fn a_saved_shader_changes_the_ground_and_a_faulty_one_does_not() {
    let home = Home::new();
    let window = Window::open(&home, "bumper-golf --seed 1 --size 640x400 --shaders mine");
    let solid = home.read("mine/lit/solid.wgsl");
    // Many editors write a new file and rename it.
    let save = |text: &str| {
        home.write("mine/lit/draft", text);
        std::fs::rename(home.path("mine/lit/draft"), home.path("mine/lit/solid.wgsl")).unwrap();
    };
    let blue_pixels = || window.screenshot().pixels.iter().filter(|&&pixel| pixel == [0, 0, 255]).count();

    save(&solid.replace("return color * in.opacity;", "return vec4f(0.0, 0.0, 1.0, 1.0);"));
    eventually("a blue ground", || (blue_pixels() > 100_000).then_some(()));
    let blue = window.screenshot();
    save(&format!("oops {solid}"));
    eventually("the message", || {
        (window.log().contains("solid.wgsl:1:1: ") && window.screenshot() != blue).then_some(())
    });
    assert!(blue_pixels() > 100_000);
    save(&solid);
    eventually("the usual ground", || (blue_pixels() == 0).then_some(()));

    // The whole folder is replaced, and later saves are still seen.
    std::fs::rename(home.path("mine"), home.path("old")).unwrap();
    eventually("the loss", || window.log().contains("none of the shaders").then_some(()));
    std::fs::create_dir_all(home.path("mine/lit")).unwrap();
    window.activity();
    save(&format!("\n\noops {solid}"));
    eventually("the next message", || window.log().contains("solid.wgsl:3:1: ").then_some(()));
    eventually("the loop to sleep", || (window.activity() == (0, 0)).then_some(()));
}

#[test]
fn a_click_on_the_ball_shows_its_magnified_pixels() {
    for backend in ["vulkan", "gl"] {
        let home = Home::new();
        let window =
            Window::open(&home, &format!("bumper-golf --seed 1 --size 1024x768 --backend {backend}"));
        let state = home.state("seed 1\nsize 1024x768\nscene bumper-golf");
        let ball = numbers(&serde_json::json!([state["game"]["ball"]["x"], state["game"]["ball"]["y"]]));
        window.xdotool("key i");
        window.click_pixel(expected_pixel(&state, ball));
        window.xdotool("key 3");
        // The ball has a few hundred white pixels, and the magnifier makes tens of thousands of them.
        let light_pixels = || {
            window.screenshot().pixels.iter().filter(|pixel| pixel.iter().all(|&value| value > 235)).count()
        };
        eventually("the magnifier", || (light_pixels() > 20_000).then_some(()));
        eventually("the loop to sleep", || (window.activity() == (0, 0)).then_some(()));
        assert_eq!(window.game_when(|_| true)["strokes"], 0);
    }
}
