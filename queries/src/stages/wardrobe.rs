//! Joins a map's props to their models, and finds the materials that those wear.

use std::collections::BTreeMap;
use std::ops::Range;

use convert::geometry::surfaces::MaterialUse;
use convert::props::Wanted;
use convert::references::{References, material_path};
use formats::bundle::{Class, PropVariant};
use formats::mdl::Studio;
use formats::text::content_path;

use super::Map;
use super::bsp::find;
use super::model_build::{Shape, model};
use super::parts::{Findings, gather};
use super::prop_place::prop_scan;
use super::world_place::surfaces;
use crate::db::Db;
use crate::store::{JobId, job_id};
use crate::{Answer, Edge, Fallible, StoredEntry};

/// The colour of a prop's missing material. A BSP stores colours for its faces' alone.
const GREY: [f32; 3] = [0.25; 3];

/// All that a map's faces and props wear.
#[derive(Default, PartialEq)]
pub(crate) struct Wardrobe {
    /// The faces' materials, and then those that only props and other parts wear.
    pub materials: Vec<MaterialUse>,
    /// Which of them only props wear.
    pub on_props: Range<usize>,
    /// For each variant that the props want, what it is if it can be drawn.
    pub variants: Vec<Option<PropVariant>>,
    pub models: Vec<StoredEntry>,
    pub findings: Findings,
}

impl Wardrobe {
    pub(crate) fn has_props(&self) -> bool {
        !self.models.is_empty()
    }

    /// The jobs that built its models.
    pub(crate) fn jobs(&self) -> Vec<JobId> {
        self.models.iter().map(|model| job_id(model.job())).collect()
    }
}

#[salsa::tracked(returns(as_ref))]
pub(crate) fn wardrobe(db: &dyn Db, map: Map) -> Fallible<Wardrobe> {
    let (scan, materials) = (prop_scan(db, map)?, surfaces(db, map)?.summary.materials.clone());
    let on_faces = materials.len();
    let numbers = materials.iter().map(|used| used.name.clone()).zip(0..).collect();
    let findings = Findings { warnings: scan.warnings().to_vec(), ..Findings::default() };
    let all = Wardrobe { materials, findings, ..Wardrobe::default() };
    let (mut dresser, mut coverage) = (Dresser { db, map, numbers, all }, References::default());
    for variants in scan.summary.wanted.chunk_by(|a, b| a.model == b.model) {
        let found = model(db, map, variants[0].model.clone())?;
        dresser.all.findings.edges.extend_from_slice(&found.edges);
        dresser.all.findings.warnings.extend_from_slice(&found.warnings);
        let usable = found.usable();
        for wanted in variants {
            coverage.add("model", wanted.model.clone(), found.class(), wanted.count);
            let solid = if usable.is_some() { wanted.solid } else { 0 };
            coverage.add("feature", "prop collision".to_owned(), Class::Unsupported, solid);
            let variant = usable.as_ref().map(|(shape, entry)| dresser.dress(wanted, shape, entry));
            dresser.all.variants.push(variant);
        }
        dresser.all.models.extend(usable.map(|(_, entry)| entry));
    }
    dresser.all.findings.coverage = [coverage.into_list(), scan.summary.left_out.clone()].concat();
    dresser.all.on_props = on_faces..dresser.all.materials.len();
    for used in gather(db, map, |part| part.materials)? {
        dresser.wear(used.name, used.blocks_per_repeat);
    }
    Ok(dresser.all)
}

struct Dresser<'a> {
    db: &'a dyn Db,
    map: Map,
    /// Each material's index, by its name.
    numbers: BTreeMap<String, u32>,
    all: Wardrobe,
}

impl Dresser<'_> {
    fn dress(&mut self, wanted: &Wanted, shape: &Shape, entry: &StoredEntry) -> PropVariant {
        let Shape { studio, blocks_per_repeat } = shape;
        let materials = studio.meshes.iter().zip(blocks_per_repeat).map(|(mesh, spans)| {
            mesh.body.is_in(wanted.body).then(|| {
                let name = self.locate(&wanted.model, studio, studio.material(mesh, wanted.skin));
                self.wear(name, spans.map(|span| span * wanted.scale))
            })
        });
        PropVariant {
            source: wanted.model.clone(),
            model: entry.info().path.clone(),
            skin: wanted.skin,
            body: wanted.body,
            materials: materials.collect(),
        }
    }

    /// A material's full name: in the first of the model's directories that has it, else the first.
    fn locate(&mut self, model: &str, studio: &Studio, name: &str) -> String {
        let mut first = None;
        for directory in &studio.directories {
            let name = content_path(&format!("{directory}/{name}"));
            let path = material_path(&name);
            let answer = find(self.db, self.map, path.clone()).as_ref().map(Answer::from);
            self.all.findings.edges.push(Edge {
                from: Some(model.into()),
                path,
                role: "material",
                answer,
            });
            if answer.is_some() {
                return name;
            }
            first.get_or_insert(name);
        }
        first.unwrap_or_else(|| name.to_owned())
    }

    /// The index of a material, which from now on is sharp enough for this span.
    fn wear(&mut self, name: String, blocks_per_repeat: [f32; 2]) -> u32 {
        let materials = &mut self.all.materials;
        let number = *self.numbers.entry(name).or_insert_with_key(|name| {
            let name = name.clone();
            materials.push(MaterialUse { name, average_color: GREY, blocks_per_repeat });
            materials.len() as u32 - 1
        });
        let widest = &mut materials[number as usize].blocks_per_repeat;
        *widest = [0, 1].map(|axis| widest[axis].max(blocks_per_repeat[axis]));
        number
    }
}
