//! The optional tables, each checked against the rest of its map.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use formats::bundle::{Entities, OptionalTable};

use super::{Bundle, BundleError, MapTables, Result};

/// How many there are of each thing in a table, by the thing's plural name.
pub(super) type Counts = Vec<(&'static str, usize)>;

/// Each table's counts, by the table's name.
pub(super) type PartCounts = BTreeMap<&'static str, BTreeMap<&'static str, usize>>;

/// What an optional table may refer to.
pub(super) struct Host<'a> {
    pub tables: &'a MapTables,
    pub entities: &'a Entities,
}

impl Host<'_> {
    /// The map's name.
    pub(super) fn map(&self) -> &str {
        &self.tables.info.name
    }

    /// The error for a fault in the map's table `T`.
    pub(super) fn fault<T: OptionalTable>(&self, fault: impl Into<String>) -> BundleError {
        BundleError::damaged(&self.tables.info.tables[T::name()].path, fault.into())
    }

    /// Checks that the entities that `T` names are the map's.
    pub(super) fn check_entities<T: OptionalTable>(
        &self,
        named: impl IntoIterator<Item = u32>,
    ) -> Result<()> {
        let count = self.entities.entities.len();
        match named.into_iter().find(|&index| index as usize >= count) {
            Some(stray) => {
                Err(self.fault::<T>(format!("entity {stray} is named, of only {count}")))
            }
            None => Ok(()),
        }
    }
}

/// Checks a table that is there.
type Verify<R, T> = fn(&mut Bundle<R>, &Host<'_>, &T) -> Result<Counts>;

struct Verifier<'a, R> {
    bundle: &'a mut Bundle<R>,
    host: &'a Host<'a>,
    counts: PartCounts,
}

impl<R: Read + Seek> Verifier<'_, R> {
    fn check<T: OptionalTable>(&mut self, verify: Verify<R, T>) -> Result<()> {
        if let Some(table) = self.bundle.optional(self.host.map())? {
            let counts = verify(self.bundle, self.host, &table)?;
            self.counts.insert(T::name(), counts.into_iter().collect());
        }
        Ok(())
    }
}

impl<R: Read + Seek> Bundle<R> {
    /// Checks each optional table that the map has.
    pub(super) fn verify_parts(&mut self, host: &Host<'_>) -> Result<PartCounts> {
        let mut parts = Verifier { bundle: self, host, counts: PartCounts::new() };
        parts.check(Self::verify_movers)?;
        parts.check(Self::verify_volumes)?;
        parts.check(Self::verify_props)?;
        parts.check(Self::verify_prop_collision)?;
        parts.check(Self::verify_prop_roots)?;
        parts.check(Self::verify_particles)?;
        parts.check(Self::verify_effects)?;
        parts.check(Self::verify_look)?;
        parts.check(Self::verify_sky)?;
        parts.check(Self::verify_story)?;
        parts.check(Self::verify_surface_properties)?;
        parts.check(Self::verify_visibility)?;
        parts.check(Self::verify_ambient)?;
        parts.check(Self::verify_lights)?;
        parts.check(Self::verify_prop_light)?;
        parts.check(Self::verify_cubemaps)?;
        parts.check(Self::verify_overlays)?;
        parts.check(Self::verify_details)?;
        parts.check(Self::verify_sprites)?;
        parts.check(Self::verify_ropes)?;

        Ok(parts.counts)
    }
}
