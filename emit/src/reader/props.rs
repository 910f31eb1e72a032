//! A map's props with their models, and the references between them.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use formats::bundle::{MapInfo, Materials, Model, OptionalTable as _, Props};

use super::parts::{Counts, Host};
use super::{Bundle, BundleError, Result, decode};

/// Every index from these into one another, and into the map's materials, is in range.
#[derive(Default)]
pub(crate) struct PropTables {
    pub table: Props,
    /// By their entries' paths.
    pub models: BTreeMap<String, Model>,
}

impl<R: Read + Seek> Bundle<R> {
    /// A map's props. There are none without a table of a version that this reader knows.
    pub fn props(&mut self, map: &str) -> Result<Props> {
        Ok(self.optional(map)?.unwrap_or_default())
    }

    pub(super) fn verify_props(&mut self, host: &Host<'_>, table: &Props) -> Result<Counts> {
        host.check_entities::<Props>(table.props.iter().filter_map(|prop| prop.entity))?;
        Ok(vec![("variants", table.variants.len())])
    }

    /// The model in an entry that a prop's variant names.
    pub fn model(&mut self, path: &str) -> Result<Model> {
        decode(path, &self.entry(path)?)
    }
}

impl PropTables {
    pub(super) fn load(
        bundle: &mut Bundle<impl Read + Seek>,
        info: &MapInfo,
        Materials { materials, .. }: &Materials,
    ) -> Result<Self> {
        let (table, mut models) = (bundle.props(&info.name)?, BTreeMap::new());
        for variant in &table.variants {
            if !models.contains_key(&variant.model) {
                models.insert(variant.model.clone(), bundle.model(&variant.model)?);
            }
            let is_listed = |&index: &u32| (index as usize) < materials.len();
            if variant.materials.len() != models[&variant.model].meshes.len()
                || !variant.materials.iter().flatten().all(is_listed)
            {
                let fault = format!("the materials of `{}` do not fit it", variant.source);
                return Err(BundleError::damaged(&info.tables[Props::name()].path, fault));
            }
        }
        Ok(Self { table, models })
    }
}
