use std::fs;

use tempfile::TempDir;

use super::*;
use crate::arcade::Arcade;
use crate::scenes::Console;
use crate::script::{self, SceneId};
use crate::settings::Settings;

/// A window, without the window.
struct Run {
    arcade: Arcade,
    keeper: Keeper,
}

impl Run {
    fn start(folder: &Path) -> Self {
        let mut arcade = Arcade::new(Settings::default(), 0, Console::silent());
        arcade.events = Some(Vec::new());
        Self { keeper: Keeper::new(Some(folder.to_owned()), None, &mut arcade), arcade }
    }

    fn does(&mut self, steps: &str) -> &mut Self {
        for step in steps.split(';') {
            self.arcade.run(step.as_bytes()).unwrap();
            self.arcade
                .events
                .replace(Vec::new())
                .unwrap()
                .into_iter()
                .for_each(|event| self.keeper.note(event));
            self.keeper.store(&mut self.arcade);
        }
        self
    }

    /// The steps played in the game that the menu's Alquerque card leads to.
    fn continued(&mut self) -> String {
        let text = script::to_text(self.does("key 5").arcade.game().unwrap().steps());
        text.split_once("scene alquerque\n").unwrap().1.to_owned()
    }
}

fn saves_in(folder: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "txt"));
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
fn a_save_that_a_new_game_replaces_is_kept() {
    let folder = TempDir::new().unwrap();
    Run::start(folder.path()).does("scene alquerque;move 7-13");
    Run::start(folder.path()).does("scene alquerque;move 12-13;move 14x12");
    let saves = saves_in(folder.path());
    assert!(
        saves[0].1.ends_with("move 14x12\n")
            && saves[1].0 == "alquerque.previous.txt"
            && saves[1].1.ends_with("move 7-13\n")
    );
}

#[test]
fn changing_options_or_a_glance_at_the_dice_replaces_no_save() {
    let folder = TempDir::new().unwrap();
    Run::start(folder.path()).does("scene alquerque;move 7-13;scene dice;wait 120");
    let before = saves_in(folder.path());
    let mut run = Run::start(folder.path());
    run.does("key 5;key r;key c;wait 90;key v;key h;click 150 150;key c;scene dice;wait 70;key n;wait 70;scene menu");
    assert_eq!((saves_in(folder.path()), run.continued()), (before, "move 7-13\n".to_owned()));
}

#[test]
fn each_roll_is_saved_as_it_is_printed() {
    let folder = TempDir::new().unwrap();
    Run::start(folder.path()).does("scene dice;wait 59;wait 1;wait 59;wait 1");
    assert!(saves_in(folder.path())[0].1.ends_with("scene dice\nwait 120\n"));
}

#[test]
fn a_save_that_is_cut_short_keeps_its_whole_lines() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("alquerque.1.txt"), "version 1\nscene alquerque\nmove 7-13\nmove 19x")
        .unwrap();
    assert_eq!(Run::start(folder.path()).continued(), "move 7-13\n");
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let bad =
        ["version 2\nscene alquerque\n", "scene alquerque\nmove 1-25\n", "\0\0\n", "scene dice\nwait 60\n"];
    for text in bad {
        fs::write(folder.path().join("alquerque.1.txt"), text).unwrap();
        let mut reports = Vec::new();
        assert!(
            saves::Saves::new(folder.path().to_owned())
                .load(SceneId::Alquerque, &mut |problem| reports.push(problem.0))
                .is_none()
        );
        assert!(
            matches!(&reports[..], [report] if report.contains("kept as alquerque.1.set-aside-")),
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
fn when_saving_fails_the_last_good_save_stays_and_one_warning_shows() {
    let folder = TempDir::new().unwrap();
    let mut run = Run::start(folder.path());
    run.does("scene alquerque;move 7-13");
    let (good, path) = (saves_in(folder.path()), folder.path().join("alquerque.1.txt"));
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let warnings = &run.does("move 19x7;click 50 50;click 250 250").arcade.warnings;
    assert!(matches!(&warnings[..], [warning] if warning.0.contains("cannot be saved")));
    assert_eq!(saves_in(folder.path()), good);
    assert!(run.does("scene menu").continued().ends_with("click 250 250\n"));
}
