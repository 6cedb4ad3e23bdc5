use super::*;

const EVERY_STEP: &str = "version 1
seed 4294967295
set dice.die_color #ff8800
set dice.multipliers 1,2,0.5,1,1,1
scene mini-golf
size 1280x720
scale 1.5
click 120.5 260
click-pixel -640.5 1e21
point 0.30000000000000004 300
press
release
wait 90
do restart
key r
key shift+left
key space
state
position G:G1,2:B24,25
move 1x13x25
ortho 0 1 1 -1
viewport -5 0 10 0
probe 1 2
";

fn parsed(line: &str) -> String {
    Step::parse(line).unwrap().map(|step| step.to_string()).unwrap_or_default()
}

#[test]
fn every_step_prints_as_it_was_read() {
    let steps: Vec<Step> = EVERY_STEP.lines().map(|line| Step::parse(line).unwrap().unwrap()).collect();
    assert_eq!(to_text(&steps), EVERY_STEP);
    assert!(PARSERS.iter().all(|(word, _)| EVERY_STEP.contains(word)));
}

#[test]
fn case_spacing_and_comments_make_no_difference() {
    for line in EVERY_STEP.lines() {
        assert_eq!(parsed(&format!("\t{}  # the color #1", line.to_uppercase().replace(' ', " \t "))), line);
    }
    assert_eq!(parsed("Click_Pixel (1,5; −2)"), "click-pixel 1.5 -2");
    assert_eq!(parsed("set dice.pip-color = \"#ABCDEF\"#blue"), "set dice.pip_color #abcdef");
    assert_eq!(parsed("  # set dice.die_color #ff0000"), "");
}

#[test]
fn a_bad_step_names_its_cause() {
    for (line, cause) in [
        ("clik 1 2", "did you mean \"click\""),
        ("scene minigolf", "did you mean \"mini-golf\""),
        ("do udno", "did you mean \"undo\""),
        ("click 1", "expected a point"),
        ("click nan 1", "finite"),
        ("wait -1", "0 to 1000000000"),
        ("wait 1e18", "0 to 1000000000"),
        ("seed 4294967296", "0 to 4294967295"),
        ("size 99999x10", "16384"),
        ("scale 0", "0.25 to 8"),
        ("version 2", "newer"),
        ("state now", "nothing may follow"),
        ("ortho 1 1 0 1", "x_min"),
    ] {
        assert!(Step::parse(line).unwrap_err().0.contains(cause), "{line}");
    }
}
