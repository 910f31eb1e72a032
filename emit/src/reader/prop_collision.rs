//! The props' collision and roots, checked against the props and the blocks.

use std::collections::BTreeSet;
use std::io::{Read, Seek};

use formats::bundle::{BlockKind, Hull, OptionalTable, PropCollision, PropRoots};

use super::parts::{Counts, Host};
use super::{Bundle, Result, decode};

impl<R: Read + Seek> Bundle<R> {
    /// The hull in an entry that the props' collision names.
    pub fn hull(&mut self, path: &str) -> Result<Hull> {
        decode(path, &self.entry(path)?)
    }

    pub(super) fn verify_prop_collision(
        &mut self,
        host: &Host<'_>,
        table: &PropCollision,
    ) -> Result<Counts> {
        check_ids::<PropCollision>(host, table.props.iter().map(|prop| prop.id.as_str()))?;
        table.hulls.iter().try_for_each(|path| self.hull(path).map(drop))?;
        let fixed = table.props.iter().filter(|prop| !prop.rides).flat_map(|prop| &prop.poses);
        let mut cells = fixed.flat_map(|pose| &pose.cells).map(|&(cell, _)| cell);
        if let Some(cell) = cells.find(|&cell| host.tables.cells.get(cell).is_none()) {
            return Err(host.fault::<PropCollision>(format!("{cell:?} has a shape, but no block")));
        }
        let poses = || table.props.iter().flat_map(|prop| &prop.poses);
        Ok(vec![
            ("props", table.props.len()),
            ("poses", poses().count()),
            ("cells", poses().map(|pose| pose.cells.len()).sum()),
            ("shapes", table.shapes.len()),
            ("boxes", table.shapes.iter().map(Vec::len).sum()),
            ("hulls", table.hulls.len()),
        ])
    }

    pub(super) fn verify_prop_roots(
        &mut self,
        host: &Host<'_>,
        PropRoots { roots }: &PropRoots,
    ) -> Result<Counts> {
        check_ids::<PropRoots>(host, roots.iter().map(|(id, _)| id.as_str()))?;
        let mut listed: Vec<_> = roots.iter().map(|&(_, cell)| cell).collect();
        let blocks = host.tables.cells.blocks().filter(|&(_, kind)| kind == BlockKind::PropRoot);
        let mut placed: Vec<_> = blocks.map(|(cell, _)| cell).collect();
        listed.sort_unstable();
        placed.sort_unstable();
        if listed != placed {
            return Err(host.fault::<PropRoots>("it does not name one prop for each root block"));
        }
        Ok(vec![("roots", roots.len())])
    }
}

/// Checks that the props that `T` names are the map's.
fn check_ids<'a, T: OptionalTable>(
    host: &Host<'_>,
    mut ids: impl Iterator<Item = &'a str>,
) -> Result<()> {
    let props = host.tables.props.table.props.iter();
    let known: BTreeSet<&str> = props.map(|prop| prop.id.as_str()).collect();
    match ids.find(|id| !known.contains(id)) {
        Some(stray) => Err(host.fault::<T>(format!("prop {stray} is named, but is absent"))),
        None => Ok(()),
    }
}
