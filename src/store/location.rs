//! Where the data folder is.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use super::{Error, FileName, Store, Stored, disk};

/// Beside the program, as on a memory stick.
const PORTABLE: &str = "checkers-data";
/// In the usual folder, it has the path of another that has been chosen in its place.
const CHOICE: &str = "data-folder.txt";

fn usual() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("checkers")
}

/// The folder that no setting can change, if there is one.
fn fixed() -> Option<PathBuf> {
    let given = env::var_os("CHECKERS_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    given.or_else(|| {
        Some(env::current_exe().ok()?.with_file_name(PORTABLE)).filter(|folder| folder.is_dir())
    })
}

impl Store {
    /// If the chosen folder is missing, games go to the usual one and the club stays closed.
    pub fn locate() -> Self {
        let chosen = || {
            Some(PathBuf::from(fs::read_to_string(usual().join(CHOICE)).ok()?.trim()))
                .filter(|path| path.is_absolute())
        };
        match fixed().map_or_else(
            || {
                chosen().map_or(
                    Ok(usual()),
                    |folder| if folder.is_dir() { Ok(folder) } else { Err(folder) },
                )
            },
            Ok,
        ) {
            Ok(folder) => Self::at(folder),
            Err(missing) => Self { missing: Some(FileName::whole(&missing)), ..Self::at(usual()) },
        }
    }

    pub fn check_the_folder(&self) -> Result<(), Error> {
        self.missing.clone().map_or(Ok(()), |folder| Err(Error::NoFolder(folder)))
    }

    pub fn can_choose_the_folder() -> bool {
        fixed().is_none()
    }

    /// For the next start. An empty path goes back to the usual folder.
    pub fn choose_the_folder(folder: &Path) -> Result<(), Error> {
        let folder = std::path::absolute(folder).unwrap_or_default();
        if folder.is_absolute() && !folder.is_dir() {
            return Err(Error::NoData(FileName::whole(&folder)));
        }
        disk::replace(&usual().join(CHOICE), folder.to_string_lossy().as_bytes())
            .map_err(|error| Stored::Setting.not_saved(error))
    }
}
