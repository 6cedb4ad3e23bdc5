//! Shared file helpers: reads with a size limit, atomic writes, and unused file names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::framework::script;
use crate::framework::text::{Problem, as_utf8, problem};

/// Opens a file and passes it to `read`. Any error is prefixed with the path.
pub fn open_file<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Problem>) -> Result<T, Problem> {
    let file = File::open(path).map_err(Problem::unreadable);
    file.and_then(read).map_err(|problem| problem.at(path.display()))
}

/// Like [`read_up_to`], but returns no bytes if the file does not exist.
pub fn read_if_exists(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    if path.is_file() {
        read_up_to(&File::open(path)?, megabytes)
    } else if path.exists() {
        Err(io::Error::other("it is not a regular file"))
    } else {
        Ok(Vec::new())
    }
}

/// Reads at most one byte past the limit, so that the caller can detect a file that is too large.
pub fn read_up_to(file: &File, megabytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(megabytes * 1_000_000 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
    problem!("cannot be written: {error}").at(path.display())
}

/// Whether two paths refer to the same file, or will once it is created.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    if a.exists() && b.exists() {
        // The comparison opens both files, and opening a pipe could block for ever.
        return a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    }
    a.file_name() == b.file_name() && b.parent().is_some_and(|folder| is_in_folder(a, folder))
}

/// Whether the path leads to the file that a stream such as standard input is connected to.
pub fn is_redirected_to(path: &Path, stream: io::Result<Handle>) -> bool {
    path.is_file() && stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
}

pub fn is_in_folder(path: &Path, folder: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    resolved(path).is_some_and(|path| path.parent().and_then(resolved) == resolved(folder))
}

pub fn create_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Returns the first of `name(1)`, `name(2)` and so on that does not exist yet.
pub fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| path.symlink_metadata().is_err()).expect("no folder holds four billion files")
}

/// Renames a file that cannot be loaded, and returns a message about it. `what` names the file in the message.
pub fn set_aside(what: &str, path: &Path, cause: &Problem) -> Problem {
    let extension = path.extension().unwrap_or_default().display();
    let aside = unused_path(|number| path.with_extension(format!("set-aside-{number}.{extension}")));
    let kept_as = if fs::rename(path, &aside).is_ok() { &aside } else { path };
    let name = kept_as.file_name().unwrap_or_default().display();
    problem!("{what} cannot be opened ({}: {cause}). It is kept as {name}", path.display())
}

/// Writes a whole file atomically: after a failure or a kill, the old file is still there.
pub fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    // `/dev/stdout` may lead to a file that the shell is appending to.
    if is_redirected_to(path, Handle::stdout()) {
        return io::copy(&mut contents, &mut io::stdout()).map(drop);
    }
    let permissions = match fs::metadata(path) {
        // A device or a pipe has no old contents, and cannot be renamed over.
        Ok(old) if !old.is_file() => return io::copy(&mut contents, &mut File::create(path)?).map(drop),
        Ok(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        Ok(old) => Some(old.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // A symbolic link is kept, and its target is replaced.
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.set_file_name(target);
    }
    let temp_file = temp_file_beside(&path, permissions, contents)?;
    temp_file.as_file().sync_all()?;
    Ok(temp_file.persist(path).map(drop)?)
}

/// Like [`replace`], but fails if the file exists, for example because another window created it.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    Ok(temp_file_beside(path, None, contents)?.persist_noclobber(path).map(drop)?)
}

/// A rename is atomic only within one file system, so the temporary file goes in the same folder.
fn temp_file_beside(
    path: &Path,
    permissions: Option<fs::Permissions>,
    mut contents: impl Read,
) -> io::Result<NamedTempFile> {
    let folder = std::path::absolute(path)?.with_file_name("");
    let mut temp_file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        temp_file.as_file().set_permissions(permissions)?;
    }
    io::copy(&mut contents, temp_file.as_file_mut())?;
    Ok(temp_file)
}

/// Prepares a text file for appending: converts it to UTF-8 and ends its last line. Returns the new contents.
pub fn prepare_to_append(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    let bytes = read_if_exists(path, megabytes)?;
    let mut text = as_utf8(&bytes);
    if text.last().is_some_and(|last| !b"\r\n".contains(last)) {
        text.push(b'\n');
    }
    // A file over the limit was only partly read, so it must not be rewritten.
    if text != bytes && bytes.len() as u64 <= megabytes * 1_000_000 {
        replace(path, &text[..])?;
    }
    Ok(text)
}

/// Appends to a script file. A failed write is rolled back, because half a line could parse as a different step.
pub fn append(mut file: &File, lines: &str) -> io::Result<()> {
    let length = file.metadata().map_or(0, |file| file.len());
    script::check_size(length + lines.len() as u64).map_err(io::Error::other)?;
    file.write_all(lines.as_bytes()).inspect_err(|_| file.set_len(length).unwrap_or_default())
}
