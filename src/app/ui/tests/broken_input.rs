//! Fuzzes the parsers with small edits of valid text, which gets further into a parser than random text does.

use proptest::prelude::*;

use super::*;
use crate::framework::draw::theme;
use crate::framework::{script, settings};
use crate::games::alquerque::rules::{Position, Route};
use crate::renderer::Canvas;
use crate::testing::seeded;

const SCRIPTS: &[&str] = &[
    "version 1\nseed 7\nset dice.die_color #ff8800\nset dice.multipliers 1,2,3,0.5,1,1\nscene dice\nwait 500\nstate",
    "set mini_golf.max_speed 12\nscene mini-golf\nsize 800x600\nscale 1.5\nclick 120.5 260\nclick-pixel 40.5 60.5\nwait 90\nkey r\ndo hint",
    "set bumper_golf.hole_scale 2\nset bumper_golf.shot_scale 0.5\nscene bumper-golf\npoint 3 4\npress\nrelease\nwait 90\ndo undo\ndo hint",
    "set alquerque.rules classic\nscene alquerque\nposition G:G1:B2,4,6,7\nmove 1x11x3x5\ndo think\nclick 50 450\ndo back",
    "scene viewport-lab\northo 0 1 1 -1\nviewport -5 0 10 20\nprobe 1 2\nclick 200 150\nkey left\nstate",
    "set golf_course.course canyon\nset golf_course.hole 2\nscene golf-course\nshoot 3 -2.5\nwait 90\ndo next\nkey up",
    "scene practice\nquestion mouse-3\nanswer x = 1/2, y = -3\ndo hint\nkey 4\nkey enter\ndo next\nstate",
];
const FRAGMENTS: &[&str] = &[
    "",
    "",
    "0",
    "1",
    "9",
    "-",
    "−",
    ".",
    ",",
    ";",
    ":",
    "x",
    "#",
    " ",
    "\n",
    "\r",
    "\"",
    "=",
    "[",
    "]",
    "é",
    "İ",
    "\0",
    "nan",
    "inf",
    "e308",
    "e-308",
    "e8",
    "99999999999999999999",
];

fn broken(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edit = (any::<prop::sample::Index>(), 0..3usize, prop::sample::select(FRAGMENTS));
    (prop::sample::select(samples), prop::collection::vec(edit, 1..4)).prop_map(|(sample, edits)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (place, removed, fragment) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..(start + removed).min(text.len()), fragment.chars());
        }
        text.into_iter().collect()
    })
}

#[track_caller]
fn assert_one_short_line<T>(result: Result<T, Problem>, start: &str) {
    if let Err(Problem(message)) = result {
        assert!(
            message.starts_with(start) && message.len() < 400 && !message.contains(char::is_control),
            "{message}"
        );
    }
}

#[test]
fn every_scene_has_a_script_to_break() {
    for descriptor in SCENES {
        assert!(
            SCRIPTS.iter().any(|script| script.contains(&format!("scene {}", descriptor.name))),
            "{descriptor:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_broken_script_runs_or_names_its_line(script in broken(SCRIPTS)) {
        let mut ui = Ui::new(Session::new(Settings::default(), 0, Console::silent()));
        assert_one_short_line(ui.run(script.as_bytes()), "line ");
        ui.draw(&mut Canvas::new(DEFAULT_SIZE, theme::BACKGROUND), 0.0);
    }

    #[test]
    fn a_broken_settings_file_reads_or_names_its_line(
        text in broken(&["[dice]\ngoal = 400.5 # why\nmultipliers = [1, 2, 3, 4, 5, 6]\ndie_color = \"#ff0000\"\n[view]\nfit = 'crop'\n", "alquerque = { level = 2 }"]),
    ) {
        assert_one_short_line(settings::file::read(text.as_bytes(), &CATALOG), "line ");
        let choice = CATALOG.parse("alquerque.level", "5").unwrap();
        if settings::file::read(text.as_bytes(), &CATALOG).is_ok() {
            let changed = settings::file::with_setting(text.as_bytes(), &choice, &CATALOG).unwrap();
            prop_assert!(settings::file::read(changed.as_bytes(), &CATALOG).unwrap().contains(&choice));
        }
    }

    #[test]
    fn a_broken_position_move_or_point_reads_back_or_is_refused(text in broken(&["G:G1,2:B24,25", "1x13x25", "7-13", "(-0.5, 0.25)", "-0,5;0,25"])) {
        assert_one_short_line(Position::parse(&text).map(|position| assert_eq!(Position::parse(&position.to_string()), Ok(position))), "");
        assert_one_short_line(Route::parse(&text).map(|route| assert_eq!(Route::parse(&route.to_string()), Ok(route))), "");
        assert_one_short_line(script::point(&text).map(|point| assert!(point.is_finite())), "");
    }
}
