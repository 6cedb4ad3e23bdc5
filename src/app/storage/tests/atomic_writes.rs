//! A whole file is written completely or not at all.

use super::*;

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
fn only_regular_files_are_read_or_replaced() {
    let folder = TempDir::new().unwrap();
    let taken = folder.path().join("alquerque.1.txt");
    fs::create_dir(&taken).unwrap();
    assert!(Run::start(folder.path()).does("scene alquerque;move 7-13").ui.messages.warning().is_none());
    assert!(taken.is_dir() && folder.path().join("alquerque.2.txt").is_file());
    let refusal = settings_file::remember(&taken, &CATALOG.parse_pair("view.fit=crop").unwrap());
    assert!(refusal.unwrap_err().0.contains("not a regular file"));
}
