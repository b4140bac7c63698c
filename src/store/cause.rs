//! Which file, and what the system said of it.

use std::{io, path::Path};

use checkers::printable;

/// An [`io::Error`] that can be kept and compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// With the system's own number for it, if it has one.
    System(io::ErrorKind, Option<i32>),
    NotAFile,
    NotText,
    TooLarge,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match (error.kind(), error.raw_os_error()) {
            (io::ErrorKind::InvalidData, None) => Self::NotText,
            (kind, code) => Self::System(kind, code),
        }
    }
}

/// A file's name or path, safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName(String);

impl FileName {
    /// Without its folder.
    pub fn of(path: &Path) -> Self {
        Self::whole(path.file_name().map_or(path, Path::new))
    }

    pub fn whole(path: &Path) -> Self {
        Self(printable(&path.to_string_lossy()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
