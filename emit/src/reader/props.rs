//! A map's props with their models and animations, and the references between them.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use formats::bundle::{
    Animation, MapInfo, Materials, Model, ModelVertex, OptionalTable as _, Prop, PropModel, Props,
};

use super::parts::{Counts, Host};
use super::{Bundle, BundleError, Result, decode};

/// Every index from these into one another, and into the map's materials, is in range.
#[derive(Default)]
pub(crate) struct PropTables {
    pub table: Props,
    /// By their entries' paths.
    pub models: BTreeMap<String, Model>,
    /// For each model of the table that has a pose, its vertices in it.
    posed: Vec<Option<Vec<ModelVertex>>>,
}

impl<R: Read + Seek> Bundle<R> {
    /// A map's props. There are none without a table of a version that this reader knows.
    pub fn props(&mut self, map: &str) -> Result<Props> {
        Ok(self.optional(map)?.unwrap_or_default())
    }

    /// The model in an entry that `props.json` names.
    pub fn model(&mut self, path: &str) -> Result<Model> {
        decode(path, &self.entry(path)?)
    }

    /// The frames in an entry that a sequence names.
    pub fn animation(&mut self, path: &str) -> Result<Animation> {
        decode(path, &self.entry(path)?)
    }

    pub(super) fn verify_props(&mut self, host: &Host<'_>, table: &Props) -> Result<Counts> {
        let named = table.props.iter().flat_map(|prop| [prop.entity, prop.carrier]);
        host.check_entities::<Props>(named.flatten())?;
        let mut animations = 0;
        for model in &table.models {
            let bones = host.tables.props.models[&model.geometry].bones.len();
            for sequence in &model.sequences {
                let Some(path) = &sequence.animation else { continue };
                let Animation { frames, tracks } = self.animation(path)?;
                if (frames, tracks.len()) != (sequence.frames, bones) {
                    let (name, source) = (&sequence.name, &model.source);
                    let fault = format!("the frames of `{name}` do not fit `{source}`");
                    return Err(host.fault::<Props>(fault));
                }
                animations += 1;
            }
        }
        Ok(vec![
            ("changed_props", table.props.iter().filter(|prop| !prop.changes.is_empty()).count()),
            ("sequences", table.models.iter().map(|model| model.sequences.len()).sum()),
            ("animations", animations),
        ])
    }
}

impl PropTables {
    pub(super) fn load(
        bundle: &mut Bundle<impl Read + Seek>,
        info: &MapInfo,
        Materials { materials, .. }: &Materials,
    ) -> Result<Self> {
        let mut all = Self { table: bundle.props(&info.name)?, ..Self::default() };
        for row in &all.table.models {
            if !all.models.contains_key(&row.geometry) {
                all.models.insert(row.geometry.clone(), bundle.model(&row.geometry)?);
            }
            let model = &all.models[&row.geometry];
            if let Some(part) = misfit(row, model, materials.len()) {
                let fault = format!("the {part} of `{}` do not fit it", row.source);
                return Err(BundleError::damaged(&info.tables[Props::name()].path, fault));
            }
            all.posed.push((!row.pose.is_empty()).then(|| model.posed(&row.pose)));
        }
        Ok(all)
    }

    /// A prop's vertices as it stands when the map starts, in its model's space.
    pub(crate) fn vertices(&self, prop: &Prop) -> &[ModelVertex] {
        let posed = prop.entity.and(self.posed[prop.model as usize].as_deref());
        posed.unwrap_or(&self.model(prop).vertices)
    }

    /// The triangles that a prop shows at the finest level of detail, by material.
    pub(crate) fn meshes<'a>(
        &'a self,
        prop: &'a Prop,
    ) -> impl Iterator<Item = (&'a [[u32; 3]], usize)> + 'a {
        let skin = self.table.models[prop.model as usize].skin(prop.skin);
        let meshes = self.model(prop).meshes.iter().zip(skin);
        let shown = meshes.filter(|(mesh, _)| mesh.is_finest_in(prop.body));
        shown.filter_map(|(mesh, material)| Some((&mesh.triangles[..], (*material)? as usize)))
    }

    fn model(&self, prop: &Prop) -> &Model {
        &self.models[&self.table.models[prop.model as usize].geometry]
    }
}

/// What of a row does not fit its model, or the map's count of materials.
fn misfit(row: &PropModel, model: &Model, materials: usize) -> Option<&'static str> {
    let fits = |skin: &Vec<Option<u32>>| {
        skin.len() == model.meshes.len()
            && skin.iter().flatten().all(|&at| (at as usize) < materials)
    };
    if !row.skins.iter().all(fits) {
        return Some("materials");
    }
    (!row.pose.is_empty() && row.pose.len() != model.bones.len()).then_some("bones")
}
