//! What crashes, bad disks and tidy users do to a cache.

use std::{fs, io};

use camino::Utf8Path;

use super::sandbox::walk;

/// Harms the bytes of the file with this number. Returns whether the file is still there.
pub(crate) type Damage = fn(usize, &mut Vec<u8>) -> bool;

/// Every kind of damage, by name.
pub(crate) const ALL: [(&str, Damage); 4] = [
    ("a wrong byte in each file", |number, bytes| spoil(number * 7919 % bytes.len().max(1), bytes)),
    // A record's header passes its check then, and the fault shows only when the rest is read.
    ("a wrong last byte in each file", |_, bytes| spoil(bytes.len().saturating_sub(1), bytes)),
    ("each file cut short", |number, bytes| {
        bytes.truncate(bytes.len() * (number % 8) / 8);
        true
    }),
    ("half of the files gone", |number, _| number % 2 == 0),
];

/// Adds rather than flips, so that doing it twice does not mend the file.
fn spoil(at: usize, bytes: &mut [u8]) -> bool {
    bytes.get_mut(at).into_iter().for_each(|byte| *byte = byte.wrapping_add(0x41));
    true
}

pub(super) fn inflict(cache: &Utf8Path, damage: Damage) -> io::Result<()> {
    for (number, file) in walk(cache, &|_| true)?.into_iter().enumerate() {
        inflict_on(&cache.join(file), number, damage)?;
    }
    Ok(())
}

/// Harms one file. `number` varies the harm.
pub(crate) fn inflict_on(path: &Utf8Path, number: usize, damage: Damage) -> io::Result<()> {
    let mut bytes = fs::read(path)?;
    if damage(number, &mut bytes) { fs::write(path, bytes) } else { fs::remove_file(path) }
}
