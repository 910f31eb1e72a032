//! `sky-side`: one side of the sky's box, as an image. Maps with the same sky share it.

use convert::references::material_path;
use convert::sky::{SideImage, SideLook, TEXTURE_PARAMETERS};
use emit::tables;
use formats::bundle::{Class, SkySide};
use formats::vmt;

use super::Map;
use super::material_resolve::{material, unreadable};
use super::parts::Findings;
use crate::db::Db;
use crate::store::{Memo, Named, Product, inputs, inputs_by_archive, memoize};
use crate::{Fallible, Job, Stage, StoredEntry};

inputs_by_archive!(SideLook);

/// The image's size, or why its texture cannot be used.
type Outcome = Result<[u32; 2], String>;

/// A side as one map finds it.
#[derive(Default, PartialEq)]
pub(super) struct Side {
    baked: Option<Memo<Outcome>>,
    pub findings: Findings,
}

impl Side {
    pub(super) fn image(&self) -> Option<StoredEntry> {
        self.baked.as_ref()?.entries().next()
    }

    pub(super) fn record(&self) -> Option<SkySide> {
        let size = *(*self.baked.as_ref()?.summary).as_ref().ok()?;
        Some(SkySide { image: self.image()?.info().path.clone(), size })
    }
}

/// The side whose material has this name.
#[salsa::tracked(returns(as_ref))]
pub(super) fn sky_side(db: &dyn Db, map: Map, name: String) -> Fallible<Side> {
    let (resolved, path) = (material(db, map, &name)?, material_path(&name));
    let (edges, warnings) = (resolved.edges.clone(), resolved.warnings.clone());
    let findings = Findings { edges, warnings, ..Findings::default() };
    let mut baker = Baker { db, map, path: &path, findings };
    let baked = match &resolved.material {
        Some(source) => baker.bake(source)?,
        None => None,
    };
    baker.findings.count("material", &path, class(baked.is_some()), 1);
    Ok(Side { baked, findings: baker.findings })
}

fn class(is_usable: bool) -> Class {
    if is_usable { Class::Handled } else { Class::Missing }
}

struct Baker<'a> {
    db: &'a dyn Db,
    map: Map,
    /// The material's.
    path: &'a str,
    findings: Findings,
}

impl Baker<'_> {
    /// The first of the material's textures that can be used, or its colour if it names none.
    fn bake(&mut self, source: &vmt::Material) -> Fallible<Option<Memo<Outcome>>> {
        let named =
            TEXTURE_PARAMETERS.map(|parameter| Some((parameter, source.texture(parameter)?)));
        if named.iter().all(Option::is_none) {
            let (job, look) = (Job::shared(Stage::SkySide, self.path), SideLook::new(source, None));
            return memoize(self.db, job, inputs!(look), |(look,)| Ok(product(Ok(look.plain()))))
                .map(Some);
        }
        for (parameter, texture) in named.into_iter().flatten() {
            let baked =
                self.textured(SideLook::new(source, Some(parameter)), parameter, &texture)?;
            self.findings.count("texture", &texture, class(baked.is_some()), 1);
            if baked.is_some() {
                return Ok(baked);
            }
        }
        Ok(None)
    }

    fn textured(
        &mut self,
        look: SideLook,
        parameter: &'static str,
        texture: &str,
    ) -> Fallible<Option<Memo<Outcome>>> {
        let mut lookup = Findings::default();
        let content = lookup.ask(self.db, self.map, Some(self.path), texture, parameter)?;
        if !self.findings.edges.iter().any(|edge| edge.path == texture) {
            self.findings.extend(lookup);
        }
        let Some(content) = content else { return Ok(None) };
        let (job, pixels) = (Job::shared(Stage::SkySide, texture), Named(texture.into(), content));
        let baked = memoize(self.db, job, inputs!(pixels, look), |(Named(_, pixels), look)| {
            Ok(product(look.bake(&pixels.read()?)))
        })?;
        let Err(cause) = &*baked.summary else { return Ok(Some(baked)) };
        self.findings.warnings.push(*unreadable(texture, cause));
        Ok(None)
    }
}

fn product(image: formats::Result<SideImage>) -> Product<Outcome, ()> {
    match image {
        Ok(SideImage { size, png }) => {
            Product::of_summary(Ok(size)).with_entries([tables::stored_asset("skies", "png", png)])
        }
        Err(error) => Product::of_summary(Err(error.to_string())),
    }
}
