//! A map's particles, effects and look, and the materials and pictures that they name.

use std::collections::BTreeSet;
use std::io::{Read, Seek};

use formats::bundle::{Effects, Look, OptionalTable, Particles};

use super::parts::{Counts, Host};
use super::{Bundle, BundleError, Result};
use crate::image;

impl<R: Read + Seek> Bundle<R> {
    pub(super) fn verify_particles(
        &mut self,
        host: &Host<'_>,
        table: &Particles,
    ) -> Result<Counts> {
        let worn = table.systems.values().filter_map(|system| system.material.as_ref());
        check_materials::<Particles>(host, worn.chain(table.sheets.keys()))?;
        let functions = table.systems.values().map(|system| system.functions().count()).sum();
        Ok(vec![
            ("systems", table.systems.len()),
            ("functions", functions),
            ("sheets", table.sheets.len()),
        ])
    }

    pub(super) fn verify_effects(&mut self, host: &Host<'_>, table: &Effects) -> Result<Counts> {
        let Effects { impacts, decals, emitters } = table;
        host.check_entities::<Effects>(emitters.iter().map(|emitter| emitter.entity))?;
        let casts = impacts.values().filter_map(|impact| Some(&impact.code.as_ref()?.materials));
        let casts = casts.chain(emitters.iter().map(|emitter| &emitter.materials));
        let holes = decals.values().flatten().map(|decal| &decal.material);
        check_materials::<Effects>(host, casts.flat_map(|cast| cast.values()).chain(holes))?;

        let Particles { systems, .. } = self.optional(host.map())?.unwrap_or_default();
        let started = impacts.values().filter_map(|impact| impact.system.as_ref());
        let mut started = started.chain(emitters.iter().flat_map(|emitter| &emitter.systems));
        if let Some(name) = started.find(|&name| !systems.contains_key(name)) {
            return Err(
                host.fault::<Effects>(format!("the particle system `{name}` is not listed"))
            );
        }
        Ok(vec![
            ("impacts", impacts.len()),
            ("decals", decals.values().map(Vec::len).sum()),
            ("emitters", emitters.len()),
        ])
    }

    pub(super) fn verify_look(&mut self, host: &Host<'_>, table: &Look) -> Result<Counts> {
        let Look { fogs, corrections, vignette, .. } = table;
        let correctors = corrections.iter().map(|correction| correction.entity);
        host.check_entities::<Look>(fogs.iter().map(|fog| fog.entity).chain(correctors))?;
        let lookups = corrections.iter().map(|correction| (&correction.lookup, Look::LOOKUP_SIZE));
        let vignette = vignette.iter().map(|path| (path, Look::VIGNETTE_SIZE));
        for (path, size) in lookups.chain(vignette).collect::<BTreeSet<_>>() {
            image::decode(&self.entry(path)?, size)
                .map_err(|cause| BundleError::new(path, cause))?;
        }
        Ok(vec![("fogs", fogs.len()), ("corrections", corrections.len())])
    }
}

fn check_materials<'a, T: OptionalTable>(
    host: &Host<'_>,
    mut named: impl Iterator<Item = &'a String>,
) -> Result<()> {
    let listed: BTreeSet<_> = host.tables.materials.materials.iter().map(|one| &one.name).collect();
    match named.find(|name| !listed.contains(name)) {
        Some(name) => Err(host.fault::<T>(format!("the material `{name}` is not listed"))),
        None => Ok(()),
    }
}
