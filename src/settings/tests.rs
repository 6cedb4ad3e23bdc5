use super::*;

fn checked(pairs: &[&str]) -> Result<(), Problem> {
    let mut settings = Settings::default();
    for pair in pairs {
        settings.set(&Setting::parse_pair(pair)?);
    }
    settings.check()
}

#[test]
fn each_range_has_its_ends() {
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
        assert!(Setting::parse_pair(typed).unwrap_err().0.contains(&format!("did you mean \"{meant}\"")));
    }
    assert_eq!(
        Setting::parse_pair(" Mini-Golf.MAX-speed = 12,5 ").unwrap().to_string(),
        "mini_golf.max_speed 12.5"
    );
}

#[test]
fn the_manual_lists_every_setting_with_its_default_and_range() {
    let rows: Vec<&str> =
        include_str!("../../docs/settings.md").lines().filter(|line| line.starts_with("| `")).collect();
    assert_eq!(rows.len(), CATALOG.len());
    for (row, setting) in rows.iter().zip(Settings::default().all()) {
        let start = format!("| `{}` | `{}` | {} |", setting.key(), setting.value, setting.entry.allowed);
        assert!(row.starts_with(&start), "expected {start}");
    }
}

#[test]
fn a_file_reads_in_any_case_and_names_the_line_at_fault() {
    let text = "[Dice]\r\nGOAL = 1_000\r\nmultipliers = [1, 2, 0.5,\r\n 1, 1, 1,]\r\n\r\n[alquerque]\r\nreferee = FALSE\r\n";
    let read: Vec<String> = file::parse(text).unwrap().iter().map(Setting::to_string).collect();
    assert_eq!(read, ["dice.goal 1000", "dice.multipliers 1,2,0.5,1,1,1", "alquerque.referee false"]);
    for (text, cause) in [
        ("[dice]\ngaol = 5", "did you mean \"dice.goal\""),
        ("[dice]\ngoal = 0", "must be over 1"),
        ("[dice]\ngoal = 1,5", "not TOML"),
        ("dice.repeat_six = 1\ndice.repeat-six = 2", "twice"),
    ] {
        let problem = file::parse(text).unwrap_err().0;
        assert!(problem.starts_with("line 2") && problem.contains(cause), "{problem}");
    }
}

#[test]
fn remembering_a_choice_keeps_the_comments() {
    let text = "# Mine\n[golf-course] # Sundays\n# How many\nplayers = 2 # Usually\n";
    let changed = file::with_setting(text, &Setting::offered("golf_course.players", 3)).unwrap();
    assert_eq!(changed, text.replace('2', "3"));
    let rules = Setting::offered("alquerque.rules", "classic");
    assert_eq!(
        file::with_setting(text, &rules).unwrap(),
        format!("{text}\n[alquerque]\nrules = \"classic\"\n")
    );
    assert!(file::with_setting("# Only a comment\n", &rules).unwrap().contains("# Only a comment"));
}
