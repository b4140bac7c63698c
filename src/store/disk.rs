//! Reading and replacing whole files, so that a crash at any moment leaves the old text or the new.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    process, thread,
    time::Duration,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Cause;

/// Holds the locks and the files that are being written, out of the way of the games.
pub const WORK_FOLDER: &str = ".work";

pub fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Cause> {
    // Opening a named pipe would wait for ever.
    let found = fs::metadata(path)?;
    if !found.is_file() {
        return Err(Cause::NotAFile);
    }
    if found.len() > most_bytes {
        return Err(Cause::TooLarge);
    }
    let mut bytes = Vec::new();
    patiently(|| File::open(path))?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// On Windows, an antivirus program may hold a file for a moment.
fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let may_pass = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for pause in [10, 20, 40, 80, 160].map(Duration::from_millis) {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(pause),
            outcome => return outcome,
        }
    }
    attempt()
}

pub fn is_missing(cause: Cause) -> bool {
    matches!(cause, Cause::System(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory, _))
}

/// The file keeps its permissions, and a link to it stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The process's number keeps two windows apart where there are no locks.
    let extension = format!("{}.tmp", process::id());
    let target = linked_file(path);
    // A rename cannot cross from one disk to another, so a linked file's draft lies beside it.
    let draft = match &target {
        Some(target) => target.with_extension(extension),
        None => work_file(path, &extension)?,
    };
    let target = target.as_deref().unwrap_or(path);
    let write = || {
        let mut file = File::create(&draft)?;
        if let Ok(old) = fs::metadata(target) {
            // A file system with no permissions refuses this, and has none to keep.
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        sync(&file)?;
        drop(file);
        patiently(|| fs::rename(&draft, target))
    };
    write().inspect_err(|_| _ = fs::remove_file(&draft))?;
    // This makes the rename survive a power cut, on systems that can sync a folder.
    let _ = target.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// On macOS `sync_all` also asks the drive to empty its cache, which a memory stick or a network
/// share may refuse. An ordinary sync is then the most that can be had.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    #[cfg(target_vendor = "apple")]
    let synced = synced.or_else(|_| Ok(rustix::fs::fsync(file)?));
    synced
}

/// What `path` leads to, if it is a link. That file need not exist yet.
fn linked_file(path: &Path) -> Option<PathBuf> {
    let link = fs::read_link(path).ok()?;
    Some(fs::canonicalize(path).unwrap_or(path.parent()?.join(link)))
}

/// A file in the work folder that goes with `path`.
pub fn work_file(path: &Path, extension: &str) -> io::Result<PathBuf> {
    let folder = path.with_file_name(WORK_FOLDER);
    fs::create_dir_all(&folder)?;
    Ok(folder.join(path.file_name().unwrap_or_default()).with_extension(extension))
}

/// The lock file that goes with `path`. Windows cannot lock a file that is open only to append.
pub fn open_lock(path: &Path) -> io::Result<File> {
    let lock = work_file(path, "lock")?;
    File::options().read(true).write(true).create(true).truncate(false).open(lock)
}

/// Waits for any other window that is changing `path`. Where there are no locks, it goes on without.
pub fn lock(path: &Path) -> Option<File> {
    let file = open_lock(path).ok()?;
    file.lock().ok().map(|()| file)
}

/// None if there is no such file. As bytes, so that a line in an encoding that we do not know is written back unharmed.
pub fn lines(path: &Path, most_bytes: u64) -> Result<Vec<Vec<u8>>, Cause> {
    let stored = match read(path, most_bytes) {
        Err(cause) if is_missing(cause) => Vec::new(),
        stored => stored?,
    };
    split_lines(&stored)
}

/// From UTF-16 too, if it has a byte-order mark, and whatever the line endings.
pub fn split_lines(stored: &[u8]) -> Result<Vec<Vec<u8>>, Cause> {
    let bytes = as_utf8(stored)?;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').flat_map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r')
    });
    Ok(lines.map(<[u8]>::to_vec).collect())
}

/// Adds lines to the end of a file, in one write, after any line that a crash has cut short.
pub fn append(path: &Path, lines: &[String]) -> io::Result<()> {
    if lines.is_empty() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    make_utf8(path)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let lead = if last == [b'\n'] { "" } else { "\n" };
    let length = file.metadata()?.len();
    let written = file.write_all(format!("{lead}{}\n", lines.join("\n")).as_bytes());
    // They will be written again, so no part of them may stay.
    written.and_then(|()| sync(&file)).inspect_err(|_| _ = file.set_len(length))
}

/// An editor may have saved the file as UTF-16, after which our lines could not be read.
fn make_utf8(path: &Path) -> io::Result<()> {
    let mut mark = [0; 2];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut mark)).is_ok();
    if is_read && matches!(mark, [0xff, 0xfe] | [0xfe, 0xff]) {
        replace(path, &as_utf8(&fs::read(path)?)?)?;
    }
    Ok(())
}

/// Only what has a byte-order mark is changed.
fn as_utf8(stored: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true).build(stored).read_to_end(&mut bytes)?;
    Ok(bytes)
}
