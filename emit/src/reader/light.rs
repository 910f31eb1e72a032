//! The checks of visibility, models' light and cubemaps against the rest of a map.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Seek};

use formats::bundle::{Ambient, Cubemaps, PropLights, Visibility, WorldLights};

use super::parts::{Counts, Host};
use super::{Bundle, Result};
use crate::tables::prop_light_page_path;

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

    pub(super) fn verify_prop_light(
        &mut self,
        host: &Host<'_>,
        table: &PropLights,
    ) -> Result<Counts> {
        let props = &host.tables.props;
        let sizes = props.table.props.iter().map(|prop| (&prop.id, props.vertices(prop).len()));
        let sizes: BTreeMap<_, _> = sizes.collect();
        let baked = || table.props.iter().filter_map(|(id, prop)| Some((id, prop.colors?[1])));
        if let Some((id, _)) = baked().find(|(id, count)| sizes.get(id) != Some(&(*count as usize)))
        {
            return Err(host.fault::<PropLights>(format!("the colours of `{id}` fit no prop")));
        }
        for (index, size) in table.pages().enumerate() {
            self.image(&prop_light_page_path(host.map(), index), size)?;
        }
        Ok(vec![("baked_props", baked().count()), ("vertex_colors", table.colors as usize)])
    }

    pub(super) fn verify_cubemaps(&mut self, _: &Host<'_>, table: &Cubemaps) -> Result<Counts> {
        let images: BTreeSet<_> = table.cubemaps.values().map(|at| (&at.image, at.side)).collect();
        for (path, side) in images {
            self.image(path, [side, 6 * side])?;
        }
        Ok(vec![("cubemaps", table.cubemaps.len()), ("samples", table.samples.len())])
    }
}
