//! The commands, as a user types them.

mod class;
mod docs;
mod exercises;
mod map;
mod pictures;
mod practice;
#[path = "../support/program.rs"]
mod program;
mod replay;
#[cfg(unix)]
mod verify;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use program::Home;
use serde_json::{Value, json};

/// The same text as editors, PowerShell and spreadsheets on Windows save it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.trim_end().into(),
        text.to_uppercase().replace('\n', " \t\n\n").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

#[test]
fn wrong_usage_is_status_2_with_the_cause() {
    let home = Home::new();
    for (arguments, cause) in [
        ("play minigolf", "did you mean \"mini-golf\""),
        ("play dice --seed -1", "0 to 4294967295"),
        ("play dice --size 0x5", "1 to 16384"),
        ("play dice --set dice.gaol=5", "did you mean \"dice.goal\""),
        ("play dice --set dice.goal=5", "less than dice.goal"),
        ("play dice --backend vulcan", "did you mean \"vulkan\""),
        ("play --open nothing.txt", "nothing.txt: cannot be read"),
        ("odds --config nothing.toml", "nothing.toml: cannot be read"),
        ("alquerque perft 99", "0 to 20"),
        ("alquerque perft 18", "over the limit"),
        ("alquerque perft 1 --position G:G1:B1", "listed twice"),
        ("alquerque endings 7", "2 to 6"),
    ] {
        home.run(arguments, "").assert_fails(2, &[cause]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_message_says_so() {
    let ran = Home::new().run("", "");
    ran.assert_fails(1, &["no display", "replay"]);
    assert_eq!(ran.errors.lines().count(), 1);
}

#[test]
fn help_gives_examples_and_completions_know_the_scenes() {
    let home = Home::new();
    for command in ["", "play", "replay", "map", "fit", "check", "odds"] {
        assert!(home.run(&format!("{command} --help"), "").ok().contains("Example"));
    }
    assert!(home.run("completions bash", "").ok().contains("viewport-lab"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for (arguments, first, line) in
        [("replay -", "scene dice\n", "state\n"), ("map --ortho 0,1,0,1 --viewport 0,0,1,1", "", "1,1\n")]
    {
        let mut child = Home::new()
            .program(arguments)
            .current_dir(".")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let writer = std::thread::spawn(move || {
            input.write_all((first.to_owned() + &line.repeat(500_000)).as_bytes()).is_err()
        });
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(writer.join().unwrap(), "it must stop reading");
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn settings_come_from_the_file_and_then_set_and_then_the_script() {
    let home = Home::new();
    for file in as_saved("[dice]\nstart = 2\ngoal = 3\ndie-radius = 20 # wide\n") {
        home.write("mine.toml", file);
        let game = home
            .run(
                "replay - --config mine.toml --set dice.goal=50 --set dice.start=4",
                "set dice.start 5\nscene dice\nwait 60\nstate",
            )
            .json()["game"]
            .take();
        assert_eq!((&game["goal"], &game["rolls"][0]["radius"]), (&json!(50.0), &json!(20.0)));
        assert!(game["best"].as_f64().unwrap() >= 5.0);
    }
    home.write("mine.toml", "# old\r[dice]\rgoal = 100\r");
    assert_eq!(home.run("replay - --config mine.toml", "scene dice\nstate").json()["game"]["goal"], 100.0);
    home.write("mine.toml", "[dice]\n\ngaol = 1");
    home.run("odds --config mine.toml", "").assert_fails(2, &["mine.toml: line 3", "dice.goal"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_users_own_settings_apply_to_odds_and_not_to_replay() {
    let home = Home::new();
    home.write("own/settings.toml", "[dice]\ngoal = 100\n");
    let odds = home.run("odds --json", "").json();
    for (field, expected, tolerance) in
        [("win", 0.61179, 1e-4), ("double_six", 0.20974, 1e-4), ("mean_rolls", 10.509, 0.01)]
    {
        assert!((odds[field].as_f64().unwrap() - expected).abs() < tolerance);
    }
    assert_eq!(home.state("scene dice")["game"]["goal"], 400.0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_users_own_bad_settings_are_a_warning_and_a_bad_config_is_an_error() {
    let home = Home::new();
    let usual = home.run("odds", "").ok();
    for text in ["[dice]\ngoal = 100\ngaol = 1", "not toml", "[dice]\nstart = 500"] {
        home.write("own/settings.toml", text);
        let ran = home.run("odds", "");
        assert!(ran.errors.starts_with("warning: your settings are not used") && ran.ok() == usual);
        home.run("odds --config own/settings.toml", "").assert_fails(2, &["settings.toml"]);
    }
    assert!(home.run("odds --set dice.goal=600", "").ok().contains("From $500.00"));
}

#[test]
fn no_option_writes_over_a_file_that_holds_something_else() {
    let home = Home::new();
    let files =
        [("own/saves/dice.1.txt", "scene dice\n"), ("lecture.txt", "scene dice\n"), ("mine.toml", "#")];
    files.iter().for_each(|(name, text)| home.write(name, text));
    for (arguments, cause) in [
        ("play --record own/settings.toml", "settings file"),
        ("play --config mine.toml --record own/../mine.toml", "settings file"),
        ("play --record own/saves/dice.1.txt", "not empty"),
        ("play --record lecture.txt", "--open"),
        ("play --open own/saves/dice.1.txt --record lecture.txt", "not empty"),
        ("replay lecture.txt --png ./lecture.txt", "is read"),
        ("replay lecture.txt --config mine.toml --png mine.toml", "is read"),
    ] {
        home.run(arguments, "").assert_fails(2, &[cause]);
    }
    for arguments in ["replay - --png lecture.txt", "practice mark - --output lecture.txt"] {
        let input = std::fs::File::open(home.path("lecture.txt")).unwrap();
        assert_eq!(home.program(arguments).stdin(input).output().unwrap().status.code(), Some(2));
    }
    assert!(files.iter().all(|(name, text)| home.read(name) == *text));
}

#[cfg(target_os = "linux")]
#[test]
fn output_goes_to_devices_and_pipes_and_a_kill_leaves_the_old_file() {
    let home = Home::new();
    let sheets = home.run("practice sheets", "").ok();
    assert_eq!(home.run("practice sheets --output /dev/stdout", "").ok(), sheets);
    assert_eq!(home.run("practice sheets --output /dev/null", "").ok(), "");
    home.run("practice sheets --output /dev/full", "").assert_fails(1, &["cannot be written"]);

    // The system kills a program that writes past its limit on a file's size.
    home.write("log.txt", "old");
    home.write("last.png", "old");
    let script =
        r#""$0" practice sheets --output /dev/stdout >> log.txt; ulimit -f 1; "$0" replay - --png last.png"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_ortho-arcade")]).current_dir(home.path(""));
    assert!(!shell.env("MESA_SHADER_CACHE_DISABLE", "true").output().unwrap().status.success());
    assert_eq!([home.read("log.txt"), home.read("last.png")], [format!("old{sheets}"), "old".to_owned()]);
}

#[cfg(target_os = "linux")]
#[test]
fn control_codes_are_escaped_on_a_terminal_and_kept_in_a_pipe() {
    let home = Home::new();
    let name = "Eve\u{1b}[2J\u{9b}";
    for arguments in [format!("replay {name}"), format!("practice mark a {name}"), format!("map --{name}")] {
        let errors = home.run(&arguments, "").errors;
        assert!(errors.contains("Eve") && !errors.contains(['\u{1b}', '\u{9b}']), "{errors:?}");
    }
    home.write("class.csv", format!("name,question,answer\n{name},forward-1,?\n"));
    assert!(home.run("practice mark class.csv --by name", "").ok().contains(name));
    for options in ["", "--by name", "--output /dev/tty"] {
        let command = format!("'{}' practice mark class.csv {options}", env!("CARGO_BIN_EXE_ortho-arcade"));
        let mut terminal = std::process::Command::new("script");
        let ran = terminal.args(["-qc", &command, "/dev/null"]).current_dir(home.path("")).output();
        let shown = String::from_utf8(ran.expect("install script, from util-linux").stdout).unwrap();
        assert!(shown.contains(r"Eve\u{1b}[2J\u{9b},") && !shown.contains(['\u{1b}', '\u{9b}']), "{shown:?}");
    }
}

#[test]
fn alquerque_counts_analyses_and_solves() {
    let home = Home::new();
    assert_eq!(
        home.run("alquerque perft 1 --rules classic --position G:G13:B7,8,9,12,14,16,17,18,19,20,22,24", "")
            .ok(),
        "3692\n"
    );
    assert_eq!(home.run("alquerque endings 6", "").ok(), include_str!("../data/alquerque-endings.csv"));

    let analyze = |options: &str| home.run(&format!("alquerque analyze --json {options}"), "").json();
    assert_eq!(analyze("--nodes 5000"), analyze("--nodes 5000"));
    assert_eq!(analyze("--nodes 5000")["verdict"], Value::Null);
    assert_eq!(analyze("--millis 1 --position G:G1,6,11,16,21:B25")["verdict"], "win");
    let over = analyze("--position B:G7:B");
    assert_eq!((&over["best"], &over["verdict"], &over["line"]), (&Value::Null, &json!("loss"), &json!([])));
}
