//! Damaged saves, failed writes and a second window lose no game.

use super::*;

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
