//! Tests of the scenes' settings, through the catalog.

use super::*;
use crate::framework::settings::{Setting, Settings, file};
use crate::framework::text::Problem;

fn checked(pairs: &[&str]) -> Result<(), Problem> {
    let mut settings = Settings::default();
    for pair in pairs {
        settings.set(&CATALOG.parse_pair(pair)?);
    }
    CATALOG.check(&settings)
}

#[test]
fn each_setting_enforces_its_limits() {
    for (key, allowed, refused) in [
        ("dice.start", "1 399.99", "0.99 400 nan"),
        ("dice.goal", "40.01 1e9", "40 1000000001 inf"),
        ("dice.multipliers", "0,1,1,1,1,1000", "1,1,1,1,1 1,1,1,1,1,-1 1,1,1,1,1,1001 1,1,1,1,1,nan"),
        ("dice.repeat_four", "0 1000", "-0.1 1001"),
        ("dice.repeat_six", "0 1000", "-0.1 1001"),
        ("dice.rolls_per_second", "0.1 60", "0.09 61"),
        ("dice.die_radius", "12 215", "11 216"),
        ("dice.pip_radius", "0.1 9.3", "0 9.4"),
        ("dice.die_color", "#FFaa00 00ff00", "red #fff +12345 #12345g"),
        ("bumper_golf.ball_radius", "0.01 62.5", "0.009 63"),
        ("bumper_golf.hole_scale", "1.001 12", "1 12.1"),
        ("bumper_golf.shot_scale", "0.01 1", "0.009 1.1"),
        ("bumper_golf.friction", "0.001 0.999", "0 1"),
        ("bumper_golf.sink_speed", "0.01 1e9", "0 inf"),
        ("bumper_golf.min_speed", "0.01 1e9", "0 inf"),
        ("mini_golf.ball_radius", "1 13.8", "0.9 13.9"),
        ("mini_golf.obstacle_min", "1 110", "0.9 111"),
        ("mini_golf.obstacle_max", "30 138.6", "29 138.7"),
        ("mini_golf.max_speed", "0.001 500", "0 501"),
        ("mini_golf.speed_step", "0.001 1e9", "0.0009 inf"),
        ("golf_course.players", "1 4", "0 5 1.5 -1"),
        ("golf_course.hole", "0 9", "-1 -3 -1e30 0.5 10 1e30"),
        ("alquerque.level", "1 5", "0 6"),
        ("alquerque.referee", "TRUE false", "2"),
        ("view.fit", "Crop stretch", "zoom"),
    ] {
        for value in allowed.split(' ') {
            assert_eq!(checked(&[&format!("{key}={value}")]), Ok(()));
        }
        for value in refused.split(' ') {
            let refusal = checked(&[&format!("{key}={value}")]).expect_err(value).0;
            assert!(refusal.contains(key) && refusal.contains("must be"), "{refusal}");
        }
    }
    let endless = checked(&["dice.multipliers=1 1 1 1 1 1", "dice.repeat_four=1", "dice.repeat_six=1"]);
    assert!(endless.unwrap_err().0.contains("never ends"));
}

#[test]
fn a_misspelt_name_gets_the_nearest() {
    for (typed, meant) in [
        ("dice.gaol=5", "dice.goal"),
        ("friction=0.5", "bumper_golf.friction"),
        ("view.fit=strech", "stretch"),
    ] {
        assert!(CATALOG.parse_pair(typed).unwrap_err().0.contains(&format!("did you mean \"{meant}\"")));
    }
    assert_eq!(
        CATALOG.parse_pair(" Mini-Golf.MAX-speed = 12,5 ").unwrap().to_string(),
        "mini_golf.max_speed 12.5"
    );
}

#[test]
fn the_manual_lists_every_setting_with_its_default_and_range() {
    let rows: Vec<&str> =
        include_str!("../../../docs/settings.md").lines().filter(|line| line.starts_with("| `")).collect();
    let expected: Vec<String> = CATALOG.0.iter().flat_map(|table| table.manual_rows()).collect();
    assert_eq!(rows.len(), expected.len());
    for (row, start) in rows.iter().zip(expected) {
        assert!(row.starts_with(&start), "expected {start}");
    }
}

#[test]
fn a_file_reads_in_any_case_and_names_the_line_at_fault() {
    let text = "[Dice]\r\nGOAL = 1_000\r\nmultipliers = [1, 2, 0.5,\r\n 1, 1, 1,]\r\n\r\n[alquerque]\r\nreferee = FALSE\r\n";
    let read: Vec<String> =
        file::read(text.as_bytes(), &CATALOG).unwrap().iter().map(Setting::to_string).collect();
    assert_eq!(read, ["dice.goal 1000", "dice.multipliers 1,2,0.5,1,1,1", "alquerque.referee false"]);
    for (text, cause) in [
        ("[dice]\ngaol = 5", "did you mean \"dice.goal\""),
        ("[dice]\ngoal = 0", "must be over 1"),
        ("[dice]\ngoal = 1,5", "not TOML"),
        ("dice.repeat_six = 1\ndice.repeat-six = 2", "twice"),
    ] {
        let problem = file::read(text.as_bytes(), &CATALOG).unwrap_err().0;
        assert!(problem.starts_with("line 2") && problem.contains(cause), "{problem}");
    }
}

fn with_setting(bytes: &[u8], pair: &str) -> Result<String, Problem> {
    file::with_setting(bytes, &CATALOG.parse_pair(pair).unwrap(), &CATALOG)
}

#[test]
fn a_choice_finds_its_place_in_any_form_of_table() {
    for (before, after) in [
        ("", "[alquerque]\nlevel = 5\n"),
        ("# Mine", "# Mine\n\n[alquerque]\nlevel = 5\n"),
        ("[view]\r\nfit = 'crop'\r\n", "[view]\r\nfit = 'crop'\r\n\r\n[alquerque]\r\nlevel = 5\r\n"),
        ("[Alquerque] # A\nLEVEL=2 # B\nreferee = TRUE", "[Alquerque] # A\nLEVEL=5 # B\nreferee = true\n"),
        ("[alquerque] # A\n[view]\n", "[alquerque] # A\nlevel = 5\n[view]\n"),
        (
            "[alquerque]\nreferee = true # A\n\n[view]",
            "[alquerque]\nreferee = true # A\nlevel = 5\n\n[view]\n",
        ),
        ("alquerque.referee = true\n[view]\n", "alquerque.referee = true\nalquerque.level = 5\n[view]\n"),
        ("alquerque = { referee = true }", "alquerque = { referee = true , level = 5 }\n"),
        ("alquerque = {}", "alquerque = { level = 5 }\n"),
    ] {
        assert_eq!(with_setting(before.as_bytes(), "alquerque.level=5").unwrap(), after);
    }
}

#[test]
fn a_changed_file_is_utf_8_and_one_in_a_code_page_is_only_read() {
    let text = "# Café für zwei\r\n[golf-course] # é\r\nplayers = 2 # Usually\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        assert_eq!(with_setting(&encode(text), "golf_course.players=3"), Ok(text.replace('2', "3")));
        let longer = format!("{text}\r\n[alquerque]\r\nrules = \"classic\"\r\n");
        assert_eq!(with_setting(&encode(text), "alquerque.rules=classic"), Ok(longer));
    }
    let in_code_page: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    assert_eq!(file::read(&in_code_page[..], &CATALOG).unwrap()[0].to_string(), "golf_course.players 2");
    assert!(with_setting(&in_code_page, "view.sound=false").unwrap_err().0.contains("not changed"));
}
