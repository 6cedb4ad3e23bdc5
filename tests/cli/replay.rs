use serde_json::Value;

use crate::as_saved;
use crate::program::Home;

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let script =
        "# Café\nseed 7\nset mini-golf.max_speed 12\nscene mini_golf\nclick 120.5 260\nwait 90\nstate\n";
    let expected = home.run("replay -", script).ok();
    let in_windows_1252 = script.chars().map(|character| character as u8).collect();
    for bytes in as_saved(script).into_iter().chain([in_windows_1252]) {
        home.write("game.txt", bytes);
        assert_eq!(home.run("replay game.txt", "").ok(), expected);
    }
}

#[test]
fn an_error_names_the_file_the_line_and_the_nearest_name() {
    let home = Home::new();
    home.write("game.txt", "scene dice\nwiat 5\n");
    let ran = home.run("replay game.txt", "");
    assert_eq!((ran.status, &*ran.out), (2, "Goal: $400.00\n"));
    assert_eq!(ran.errors, "error: game.txt: line 2: unknown step \"wiat\": did you mean \"wait\"?\n");
}

#[test]
fn input_past_a_limit_is_refused() {
    let home = Home::new();
    home.run("replay -", "x".repeat(1_000_000)).assert_fails(2, &["line 1", "limit of 10000 bytes"]);
    home.run("replay -", format!("#{}\n", " ".repeat(9_000)).repeat(7_200))
        .assert_fails(2, &["limit of 64 MB"]);
    home.write("big.toml", "\n".repeat(1_000_001));
    home.run("odds --config big.toml", "").assert_fails(2, &["big.toml", "limit of 1 MB"]);
}

/// These files are as version 1 saved them. They must never be changed to make this pass.
#[test]
fn saved_games_of_version_1_open_to_the_same_game() {
    for scene in Home::new().scenes() {
        let read = |ending| {
            std::fs::read_to_string(format!(
                "{}/tests/data/saves-v1/{scene}.{ending}",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap()
        };
        let (game, pinned) =
            (Home::new().state(&read("txt"))["game"].take(), read("json").parse::<Value>().unwrap());
        for (field, value) in pinned.as_object().unwrap() {
            assert_eq!(&game[field], value, "{scene}: {field}");
        }
    }
}

/// Random scripts, with what the first release printed for them. Fields may be added to a state.
#[test]
fn scripts_of_version_1_print_what_they_always_did() {
    fn assert_holds(found: &Value, pinned: &Value) {
        match pinned.as_object() {
            Some(fields) => fields.iter().for_each(|(name, value)| assert_holds(&found[name], value)),
            None => assert_eq!(found, pinned),
        }
    }
    for scene in Home::new().scenes() {
        let path = |ending| format!("{}/tests/data/scripts-v1/{scene}.{ending}", env!("CARGO_MANIFEST_DIR"));
        let printed = Home::new().run("replay -", std::fs::read(path("txt")).unwrap()).ok();
        let pinned = std::fs::read_to_string(path("out")).unwrap();
        assert_eq!(printed.lines().count(), pinned.lines().count(), "{scene}");
        for (found, pinned) in printed.lines().zip(pinned.lines()) {
            // Practice's sentences may be reworded, but their numbers must stay.
            let text = |line: &str| match scene.as_str() {
                "practice" => Value::from(line.replace(|c: char| !c.is_ascii_digit() && c != '-', "")),
                _ => Value::from(line),
            };
            let parsed = |line: &str| line.parse().unwrap_or_else(|_| text(line));
            assert_holds(&parsed(found), &parsed(pinned));
        }
    }
}
