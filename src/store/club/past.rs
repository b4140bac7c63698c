//! What the journal knows of earlier times, for whatever was copied or saved then.

use super::evening_format::decode;
use crate::{
    model::{DeedKind, Evening, Name},
    store::{Store, disk},
};

/// Each child's old name and new one, oldest first.
pub struct Renames(Vec<[Name; 2]>);

impl Renames {
    /// What `name` has become.
    pub fn applied_to(&self, name: &Name) -> Name {
        let renamed = |name: &'_ Name, [old, new]: &[Name; 2]| {
            if old.is_same_as(name) { new.clone() } else { name.clone() }
        };
        self.0.iter().fold(name.clone(), |name, rename| renamed(&name, rename))
    }
}

impl Store {
    /// Of every group of these data folders.
    pub(in crate::store) fn renames(stores: &[&Self]) -> Renames {
        let of_group = |group: Self| -> Vec<_> {
            let deeds =
                group.changes().map(|(deed, _)| deed).filter(|deed| deed.kind == DeedKind::Rename);
            deeds
                .filter_map(|deed| {
                    Some([Name::new(deed.about.first()?)?, Name::new(deed.about.get(1)?)?])
                })
                .collect()
        };
        Renames(stores.iter().flat_map(|store| store.of_each_group()).flat_map(of_group).collect())
    }

    /// Whether our evening of this number was once just as `copy` is, so that `copy` is out of date.
    pub(super) fn has_been(&self, number: u32, copy: &Evening) -> bool {
        let path = self.evening_path(number);
        let edits =
            self.changes().flat_map(|(_, edits)| edits).filter(|edit| path.ends_with(&edit.path));
        let mut earlier =
            edits.filter_map(|edit| decode(&disk::split_lines(&edit.before?).ok()?, number).ok());
        earlier.any(|once| once.is_a_copy_of(copy))
    }
}
