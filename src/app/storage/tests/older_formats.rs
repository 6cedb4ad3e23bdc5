//! Saves and recordings of earlier releases still open.

use super::*;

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
fn the_saves_of_earlier_releases_count_as_program_written() {
    for descriptor in crate::app::scenes::SCENES {
        let path = format!("{}/tests/data/saves-v1/{}.txt", env!("CARGO_MANIFEST_DIR"), descriptor.name);
        assert!(save_file::is_program_written(&fs::read(&path).unwrap()), "{path}");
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
