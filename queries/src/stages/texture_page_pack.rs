//! `texture-page-pack`: where a map's tiles lie on its pages. It sees sizes and never pixels.

use convert::texture;
use emit::tables;

use super::map_tables::look;
use super::{Map, unencodable};
use crate::db::Db;
use crate::store::{Memo, Product, inputs, inputs_by_archive, memoize};
use crate::{Fallible, Job, Stage};

inputs_by_archive!(Vec<[u32; 2]>);

#[salsa::tracked(returns(clone))]
pub(crate) fn texture_page_pack(db: &dyn Db, map: Map) -> Fallible<Memo<()>> {
    let textures = &look(db, map)?.table.textures;
    let texture_sizes: Vec<_> = textures.iter().map(|texture| texture.size).collect();
    let (job, name) = (Job::for_map(Stage::TexturePagePack, map.name(db)), map.name(db).clone());
    memoize(db, job, inputs!(name, texture_sizes), |(name, sizes)| {
        let layout = tables::pages(name, &texture::pack(sizes)).map_err(unencodable)?;
        Ok(Product::of_summary(()).with_entries([layout]))
    })
}
