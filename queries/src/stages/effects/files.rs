//! `effect-parse` and `look-encode`: one file that effects are made from. Maps share the results.

use std::collections::BTreeMap;
use std::sync::Arc;

use convert::effects::family::Outline;
use convert::effects::{look, pictures};
use emit::tables;
use formats::bundle::{ParticleSystem, SpriteSheet};
use formats::decal_script::DecalScript;
use formats::keyvalues::{self, Document};
use formats::vmt::{self, Outcome};
use formats::{pcf, vtf};

use crate::content::Content;
use crate::db::Db;
use crate::stages::Map;
use crate::stages::bsp::find;
use crate::stages::material_resolve::{material, unreadable};
use crate::stages::parts::Findings;
use crate::stages::source_file::{SourceFile, syntax_warning};
use crate::store::{Memo, Named, Product, Storable, inputs, memoize};
use crate::{Fallible, Job, Stage};

pub(super) type File = Arc<SourceFile>;
/// What a file holds, or why it cannot be used.
type Read<T> = Result<T, String>;
pub(super) type Systems = BTreeMap<String, ParticleSystem>;
pub(super) type ParticleFile = Memo<Read<BTreeMap<String, Outline>>, Systems>;
/// A file's content, and what it is read as.
type Reading = (Named<Content>, String);

/// The file at `path`, if a lookup of it gave content.
pub(super) fn file(path: &str, content: Option<Content>) -> Option<File> {
    content.map(|content| SourceFile::new(path, content))
}

/// The base texture of a material, if both can be had. The table of materials reports otherwise.
pub(super) fn base_texture(db: &dyn Db, map: Map, name: &str) -> Fallible<Option<File>> {
    let found = material(db, map, name)?;
    let path = found.material.as_ref().and_then(|material| material.texture("$basetexture"));
    Ok(path
        .and_then(|path| file(&path, find(db, map, path.clone()).as_ref()?.content.clone().ok())))
}

/// What a result holds. Its warnings are reported, and so is a file that cannot be used.
pub(super) fn usable<'a, T, V>(
    result: &'a Memo<Read<T>, V>,
    file: &File,
    findings: &mut Findings,
) -> Option<&'a T> {
    findings.adopt(&file.path, result.warnings());
    let read = (*result.summary).as_ref();
    read.map_err(|cause| findings.warnings.push(*unreadable(&file.path, cause))).ok()
}

/// Its warnings name no file, since files with equal content share the result.
fn read<S: Storable, V: Storable>(
    db: &dyn Db,
    stage: Stage,
    file: &File,
    read_as: &str,
    run: fn(&Reading) -> Fallible<Product<S, V>>,
) -> Fallible<Memo<S, V>> {
    let (content, read_as) = (file.input(), read_as.to_owned());
    memoize(db, Job::shared(stage, &file.path), inputs!(content, read_as), run)
}

fn script<T>(content: &Content, read: fn(&Document) -> T) -> Fallible<Product<Read<T>, ()>> {
    let text = content.read()?;
    let document = keyvalues::parse(&text);
    let warning = syntax_warning(&text, document.faults.first());
    Ok(Product::of_summary(Ok(read(&document))).with_warning(warning))
}

#[salsa::tracked(returns(as_ref))]
pub(super) fn manifest(db: &dyn Db, file: File, (): ()) -> Fallible<Memo<Read<Vec<String>>>> {
    read(db, Stage::EffectParse, &file, "manifest", |(text, _)| script(&text.1, pcf::manifest))
}

#[salsa::tracked(returns(as_ref))]
pub(super) fn decal_script(db: &dyn Db, file: File, (): ()) -> Fallible<Memo<Read<DecalScript>>> {
    read(db, Stage::EffectParse, &file, "decals", |(text, _)| script(&text.1, DecalScript::new))
}

/// The summary is enough to choose systems, so only the files that a map uses are ever loaded.
#[salsa::tracked(returns(as_ref))]
pub(super) fn particle_file(db: &dyn Db, file: File, (): ()) -> Fallible<ParticleFile> {
    read(db, Stage::EffectParse, &file, "particles", |(Named(_, content), _)| {
        Ok(match pcf::systems(&content.read()?) {
            Ok(systems) => {
                let outlines = systems.iter().map(|(name, system)| (name.clone(), system.into()));
                Product::new(Ok(outlines.collect()), systems)
            }
            Err(error) => Product::new(Err(error.message), Systems::new()),
        })
    })
}

#[salsa::tracked(returns(as_ref))]
pub(super) fn sheet(db: &dyn Db, file: File, (): ()) -> Fallible<Memo<Read<Option<SpriteSheet>>>> {
    read(db, Stage::EffectParse, &file, "sheet", |(Named(_, content), _)| {
        Ok(Product::of_summary(vtf::sheet(&content.read()?).map_err(|error| error.message)))
    })
}

/// One of the materials with which the engine post-processes.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct PostMaterial {
    pub material: vmt::Material,
    /// The content path of the vignette that it draws.
    pub vignette: Option<String>,
}

#[salsa::tracked(returns(as_ref))]
pub(super) fn post_material(db: &dyn Db, file: File, (): ()) -> Fallible<Memo<Read<PostMaterial>>> {
    read(db, Stage::EffectParse, &file, "post-processing", |(Named(_, content), _)| {
        let text = content.read()?;
        Ok(Product::of_summary(match vmt::resolve(&[text.as_slice()]).outcome {
            Outcome::Material(material) => {
                Ok(PostMaterial { vignette: look::vignette(&material, &text), material })
            }
            _ => Err("the material has no shader of its own".to_owned()),
        }))
    })
}

/// The one entry is the picture, and the summary is its path.
#[salsa::tracked(returns(as_ref))]
pub(super) fn lookup(db: &dyn Db, file: File, (): ()) -> Fallible<Memo<Read<String>>> {
    read(db, Stage::LookEncode, &file, "lookup", |(Named(_, content), _)| {
        Ok(picture(pictures::lookup(&content.read()?)))
    })
}

/// The one entry is the picture, and the summary is its path.
#[salsa::tracked(returns(as_ref))]
pub(super) fn vignette(db: &dyn Db, file: File, (): ()) -> Fallible<Memo<Read<String>>> {
    read(db, Stage::LookEncode, &file, "vignette", |(Named(_, content), _)| {
        Ok(picture(pictures::vignette(&content.read()?)))
    })
}

fn picture(png: formats::Result<Vec<u8>>) -> Product<Read<String>, ()> {
    match png.map(|png| tables::stored_asset("lookups", "png", png)) {
        Ok(entry) => Product::of_summary(Ok(entry.info.path.clone())).with_entries([entry]),
        Err(error) => Product::of_summary(Err(error.message)),
    }
}
