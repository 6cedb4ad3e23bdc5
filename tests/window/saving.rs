use crate::desk::Window;
use crate::program::{Home, button};
use crate::xvfb::{Xvfb, eventually};
use crate::{AFTER_7_13, START, play_7_to_13};

fn kill(mut window: Window) {
    window.process.0.kill().unwrap();
}

#[test]
fn a_killed_game_continues_with_its_undo_history() {
    let home = Home::new();
    let window = Window::open(&home, "alquerque");
    play_7_to_13(&window, &home.state("scene alquerque"));
    eventually("the save", || home.read("own/saves/alquerque.1.txt").matches("click").nth(1).map(drop));
    kill(window);

    let window = Window::open(&home, "");
    window.click_pixel(button(&home.state("scene alquerque\nmove 7-13\nscene menu"), "Continue"));
    window.game_when(|game| game["position"] == AFTER_7_13);
    window.xdotool("key ctrl+z");
    window.game_when(|game| game["position"] == START);
}

#[test]
fn a_choice_is_remembered_but_the_fit_is_not() {
    let home = Home::new();
    home.write("own/settings.toml", "# My own\n[alquerque]\nlevel = 3 # for now\n");
    let window = Window::open(&home, "alquerque");
    window.xdotool("key f l v");
    let expected = "# My own\n[alquerque]\nlevel = 4 # for now\nrules = \"classic\"\n";
    eventually("the settings file", || (home.read("own/settings.toml") == expected).then_some(()));
    kill(window);
    let window = Window::open(&home, "alquerque");
    eventually("the recording", || window.recording().contains("set alquerque.rules classic").then_some(()));
}

#[test]
fn a_bad_settings_file_is_passed_over_and_left_alone() {
    let (home, text) = (Home::new(), "[alquerque]\nlevel = 3\nlevle = 4\n");
    home.write("own/settings.toml", text);
    let window = Window::open(&home, "alquerque");
    window.xdotool("key l l");
    eventually("both choices", || window.recording().contains("set alquerque.level 4\n").then_some(()));
    assert!(window.log().contains("warning: your settings are not used"));
    assert_eq!(home.read("own/settings.toml"), text);
}

#[test]
fn recording_onto_the_opened_script_goes_on_from_its_end() {
    let (home, script) = (Home::new(), "# Mine\nversion 2\nscene alquerque\nmove 7-13\n");
    // This is the file that the first window records to.
    home.write("window-0.txt", script);
    let window = Window::open(&home, "--open window-0.txt");
    window.xdotool("key u");
    window.game_when(|game| game["position"] == START);
    let recording = window.recording();
    let added = recording.strip_prefix(script).unwrap().lines().filter(|line| !line.starts_with("wait"));
    assert_eq!(added.collect::<Vec<_>>(), ["do undo"]);
}

#[test]
fn a_key_saves_a_screenshot() {
    let home = Home::new();
    let window = Window::open(&home, "mini-golf --size 500x400");
    let shown = eventually("a steady picture", || {
        Some(window.screenshot()).filter(|shot| window.activity().0 == 0 && *shot == window.screenshot())
    });
    window.xdotool("key F12");
    let png = eventually("the file", || {
        std::fs::read(home.path("ortho-arcade-1.png")).ok().filter(|bytes| !bytes.is_empty())
    });
    assert!(crate::program::Picture::from_png(&png) == shown);
}

#[test]
fn one_variable_moves_the_settings_and_the_saves() {
    let home = Home::new();
    let mut program = home.program("play mini-golf");
    program.env("ORTHO_ARCADE_HOME", "lecture");
    let window = Window::open_on(Xvfb::start(), &home, program);
    window.xdotool("key Up space Escape 5 l");
    eventually("both files", || {
        let is_saved = home.read("lecture/saves/mini-golf.1.txt").contains("click");
        (is_saved && home.read("lecture/settings.toml").contains("level = 3")).then_some(())
    });
    assert!(!home.path("config/ortho-arcade").exists() && !home.path("data/ortho-arcade").exists());
}

#[test]
fn recording_onto_a_save_puts_no_other_game_in_it() {
    let (home, save) = (Home::new(), "own/saves/alquerque.1.txt");
    home.write(save, "scene alquerque\nmove 7-13\n");
    let window = Window::open(&home, &format!("--open {save} --record {save}"));
    window.xdotool("key n Left space");
    eventually("a click in the new game", || window.out().contains("selected").then_some(()));
    assert_eq!(home.state(&home.read(save))["game"]["position"], AFTER_7_13);
}

#[test]
fn a_finished_game_sets_one_record_and_opening_it_again_sets_none() {
    let (home, records) = (Home::new(), "own/records.jsonl");
    let window = Window::open(&home, "dice --seed 11 --set dice.rolls_per_second=60");
    eventually("the record", || (home.read(records).lines().count() == 2).then_some(()));
    window.game_when(|game| game["outcome"].is_string());
    kill(window);

    let window = Window::open(&home, "--open window-0.txt");
    eventually("rest", || (window.activity() == (0, 0)).then_some(()));
    assert_eq!(home.read(records).lines().count(), 2);
}
