//! The checks of visibility, ambient light, world lights and cubemaps against the rest of a map.

use std::collections::BTreeSet;
use std::io::{Read, Seek};

use formats::bundle::{Ambient, Cubemaps, Visibility, WorldLights};

use super::parts::{Counts, Host};
use super::{Bundle, Result};

impl<R: Read + Seek> Bundle<R> {
    pub(super) fn verify_visibility(&mut self, _: &Host<'_>, table: &Visibility) -> Result<Counts> {
        Ok(vec![("leaves", table.tree.leaves.len()), ("clusters", table.sets.len())])
    }

    pub(super) fn verify_ambient(&mut self, host: &Host<'_>, table: &Ambient) -> Result<Counts> {
        let visibility = self.optional::<Visibility>(host.map())?;
        if visibility.map(|table| table.tree.leaves.len()) != Some(table.leaves.len()) {
            return Err(host.fault::<Ambient>("it does not have one row for each leaf of the tree"));
        }
        Ok(vec![("cubes", table.cubes.len())])
    }

    pub(super) fn verify_lights(&mut self, _: &Host<'_>, table: &WorldLights) -> Result<Counts> {
        Ok(vec![("lights", table.lights.len())])
    }

    pub(super) fn verify_cubemaps(&mut self, _: &Host<'_>, table: &Cubemaps) -> Result<Counts> {
        let images: BTreeSet<_> = table.cubemaps.values().map(|at| (&at.image, at.side)).collect();
        for (path, side) in images {
            self.image(path, [side, 6 * side])?;
        }
        Ok(vec![("cubemaps", table.cubemaps.len()), ("samples", table.samples.len())])
    }
}
