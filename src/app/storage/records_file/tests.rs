use std::fs;

use tempfile::TempDir;

use super::*;
use crate::app::session::{Console, Session};
use crate::app::storage::Autosave;
use crate::app::ui::Ui;
use crate::framework::settings::Settings;

/// A file as version 1 writes it, which must open for good.
const VERSION_1: &str =
    "{\"version\":1}\n{\"name\":\"dice.won\",\"value\":9}\n{\"name\":\"dice.won\",\"value\":12}\n";

fn file_with(bytes: impl AsRef<[u8]>) -> (TempDir, RecordsFile) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("records.jsonl");
    fs::write(&path, bytes).unwrap();
    (folder, RecordsFile { path })
}

fn won_in(rolls: i32) -> [Score; 1] {
    [Score { name: "dice.won".to_owned(), value: rolls, game: None }]
}

fn window_on(path: &Path) -> (Ui, Autosave) {
    let (mut ui, mut autosave) =
        (Ui::new(Session::new(Settings::default(), 0, Console::silent())), Autosave::default());
    autosave.open_records(&mut ui, path.to_owned());
    (ui, autosave)
}

fn finish_dice((ui, autosave): &mut (Ui, Autosave), seed: u32) {
    ui.run(format!("seed {seed}\nscene dice\nwait 99999").as_bytes()).unwrap();
    autosave.save(ui);
}

fn dice_games(records: &Records) -> u32 {
    records.count("dice.won") + records.count("dice.lost")
}

#[test]
fn a_file_opens_and_grows_however_it_was_saved_or_cut_short() {
    let utf16 = format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        VERSION_1.to_owned(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
        VERSION_1.trim_end().to_owned(),
        format!("{VERSION_1}{{\"name\":\"di"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let (_folder, file) = file_with(&bytes);
        file.append(&won_in(30)).unwrap();
        let (records, fault) = file.read();
        let won = records.get("dice.won").unwrap();
        assert_eq!((won.count, won.best, won.latest, fault), (3, 9, 30, None));
        assert!(fs::read(&file.path).unwrap().starts_with(&crate::framework::text::as_utf8(&bytes)));
    }
}

#[test]
fn a_damaged_line_costs_that_line_alone() {
    let (_folder, file) = file_with(VERSION_1.replace(":9", ":nine"));
    let (records, fault) = file.read();
    assert!(records.count("dice.won") == 1 && fault.unwrap().0.contains("line 2 is not a score"));
}

#[test]
fn a_newer_file_is_left_alone_and_a_foreign_one_is_set_aside() {
    let newer = VERSION_1.replace(":1}", ":2}");
    let (_folder, file) = file_with(&newer);
    assert!(file.read().1.unwrap().0.contains("newer") && file.append(&won_in(1)).is_err());
    assert_eq!(fs::read_to_string(&file.path).unwrap(), newer);

    let (folder, file) = file_with("my notes");
    assert!(file.read().1.unwrap().0.contains("kept as records.set-aside-1.jsonl"));
    assert_eq!(fs::read_to_string(folder.path().join("records.set-aside-1.jsonl")).unwrap(), "my notes");
}

#[test]
fn two_windows_lose_none_of_each_others_scores() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("new/records.jsonl");
    std::thread::scope(|scope| {
        // The twenty seeds that both play count once.
        for seeds in [0..60, 40..100] {
            scope.spawn(|| {
                let mut window = window_on(&path);
                seeds.for_each(|seed| finish_dice(&mut window, seed));
            });
        }
    });
    let (ui, _) = window_on(&path);
    assert_eq!((dice_games(&ui.session.book.records), ui.messages.warning()), (100, None));
}

#[test]
fn a_score_that_cannot_be_written_waits_under_a_warning() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("records.jsonl");
    let mut window = window_on(&path);
    fs::create_dir(&path).unwrap();
    finish_dice(&mut window, 1);
    assert!(window.0.messages.warning().unwrap().contains("not a regular file"));

    fs::remove_dir(&path).unwrap();
    finish_dice(&mut window, 2);
    assert_eq!((dice_games(&RecordsFile { path }.read().0), window.0.messages.warning()), (2, None));
}
