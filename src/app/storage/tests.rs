use std::fs::{self, File};
use std::io;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::app::scenes::CATALOG;
use crate::app::session::{Bookmark, Console, Session};
use crate::app::ui::Ui;
use crate::app::ui::accessibility_tree::AccessibilityAction;
use crate::framework::settings::Settings;
use crate::framework::step;
use crate::testing::seeded;

/// One run of the app, with a UI and autosave but no real window.
struct Run {
    ui: Ui,
    autosave: Autosave,
}

impl Run {
    fn start(folder: &Path) -> Self {
        let mut ui = Ui::new(Session::new(Settings::default(), 0, Console::silent()));
        let mut autosave = Autosave::new(Some(Saves::open(folder.to_owned(), || {})), None, None);
        ui.collect_events();
        autosave.offer_saves(&mut ui, true);
        Self { ui, autosave }
    }

    fn does(&mut self, steps: &str) -> &mut Self {
        for step in steps.split(';') {
            self.ui.run(step.as_bytes()).unwrap();
            let has_events = !self.ui.take_events().is_empty();
            self.autosave.offer_saves(&mut self.ui, true);
            self.autosave.save_if_due(&mut self.ui, has_events);
        }
        self
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.ui.paste(Ok(text.to_owned()));
        self.autosave.save(&mut self.ui);
        self
    }

    fn opens(&mut self, script: &str) -> &mut Self {
        self.ui.resume_from(Ui::load(script.as_bytes(), Settings::default()).unwrap()).unwrap();
        self
    }

    /// The steps that were played in the open game.
    fn played(&self) -> String {
        let text = step::to_text(&self.ui.session.game().unwrap().steps_since(&Bookmark::default()));
        text.split_once("scene ").unwrap().1.split_once('\n').unwrap().1.to_owned()
    }

    /// The steps of the game that the menu's Alquerque card continues.
    fn continued(&mut self) -> String {
        self.does("key 5").played()
    }
}

/// Reads every file in the folder, so that a leftover temporary file is noticed.
fn saves_in(folder: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut saves: Vec<_> = paths
        .map(|path| (path.file_name().unwrap().display().to_string(), fs::read_to_string(&path).unwrap()))
        .collect();
    saves.sort();
    saves
}

#[test]
fn a_save_follows_the_game_and_goes_when_it_ends() {
    let folder = TempDir::new().unwrap();
    Run::start(folder.path()).does("scene alquerque;position G:G1:B3;move 1-2");
    // Merely opening the scene leaves the save alone.
    Run::start(folder.path()).does("scene alquerque;scene menu");
    let mut run = Run::start(folder.path());
    assert_eq!(run.continued(), "position G:G1:B3\nmove 1-2\n");
    run.does("move 3x1");
    assert_eq!(saves_in(folder.path()), []);
    run.does("do undo");
    assert_eq!(saves_in(folder.path()).len(), 1);
}

#[test]
fn a_short_attempt_goes_once_twenty_games_are_newer_in_this_run_or_a_later_one() {
    let folder = TempDir::new().unwrap();
    for _ in 0..5 {
        Run::start(folder.path()).does("key 3").does(&"key n;click 1 1;".repeat(5));
    }
    assert_eq!(saves_in(folder.path()).len(), 20);
    let mut run = Run::start(folder.path());
    run.does("scene mini-golf");
    for seed in (6..=25).rev().chain([25]) {
        assert_eq!(run.does("key b").ui.session.game().unwrap().seed, seed);
    }
}

#[test]
fn retries_delete_no_other_game() {
    for (kept, steps) in [
        (true, "click 1 1;click 2 2;click 3 3;click 4 4;key r"),
        (true, "click 1 1;key esc"),
        (true, "click 1 1;set mini_golf.max_speed 9;do restart"),
        (true, "click 1 1;key r;key b;click 2 2;key esc"),
        (false, "click 1 1;click 2 2;click 3 3;key r"),
    ] {
        let folder = TempDir::new().unwrap();
        Run::start(folder.path()).does("seed 7;scene mini-golf").does(steps);
        Run::start(folder.path()).does("scene mini-golf").does(&"click 1 1;key r;".repeat(25));
        assert_eq!(saves_in(folder.path()).len(), 20 + usize::from(kept), "{steps}");
        let mut run = Run::start(folder.path());
        run.does("scene mini-golf").does(&"key b;".repeat(21));
        assert_eq!(run.ui.session.game().unwrap().seed == 7, kept, "{steps}");
    }
}

#[test]
fn old_saves_are_loaded_only_as_the_list_reaches_them() {
    let folder = TempDir::new().unwrap();
    for seed in 1..=70 {
        let path = folder.path().join(format!("mini-golf.{seed}.txt"));
        fs::write(&path, format!("version 1\nseed {seed}\nscene mini-golf\nclick 1 1\n")).unwrap();
        set_time(&path, 9000);
    }
    let mut run = Run::start(folder.path());
    assert_eq!(run.ui.session.suspended().games().count(), 20);
    let press = |run: &mut Run, label: &str| {
        let outline = run.ui.snapshot().accessibility_tree();
        let item = outline.iter().find(|item| item.label.starts_with(label)).expect(label);
        run.ui.handle_accessibility_action(item.id, AccessibilityAction::Press);
        run.does("wait 0");
    };
    run.does("scene mini-golf;key f1");
    press(&mut run, "Earlier games");
    press(&mut run, "Older");
    run.does("key pagedown;key pagedown;key pagedown");
    press(&mut run, "Seed 1 ");
    assert_eq!((run.ui.session.game().unwrap().seed, saves_in(folder.path()).len()), (1, 70));
}

#[test]
fn a_save_opens_without_typed_text_that_was_once_misread() {
    for (scene, lines) in [
        ("practice", "question forward-1\nanswer 2^½ 1\nanswer 2026-03; 5\nanswer 3 4\n"),
        ("viewport-lab", "figure 8^⅓,1 2,2\nfigure 2026-10,1 2,2\nprobe 3 4\n"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(format!("{scene}.1.txt")), format!("scene {scene}\n{lines}")).unwrap();
        let run = Run::start(folder.path());
        let notices = &run.ui.messages.warnings;
        assert!(notices.len() == 2 && notices.iter().all(|notice| notice.0.contains("is left out")));
        let steps = run.ui.session.suspended().games().next().unwrap().steps_since(&Bookmark::default());
        assert!(step::to_text(&steps).ends_with(" 3 4\n"));
    }
}

/// Gives some bytes, and then fails as a full disk would.
struct Failing(bool);

impl io::Read for Failing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if std::mem::replace(&mut self.0, true) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(buffer.len())
        }
    }
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("marks.csv");
    assert!(replace(&path, Failing(false)).is_err() && saves_in(folder.path()).is_empty());
    replace(&path, &b"old"[..]).unwrap();
    assert!(replace(&path, Failing(false)).is_err() && files::create(&path, b"new").is_err());
    assert_eq!(saves_in(folder.path()), [("marks.csv".to_owned(), "old".to_owned())]);
}

#[cfg(unix)]
#[test]
fn replacing_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let [link, file, plain] = ["link", "file", "plain"].map(|name| folder.path().join(name));
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    symlink("file", &link).unwrap();
    fs::write(&plain, "").unwrap();
    replace(&link, &b"first"[..]).unwrap();
    assert_eq!(mode(&file), mode(&plain));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    replace(&link, &b"second"[..]).unwrap();
    assert!(link.is_symlink() && fs::read(&file).unwrap() == b"second" && mode(&file) == 0o640);
}

#[test]
fn a_previous_file_of_the_first_release_is_the_oldest_game_until_it_is_played() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("alquerque.1.txt"), "scene alquerque\nmove 7-13\n").unwrap();
    fs::write(folder.path().join("alquerque.previous.txt"), "scene alquerque\nmove 12-13\n").unwrap();
    let mut run = Run::start(folder.path());
    assert_eq!(run.continued(), "move 7-13\n");
    run.does("key b;move 14x12");
    let mut run = Run::start(folder.path());
    assert_eq!(run.continued(), "move 12-13\nmove 14x12\n");
    assert_eq!(run.does("key b").played(), "move 7-13\n");
}

#[test]
fn neither_the_computer_nor_an_opened_script_starts_a_save() {
    let folder = TempDir::new().unwrap();
    let mut run = Run::start(folder.path());
    run.does("set alquerque.computer green;scene alquerque;do think;wait 99;key v;do think;wait 99");
    run.opens("scene mini-golf\nclick 1 1").does("wait 999;key h");
    run.opens("scene dice\nseed 11\ndo restart\nwait 360").does("wait 120;scene menu");
    assert_eq!(saves_in(folder.path()), []);
    run.opens("scene mini-golf\nclick 1 1").does("click 2 2");
    assert!(saves_in(folder.path())[0].1.ends_with("click 1 1\nclick 2 2\n"));
}

#[test]
fn saving_only_appends_and_a_drag_is_one_line() {
    let folder = TempDir::new().unwrap();
    let before = b"# Caf\xe9\r\nversion 2\r\nscene viewport-lab\r\nprobe 1 1\r\n";
    let path = folder.path().join("viewport-lab.1.txt");
    fs::write(&path, before).unwrap();
    let drag: String = (0..100).map(|step| format!("point {} 190;", 300 - step)).collect();
    Run::start(folder.path()).does(&format!("key 6;point 300 190;press;{drag}release"));
    let after = fs::read(&path).unwrap();
    let added = str::from_utf8(after.strip_prefix(before).unwrap()).unwrap();
    assert!(added.starts_with("reframe ") && added.lines().count() == 1, "{added}");
}

#[test]
fn a_save_or_a_recording_in_utf_16_becomes_utf_8_when_it_changes() {
    let folder = TempDir::new().unwrap();
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let path = folder.path().join("alquerque.1.txt");
    let (before, after) =
        ("scene alquerque\nmove 7-13\n", "version 2\nscene alquerque\nmove 7-13\nmove 19x7\n");
    fs::write(&path, utf_16(&format!("\u{feff}{before}"))).unwrap();
    Run::start(folder.path()).does("key 5;move 19x7");
    assert_eq!(fs::read_to_string(&path).unwrap(), after);

    fs::write(&path, utf_16(&format!("\u{feff}{before}"))).unwrap();
    let mut run = Run::start(&folder.path().join("none"));
    let recording = Recording::continuing(&path, &run.opens(before).ui.session).unwrap();
    run.autosave = Autosave::new(None, None, Some(recording));
    run.does("move 19x7");
    assert_eq!(fs::read_to_string(&path).unwrap(), after);
}

#[test]
fn a_script_with_keys_opens_as_a_save_but_is_left_as_it_is() {
    let folder = TempDir::new().unwrap();
    let script = "scene alquerque\nmove 7-13\nkey esc\n";
    fs::write(folder.path().join("alquerque.1.txt"), script).unwrap();
    Run::start(folder.path()).does("key 5;move 19x7");
    let saves = saves_in(folder.path());
    assert!(saves[0].1 == script && saves[1].1.ends_with("move 7-13\nmove 19x7\n"));
}

#[test]
fn only_regular_files_are_read_or_replaced() {
    let folder = TempDir::new().unwrap();
    let taken = folder.path().join("alquerque.1.txt");
    fs::create_dir(&taken).unwrap();
    assert!(Run::start(folder.path()).does("scene alquerque;move 7-13").ui.messages.warning().is_none());
    assert!(taken.is_dir() && folder.path().join("alquerque.2.txt").is_file());
    let refusal = settings_file::remember(&taken, &CATALOG.parse_pair("view.fit=crop").unwrap());
    assert!(refusal.unwrap_err().0.contains("not a regular file"));
}

#[test]
fn recording_onto_the_opened_script_continues_it() {
    // The second script depends on a key press, so its game is written out again.
    for script in ["scene alquerque\nmove 7-13 # No end", "key 5\nmove 7-13\n"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.txt");
        fs::write(&path, script).unwrap();
        let mut run = Run::start(folder.path());
        let recording = Recording::continuing(&path, &run.opens(script).ui.session).unwrap();
        run.autosave = Autosave::new(None, None, Some(recording));
        let played = run.does("move 19x7").played();

        let text = fs::read_to_string(&path).unwrap();
        assert!(
            text.starts_with("version 2\n") && text.contains(script) && text.matches("scene").count() == 1,
            "{text}"
        );
        assert_eq!(run.opens(&text).played(), played);
    }
}

#[test]
fn changing_options_or_a_glance_at_the_dice_replaces_no_save() {
    let folder = TempDir::new().unwrap();
    Run::start(folder.path()).does("scene alquerque;move 7-13;key r;seed 11;scene dice;wait 300");
    let before = saves_in(folder.path());
    let mut run = Run::start(folder.path());
    run.does("key 5;key r;key c;wait 90;key v;key h;click 150 150;key c;scene dice;wait 70;key n;wait 70;scene menu");
    assert_eq!(
        (saves_in(folder.path()), run.does("key 5;key b").played()),
        (before, "move 7-13\n".to_owned())
    );
}

#[test]
fn each_roll_is_saved_as_it_is_printed() {
    let folder = TempDir::new().unwrap();
    Run::start(folder.path()).does("seed 11;scene dice;wait 300;wait 59;wait 1");
    assert!(saves_in(folder.path())[0].1.ends_with("scene dice\nwait 300\nwait 60\n"));
}

#[test]
fn a_save_that_is_cut_short_keeps_its_whole_lines() {
    let folder = TempDir::new().unwrap();
    let text = "version 1\nscene alquerque\nmove 7-13\nmove 19x";
    fs::write(folder.path().join("alquerque.1.txt"), text).unwrap();
    let mut run = Run::start(folder.path());
    assert_eq!(run.continued(), "move 7-13\n");
    run.does("wait 28");
    assert_eq!(saves_in(folder.path()).len(), 1);
    run.does("move 3-7");
    let saves = saves_in(folder.path());
    assert!(saves[0].1 == text && saves[1].1.ends_with("move 3-7\n"));
}

#[test]
fn looking_through_old_games_leaves_the_oldest_to_go_first() {
    let folder = TempDir::new().unwrap();
    Run::start(folder.path()).does("key 3").does(&"click 1 1;key n;".repeat(20));
    let before = saves_in(folder.path());
    let mut run = Run::start(folder.path());
    run.does("key 3").does(&"wait 90;key b;".repeat(19)).does("wait 90");
    assert_eq!(saves_in(folder.path()), before);
    run.does("seed 99;do restart;click 1 1");
    assert_eq!(saves_in(folder.path()).len(), 20);
    assert!(!folder.path().join("mini-golf.1.txt").exists());
}

#[test]
fn a_read_only_save_goes_on_in_a_new_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("alquerque.1.txt");
    fs::write(&path, "scene alquerque\nmove 7-13\n").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(Run::start(folder.path()).does("key 5;move 19x7").ui.messages.warning(), None);
    assert_eq!(Run::start(folder.path()).continued(), "move 7-13\nmove 19x7\n");
}

#[test]
fn when_the_folder_is_recreated_every_unfinished_game_is_written_again() {
    let folder = TempDir::new().unwrap();
    let mut run = Run::start(folder.path());
    run.does("scene alquerque;move 7-13;scene mini-golf");
    fs::remove_dir_all(folder.path()).unwrap();
    run.does("click 1 1;wait 999");
    assert_eq!(Run::start(folder.path()).continued(), "move 7-13\n");
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let bad =
        ["version 3\nscene alquerque\n", "scene alquerque\nmove 1-25\n", "\0\0\n", "scene dice\nwait 60\n"];
    for text in bad {
        fs::write(folder.path().join("alquerque.1.txt"), text).unwrap();
        let run = Run::start(folder.path());
        assert!(run.ui.session.suspended().games().next().is_none());
        let reports = run.ui.messages.warnings;
        assert!(
            matches!(&reports[..], [report] if report.0.contains("kept as alquerque.1.set-aside-")),
            "{reports:?}"
        );
    }
    Run::start(folder.path()).does("scene alquerque;move 7-13");
    let texts: Vec<String> = saves_in(folder.path()).into_iter().map(|(_, text)| text).collect();
    assert!(texts[..4] == bad && texts[4].ends_with("move 7-13\n"));
}

#[test]
fn two_windows_do_not_spoil_each_others_saves() {
    for first_is_still_open in [true, false] {
        let folder = TempDir::new().unwrap();
        Run::start(folder.path()).does("scene alquerque;move 7-13");
        let (mut first, mut second) = (Run::start(folder.path()), Run::start(folder.path()));
        first.does("key 5;move 19x7");
        let _first = first_is_still_open.then_some(first);
        second.does("key 5;move 3-7");
        let saves = saves_in(folder.path());
        assert!(
            matches!(&saves[..], [(_, a), (_, b)] if a.ends_with("7-13\nmove 19x7\n") && b.ends_with("7-13\nmove 3-7\n")),
            "{saves:?}"
        );
    }
}

#[test]
fn when_saving_fails_the_last_good_save_stays_and_the_warning_lasts_as_long_as_the_fault() {
    let home = TempDir::new().unwrap();
    let [folder, elsewhere] = ["saves", "elsewhere"].map(|name| home.path().join(name));
    let mut run = Run::start(&folder);
    run.does("scene alquerque;move 7-13");
    let good = saves_in(&folder);
    fs::rename(&folder, &elsewhere).unwrap();
    fs::write(&folder, "in the way").unwrap();

    run.does("move 19x7;click 50 50;click 250 250;scene menu;key 5");
    assert!(run.ui.messages.warning().unwrap().contains("saves: cannot be written"));
    assert!(run.autosave.wake_time(&run.ui).is_some() && saves_in(&elsewhere) == good);

    fs::remove_file(&folder).unwrap();
    fs::rename(&elsewhere, &folder).unwrap();
    run.autosave.save(&mut run.ui);
    assert_eq!(run.ui.messages.warning(), None);
    assert_eq!(Run::start(&folder).continued(), "move 7-13\nmove 19x7\nclick 50 50\nclick 250 250\n");
}

fn set_time(path: &Path, days_after_1970: u64) {
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(days_after_1970 * 86_400);
    File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

#[test]
fn one_game_is_one_save_whatever_its_times_say() {
    let folder = TempDir::new().unwrap();
    let (mut run, path) = (Run::start(folder.path()), folder.path().join("alquerque.1.txt"));
    run.does("scene alquerque;position G:G1:B25;move 1-2");
    for (day, route) in (9000..).zip(["25-24", "2-1", "24-25", "1-6"]) {
        set_time(&path, day);
        run.does(&format!("move {route}"));
    }
    assert!(matches!(&saves_in(folder.path())[..], [(_, text)] if text.ends_with("24-25\nmove 1-6\n")));
}

#[test]
fn a_change_that_keeps_the_length_and_the_time_is_still_noticed() {
    let folder = TempDir::new().unwrap();
    let (mut run, path) = (Run::start(folder.path()), folder.path().join("alquerque.1.txt"));
    run.does("scene alquerque;move 7-13");
    let (other_game, time) =
        (saves_in(folder.path())[0].1.replace("7-13", "8-13"), path.metadata().unwrap().modified());
    fs::write(&path, &other_game).unwrap();
    File::options().write(true).open(&path).unwrap().set_modified(time.unwrap()).unwrap();
    run.does("move 19x7");
    let saves = saves_in(folder.path());
    assert!(saves[0].1 == other_game && saves[1].1.ends_with("move 7-13\nmove 19x7\n"));
}

#[test]
fn a_script_of_ones_own_is_neither_marked_as_discarded_nor_deleted() {
    let folder = TempDir::new().unwrap();
    let scripts = [
        "version 1\nseed 1\nscene mini-golf\nclick 1 1 # For Monday\n",
        "version 1\nseed 1\nscene mini-golf\nclick 1 1\nkey h\n",
        "version 1\nseed 1\nscene dice\nscene mini-golf\nclick 1 1\n",
        "version 1\nseed 1\nscene mini-golf\n\nclick 1,1\n",
        "version 1\nseed 1\nscene mini-golf\nclick 1 1\nstate\n",
        "scene mini-golf\nclick 1 1\n",
    ];
    let path = |index: usize| folder.path().join(format!("mini-golf.{}.txt", index + 1));
    for (index, script) in scripts.iter().enumerate() {
        fs::write(path(index), script).unwrap();
    }
    let mut run = Run::start(folder.path());
    for rank in 1..=scripts.len() {
        run.does("seed 50;scene mini-golf").does(&"key b;".repeat(rank)).does("key r");
    }
    run.does(&"key n;click 1 1;".repeat(25));
    assert_eq!(saves_in(folder.path()).len(), scripts.len() + 20);
    for (index, script) in scripts.iter().enumerate() {
        assert_eq!(fs::read_to_string(path(index)).unwrap(), *script);
    }
}

#[test]
fn the_saves_of_earlier_releases_count_as_program_written() {
    for descriptor in crate::app::scenes::SCENES {
        let path = format!("{}/tests/data/saves-v1/{}.txt", env!("CARGO_MANIFEST_DIR"), descriptor.name);
        assert!(save_file::is_program_written(&fs::read(&path).unwrap()), "{path}");
    }
}

#[test]
fn a_script_of_ones_own_outlasts_the_end_of_its_game() {
    let folder = TempDir::new().unwrap();
    let script = "# An ending to show\nversion 2\nscene alquerque\nposition G:G1:B3\nmove 1-2\n";
    fs::write(folder.path().join("alquerque.1.txt"), script).unwrap();
    Run::start(folder.path()).does("key 5;move 3x1");
    assert_eq!(saves_in(folder.path())[0].1, format!("{script}move 3x1\n"));
    assert!(Run::start(folder.path()).ui.session.suspended().games().next().is_none());
}

#[test]
fn a_long_paste_is_saved_and_opens_whole() {
    let calls: String = (1..900).map(|side| format!("glRectf(0,0,{side},1)\n")).collect();
    let folder = TempDir::new().unwrap();
    let played = Run::start(folder.path()).does("key 6").pastes(&calls).played();
    assert!(played.lines().any(|line| line.len() > 10_000));
    let mut run = Run::start(folder.path());
    assert_eq!((run.ui.messages.warning(), run.does("key 6").played()), (None, played));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_typed_or_pasted_the_save_reads_back(
        (opening, start) in prop::sample::select(&[
            ("scene practice;question forward-1;key enter", "gluOrtho2D(0, 1, 0, 1)"),
            ("scene practice;question zoom-1;key enter", "gluOrtho2D(0, 1, 0, 1)"),
            ("scene practice;question forward-1;key enter", "3 4"),
            ("scene viewport-lab", "glViewport(0, 0, 8, 6)"),
            ("scene alquerque", "7-13 19x7"),
        ][..]),
        scraps in prop::collection::vec(
            prop::sample::select(&["#", " ", "/*", "*/", "//", "\n", "\r", "\0", "\u{85}", "\u{2028}", "é", "{", "}", ";"][..]),
            0..5,
        ),
    ) {
        let folder = TempDir::new().unwrap();
        let mut run = Run::start(folder.path());
        run.does(opening).pastes(&format!("{start} {}", scraps.concat())).does("key enter");
        for (_, save) in saves_in(folder.path()) {
            let reopened = Session::replay(save.as_bytes()).unwrap().into_game().unwrap();
            prop_assert!(reopened.is_same_as(run.ui.session.game().unwrap()), "{}", save);
        }
    }
}

#[test]
fn a_save_with_1680_moves_on_one_line_opens_whole() {
    let save = format!(
        "set alquerque.referee false\nscene alquerque\nposition G:G11:B25\nmove{}\n",
        " 11-12 25-24 12-11 24-25".repeat(420)
    );
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("alquerque.1.txt"), &save).unwrap();
    assert!(Run::start(folder.path()).ui.messages.warning().is_none());
    assert_eq!(saves_in(folder.path()), [("alquerque.1.txt".to_owned(), save.clone())]);
    let game = Session::replay(save.as_bytes()).unwrap().into_game().unwrap();
    assert!(game.scene.summary().starts_with("1680 moves"));
}

const VERSION_1_LAB: &str = "seed 1\r\nscene viewport-lab\r\n\
    calls /* Took 2 ranges. */ gluOrtho2D(0, 9, 0, 9) gluOrtho2D(0, 4/3, 0, 1) # twice\r\nfigure 2^½,0 1,1\r\n";

#[track_caller]
fn assert_is_upgraded_lab(path: &Path) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.starts_with("version 2\n") && text.matches("version").count() == 1, "{text}");
    assert!(text.contains(" # twice\r\n# figure 2^½,0 1,1\r\n") && !text.contains("Took"), "{text}");
    let session = Session::replay(text.as_bytes()).unwrap();
    let state: serde_json::Value = serde_json::from_str(session.scene().unwrap().state().get()).unwrap();
    assert_eq!(state["ortho"], serde_json::json!([0.0, 4.0 / 3.0, 0.0, 1.0]));
    assert_eq!(state["probe"], serde_json::json!([1.0, 2.0]));
}

#[test]
fn a_save_of_version_1_is_upgraded_when_it_is_continued() {
    for header in ["", "version 1\n"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("viewport-lab.1.txt");
        fs::write(&path, format!("{header}{VERSION_1_LAB}")).unwrap();
        let mut run = Run::start(folder.path());
        run.does("key 6");
        assert!(fs::read_to_string(&path).unwrap().contains("Took"), "a look changes nothing");
        run.does("probe 1 2");
        assert_is_upgraded_lab(&path);
        assert_eq!(saves_in(folder.path()).len(), 1);
    }
}

#[test]
fn a_recording_of_version_1_is_upgraded_when_it_is_continued() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("lecture.txt");
    fs::write(&path, VERSION_1_LAB).unwrap();
    let mut run = Run::start(&folder.path().join("saves"));
    run.opens(VERSION_1_LAB);
    run.autosave = Autosave::new(None, None, Some(Recording::continuing(&path, &run.ui.session).unwrap()));
    run.does("probe 1 2");
    assert_is_upgraded_lab(&path);
}
