//! `fragment-cut`: the drawn faces, cut along block planes.

use convert::geometry::fragments;
use emit::tables;

use super::block_cells::block_cells;
use super::world_place::surfaces;
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, memoize};
use crate::{Fallible, Job, Stage};

/// The summary is the number of fragments.
#[salsa::tracked(returns(clone))]
pub(crate) fn fragment_cut(db: &dyn Db, map: Map) -> Fallible<Memo<u64>> {
    let (surfaces, blocks) = (surfaces(db, map)?.value, block_cells(db, map)?);
    let (job, name) = (Job::for_map(Stage::FragmentCut, map.name(db)), map.name(db).clone());
    memoize(db, job, inputs!(name, surfaces, blocks), |(name, surfaces, blocks)| {
        let cut = fragments::cut(&*surfaces.load()?, &*blocks.load()?);
        let count = cut.sections.iter().map(|(_, section)| section.fragments.len() as u64).sum();
        Ok(Product::of_summary(count).with_entries([
            tables::fragments(name, &cut.sections).map_err(unencodable)?,
            tables::faces(name, &cut.faces).map_err(unencodable)?,
        ]))
    })
}
