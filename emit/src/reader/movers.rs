//! A map's movers and volumes, and the references between them and its other tables.

use std::io::{Read, Seek};

use formats::bundle::{Liquid, MoverShape, MoverShapes, Movers, OptionalTable, Volumes};

use super::parts::{Counts, Host};
use super::{Bundle, BundleError, MapTables, Result};

impl<R: Read + Seek> Bundle<R> {
    /// The shapes of `movers`. Every index into them, and from them into the faces, is in range.
    pub(crate) fn mover_shapes(
        &mut self,
        MapTables { info, faces, .. }: &MapTables,
        Movers { movers }: &Movers,
    ) -> Result<Vec<MoverShape>> {
        let MoverShapes { shapes } = self.optional(&info.name)?.unwrap_or_default();
        let damaged =
            |table: &str, fault: String| BundleError::damaged(&info.tables[table].path, fault);
        let count = faces.faces.len();
        let mut named = shapes.iter().flat_map(|shape| shape.patch_faces.values().flatten());
        if let Some(stray) = named.find(|&&face| face as usize >= count) {
            let fault = format!("face {stray} is named, of only {count}");
            return Err(damaged(MoverShapes::name(), fault));
        }
        let bounds: Vec<_> = shapes.iter().map(MoverShape::bounds).collect();
        for mover in movers {
            let found = mover.shape.map_or(Some(&None), |shape| bounds.get(shape as usize));
            if found != Some(&mover.bounds) {
                let fault = format!("the shape of `{}` is absent, or has other bounds", mover.id);
                return Err(damaged(Movers::name(), fault));
            }
        }
        Ok(shapes)
    }

    pub(super) fn verify_movers(&mut self, host: &Host<'_>, table: &Movers) -> Result<Counts> {
        let riders = || table.movers.iter().flat_map(|mover| mover.props.iter().copied());
        let own = table.movers.iter().map(|mover| mover.entity);
        host.check_entities::<Movers>(own.chain(riders()))?;
        let shapes = self.mover_shapes(host.tables, table)?;
        let drawn = shapes.iter().flat_map(|shape| &shape.fragments);
        Ok(vec![
            ("movers", table.movers.len()),
            ("riders", riders().count()),
            ("fragments", drawn.map(|(_, section)| section.fragments.len()).sum()),
            ("blocks", shapes.iter().map(|shape| shape.cells.blocks().count()).sum()),
        ])
    }

    pub(super) fn verify_volumes(&mut self, _: &Host<'_>, table: &Volumes) -> Result<Counts> {
        let cells_of = |wanted: Liquid| {
            table.count(|filling| filling.liquid.is_some_and(|(liquid, _)| liquid == wanted))
        };
        Ok(vec![
            ("water_cells", cells_of(Liquid::Water)),
            ("slime_cells", cells_of(Liquid::Slime)),
            ("ladder_cells", table.count(|filling| filling.ladder)),
        ])
    }
}
