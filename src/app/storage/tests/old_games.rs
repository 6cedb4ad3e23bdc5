//! Which old saves are kept, and which are deleted.

use super::*;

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
fn a_script_of_ones_own_outlasts_the_end_of_its_game() {
    let folder = TempDir::new().unwrap();
    let script = "# An ending to show\nversion 2\nscene alquerque\nposition G:G1:B3\nmove 1-2\n";
    fs::write(folder.path().join("alquerque.1.txt"), script).unwrap();
    Run::start(folder.path()).does("key 5;move 3x1");
    assert_eq!(saves_in(folder.path())[0].1, format!("{script}move 3x1\n"));
    assert!(Run::start(folder.path()).ui.session.suspended().games().next().is_none());
}
