//! When a save or a recording is written, and what it holds.

use super::*;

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
fn each_roll_is_saved_as_it_is_printed() {
    let folder = TempDir::new().unwrap();
    Run::start(folder.path()).does("seed 11;scene dice;wait 300;wait 59;wait 1");
    assert!(saves_in(folder.path())[0].1.ends_with("scene dice\nwait 300\nwait 60\n"));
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
