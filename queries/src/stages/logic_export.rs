//! `logic-export`: every entity as written, with the volumes of brush entities.

use convert::geometry::{Corrupt, Lumps, solids};
use emit::tables;
use formats::bsp::LumpId;
use formats::bsp::entities::{Entity, Output};
use formats::bundle::{Entities, EntityOutput, EntityRecord};

use super::lump_parse::{LumpSet, entities};
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

#[salsa::tracked(returns(clone))]
pub(crate) fn logic_export(db: &dyn Db, map: Map) -> Fallible<Memo<()>> {
    use LumpId as L;
    let read =
        [L::PLANES, L::MODELS, L::NODES, L::LEAVES, L::LEAF_BRUSHES, L::BRUSHES, L::BRUSH_SIDES];
    let (entities, lumps) = (entities(db, map)?.value, LumpSet::of(db, map, &read)?);
    let (job, name) = (Job::for_map(Stage::LogicExport, map.name(db)), map.name(db).clone());
    memoize(db, job, inputs!(name, entities, lumps), |(name, entities, lumps)| {
        let written = entities.load()?;
        let entities =
            lumps.with(|lumps| written.iter().map(|one| export(one, lumps)).collect())?;
        let table = tables::entities(name, &Entities { entities }).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([table]))
    })
}

fn export(entity: &Entity, lumps: Lumps<'_>) -> Result<EntityRecord, Corrupt> {
    // Model 0 is the world. One that the map lacks is reported where the entity is placed.
    let model =
        entity.brush_model().filter(|&model| (1..lumps.models.len()).contains(&(model as usize)));
    let brushes = model.map(|model| solids::model_volumes(lumps, model)).transpose()?;
    Ok(EntityRecord {
        keyvalues: entity.keyvalues.clone(),
        outputs: entity.outputs().map(export_output).collect(),
        brushes: brushes.unwrap_or_default(),
    })
}

fn export_output(output: Output<'_>) -> EntityOutput {
    EntityOutput {
        event: output.event.to_owned(),
        target: output.target.to_owned(),
        input: output.input.to_owned(),
        parameter: output.parameter.to_owned(),
        delay: output.delay,
        times: output.times,
    }
}
