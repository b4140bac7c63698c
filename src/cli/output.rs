//! Where a command's result goes.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::{Args, ValueHint};

use crate::store::{FileError, FileName};

#[derive(Args)]
pub struct Output {
    /// Write this file, in place of standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

impl Output {
    /// The result is whole by now, so a command that fails leaves the file as it was.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        match self.output.as_deref().filter(|&path| path != "-") {
            Some(path) => fs::write(path, bytes)
                .map_err(|error| FileError::Unwritable(FileName::whole(path), error.into()))?,
            None => io::stdout().write_all(bytes)?,
        }
        Ok(())
    }
}
