//! `material-resolve`: from a material's name to its parameters and its textures' files.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use convert::material::{self, Slot};
use convert::references::material_path;
use formats::vmt::{self, Outcome, Resolved};
use formats::{keyvalues, vtf};

use super::Map;
use super::bsp::{find, pakfile};
use super::wardrobe::wardrobe;
use crate::content::{Content, Found, SearchPath, find_in_games};
use crate::db::Db;
use crate::store::{Input, Key, Memo, Product, inputs, memoize};
use crate::{Answer, Code, Diagnostic, Edge, Fallible, Job, Stage};

/// A material as one map finds it. Nothing about it can fail the map.
#[derive(Default, PartialEq)]
pub(crate) struct Resolution {
    /// None if it is missing or unreadable.
    pub material: Option<vmt::Material>,
    /// Each slot that the material fills, with its texture if that could be had.
    pub textures: Vec<(Slot, Option<Arc<TextureFile>>)>,
    pub edges: Vec<Edge>,
    pub warnings: Vec<Diagnostic>,
    /// Held so that the store knows them to be in use.
    parsed: Vec<Memo<Outcome>>,
}

pub(crate) struct TextureFile {
    pub path: String,
    pub content: Content,
    pub header: vtf::Header,
}

/// The header follows from the content.
impl PartialEq for TextureFile {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.content == other.content
    }
}

impl Eq for TextureFile {}

impl Hash for TextureFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.content.digest().hash(state);
    }
}

/// The materials that the map draws, in the order of its list.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn materials(db: &dyn Db, map: Map) -> Fallible<Vec<Arc<Resolution>>> {
    let used = &wardrobe(db, map)?.materials;
    used.iter().map(|used| material(db, map, &used.name)).collect()
}

/// Most materials are the same for every map, so each map only checks that it overrides no part.
pub(crate) fn material(db: &dyn Db, map: Map, name: &str) -> Fallible<Arc<Resolution>> {
    let pak = pakfile(db, map)?;
    if !pak.contains(&material_path(name))
        && let Ok(shared) = in_games(db, map.settings(db).search(db), name.to_owned())
        && !shared.edges.iter().any(|edge| pak.contains(&edge.path))
    {
        return Ok(shared);
    }
    in_map(db, map, name.to_owned())
}

#[salsa::tracked(returns(clone))]
fn in_games(db: &dyn Db, search: SearchPath, name: String) -> Fallible<Arc<Resolution>> {
    Resolver::run(db, &name, &|path| find_in_games(db, search, path.to_owned()).clone())
}

#[salsa::tracked(returns(clone))]
fn in_map(db: &dyn Db, map: Map, name: String) -> Fallible<Arc<Resolution>> {
    Resolver::run(db, &name, &|path| find(db, map, path.to_owned()).clone())
}

struct Resolver<'a> {
    db: &'a dyn Db,
    find: &'a dyn Fn(&str) -> Option<Found>,
    found: Resolution,
}

impl<'a> Resolver<'a> {
    fn run(
        db: &'a dyn Db,
        name: &str,
        find: &'a dyn Fn(&str) -> Option<Found>,
    ) -> Fallible<Arc<Resolution>> {
        let mut resolver = Self { db, find, found: Resolution::default() };
        resolver.resolve(name)?;
        Ok(Arc::new(resolver.found))
    }

    fn resolve(&mut self, name: &str) -> Fallible<()> {
        let mut path = material_path(name);
        // The compiler's patched copy is lost when a map's pakfile is stripped.
        if let Some(original) = vmt::original_name(name)
            && (self.find)(&path).is_none()
        {
            let renamed = std::mem::replace(&mut path, material_path(&original));
            self.found.edges.push(Edge { from: None, path: renamed, role: "patch", answer: None });
        }
        let Some((material, last_file)) = self.follow_includes(path)? else { return Ok(()) };
        for slot in material::slots(&material) {
            let texture = self.texture(&last_file, slot.path.clone(), slot.parameter)?;
            self.found.textures.push((slot, texture));
        }
        self.found.material = Some(material);
        Ok(())
    }

    /// The material, and the path of the last file that it is made from.
    fn follow_includes(&mut self, mut path: String) -> Fallible<Option<(vmt::Material, String)>> {
        let mut chain = Chain(Vec::new());
        loop {
            let from = chain.0.last().map(|(includer, _)| includer.clone());
            let role = if from.is_some() { "include" } else { "material" };
            let Some(content) = self.ask(from, &path, role)? else { return Ok(None) };
            chain.0.push((path.clone(), content));
            let parsed = parse(self.db, chain.clone())?;
            self.found.parsed.push(parsed.clone());
            let material = match &*parsed.summary {
                Outcome::Include(next) => {
                    path.clone_from(next);
                    continue;
                }
                Outcome::Material(material) => Some((material.clone(), path)),
                Outcome::Unreadable => None,
            };
            self.found.warnings.extend_from_slice(parsed.warnings());
            return Ok(material);
        }
    }

    fn texture(
        &mut self,
        from: &str,
        path: String,
        role: &'static str,
    ) -> Fallible<Option<Arc<TextureFile>>> {
        let Some(content) = self.ask(Some(from.to_owned()), &path, role)? else { return Ok(None) };
        Ok(match vtf::Header::parse(content.head()) {
            Ok(header) => Some(Arc::new(TextureFile { path, content, header })),
            Err(error) => {
                self.found.warnings.push(*unreadable(&path, error));
                None
            }
        })
    }

    /// Looks `path` up, and records the edge and any warning.
    fn ask(
        &mut self,
        from: Option<String>,
        path: &str,
        role: &'static str,
    ) -> Fallible<Option<Content>> {
        let found = (self.find)(path);
        let answer = found.as_ref().map(Answer::from);
        self.found.edges.push(Edge { from, path: path.to_owned(), role, answer });
        content_of(path, found.as_ref(), &mut self.found.warnings)
    }
}

/// What a lookup of `path` gave. If that is nothing, a warning says why.
pub(super) fn content_of(
    path: &str,
    found: Option<&Found>,
    warnings: &mut Vec<Diagnostic>,
) -> Fallible<Option<Content>> {
    let warning = match found.map(|found| &found.content) {
        Some(Ok(content)) => return Ok(Some(content.clone())),
        Some(Err(fault)) if Found::fails_the_map(fault) => return Err(fault.clone()),
        Some(Err(fault)) => unreadable(path, &fault.message),
        None => Diagnostic::warning(Code::MissingAsset, format!("{path} is missing")),
    };
    warnings.push(*warning.in_file(path));
    Ok(None)
}

pub(super) fn unreadable(path: &str, cause: impl std::fmt::Display) -> Box<Diagnostic> {
    super::source_file::refusal(cause).in_file(path)
}

/// A material's file, then each file that the one before includes.
#[derive(Clone)]
struct Chain(Vec<(String, Content)>);

impl Input for Chain {
    fn add_to(&self, key: &mut Key, _name: &'static str) {
        for (path, content) in &self.0 {
            key.add(path.clone(), content.digest());
        }
    }
}

fn parse(db: &dyn Db, chain: Chain) -> Fallible<Memo<Outcome>> {
    let job = Job::shared(Stage::MaterialResolve, &chain.0[0].0);
    memoize(db, job, inputs!(chain), |(Chain(files),)| {
        let texts = files.iter().map(|(_, content)| content.read());
        let texts = texts.collect::<Fallible<Vec<_>>>()?;
        let Resolved { outcome, faults } =
            vmt::resolve(&texts.iter().map(|text| text.as_slice()).collect::<Vec<_>>());
        // One fault tends to cause the next, so only the one that matters most is shown.
        let is_unreadable = outcome == Outcome::Unreadable;
        let fault = if is_unreadable { faults.last() } else { faults.first() };
        let warning = fault.map(|(file, error)| {
            let path = &files[*file].0;
            let warning = match is_unreadable {
                true => unreadable(path, error),
                false => Diagnostic::warning(Code::MaterialSyntax, error).in_file(path),
            };
            warning.showing(keyvalues::source_text(&texts[*file]).as_bytes(), error.span.clone())
        });
        Ok(Product::of_summary(outcome).with_warning(warning))
    })
}
