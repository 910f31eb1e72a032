//! `include-scan` and `model-animate`: a model's first pose, and the sequences that a map reaches.

use convert::props::{AnimationFiles, Choices, Fault, Poses, Rig, Rigged, Wanted, animate};
use emit::tables;
use formats::bundle::Class;
use formats::mdl::Links;

use super::Map;
use super::material_resolve::unreadable;
use super::model_build::model;
use super::parts::Findings;
use super::prop_place::prop_scan;
use super::source_file::undefined;
use crate::content::Content;
use crate::db::Db;
use crate::store::{Input, Key, Memo, Named, Product, Stored, inputs, inputs_by_archive, memoize};
use crate::{Code, Diagnostic, Fallible, Job, Stage};

/// The most models that one may draw sequences from, itself included.
const MOST_SOURCES: usize = 64;

inputs_by_archive!(Option<Choices<String>>);

/// How one of a map's models moves. Nothing about it can fail the map.
#[derive(Default, PartialEq)]
pub(crate) struct Animated {
    /// None if the model is never posed. Its entries are the animations.
    pub rig: Option<Memo<Rig, Poses>>,
    pub findings: Findings,
}

/// The poses of the model that has this index among those that a map's props want.
pub(crate) fn poses(db: &dyn Db, map: Map, index: u32) -> Fallible<Option<Stored<Poses>>> {
    Ok(animated(db, map, index)?.rig.as_ref().map(|rig| rig.value.clone()))
}

/// Animates the model that has this index among those that a map's props want.
#[salsa::tracked(returns(as_ref))]
pub(crate) fn animated(db: &dyn Db, map: Map, index: u32) -> Fallible<Animated> {
    let scan = prop_scan(db, map)?;
    let Some(wanted) = scan.summary.wanted.get(index as usize) else {
        return Ok(Animated::default());
    };
    let found = model(db, map, wanted.model.clone())?;
    let Some(((shape, _), mdl)) = found.built().zip(found.mdl.clone()) else {
        return Ok(Animated::default());
    };
    // A `$staticprop` never moves, but the logic still times its sequences.
    if !wanted.posed || (shape.studio.is_static && wanted.sequences.is_none()) {
        return Ok(Animated::default());
    }
    let mut search = Search { db, map, sources: Vec::new(), findings: Findings::default() };
    search.add(Named(wanted.model.clone(), mdl), &shape.links, &mut Vec::new())?;
    let Search { sources, mut findings, .. } = search;
    let blamed: Vec<_> = sources.iter().map(Source::names).collect();
    let (files, sequences) = (Sources(sources), wanted.sequences.clone());
    let job = Job::shared(Stage::ModelAnimate, &wanted.model);
    let rig = memoize(db, job, inputs!(files, sequences), run)?;
    for Fault { file, in_frames, cause } in &rig.summary.faults {
        let path = blamed[*file as usize][usize::from(*in_frames)].as_ref();
        findings.warnings.extend(path.map(|path| *unreadable(path, cause)));
    }
    if rig.summary.faults.is_empty() && findings.warnings.is_empty() {
        report_undefined(wanted, &rig.summary, &mut findings);
    }
    let unmixed = rig.summary.unmixed;
    findings.count("feature", "animation layers and blends", Class::Unsupported, unmixed);
    Ok(Animated { rig: Some(rig), findings })
}

fn report_undefined(wanted: &Wanted, rig: &Rig, findings: &mut Findings) {
    let is_defined = |name: &String| rig.sequences.iter().any(|one| one.name == *name);
    for name in wanted.labels().filter(|name| !is_defined(name)) {
        let help = "check the spelling against the model's sequences";
        findings.warnings.push(*undefined("sequence", name).with_help(help));
        findings.count("sequence", name, Class::Missing, 1);
        findings.define(Some(&wanted.model), name, "sequence");
    }
}

fn run((files, sequences): &(Sources, Option<Choices<String>>)) -> Fallible<Product<Rig, Poses>> {
    let read = |source: &Source| -> Fallible<_> {
        Ok((source.mdl.1.read()?, source.ani.as_ref().map(|ani| ani.1.read()).transpose()?))
    };
    let bytes = files.0.iter().map(read).collect::<Fallible<Vec<_>>>()?;
    let files: Vec<_> = (bytes.iter())
        .map(|(mdl, ani)| AnimationFiles { mdl, ani: ani.as_ref().map(|ani| ani.as_slice()) })
        .collect();
    let mut entries = Vec::new();
    let Rigged { rig, poses } = animate(&files, sequences.as_ref(), |animation| {
        let entry = tables::binary_asset("animations", animation)?;
        let path = entry.info.path.clone();
        entries.push(entry);
        Ok(path)
    });
    Ok(Product::new(rig, poses).with_entries(entries))
}

/// An MDL with sequences.
struct Source {
    mdl: Named<Content>,
    ani: Option<Named<Content>>,
    /// Whether it names an ANI that cannot be had, of which there is a warning already.
    lacks_ani: bool,
}

impl Source {
    /// The files to blame for a fault in its sequences, and for one in its frames.
    fn names(&self) -> [Option<String>; 2] {
        let frames = self.ani.as_ref().unwrap_or(&self.mdl);
        [Some(self.mdl.0.clone()), (!self.lacks_ani).then(|| frames.0.clone())]
    }
}

/// A model, and then all that it includes, depth first.
struct Sources(Vec<Source>);

impl Input for Sources {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        for Source { mdl, ani, .. } in &self.0 {
            mdl.add_to(key, name);
            match ani {
                Some(ani) => ani.add_to(key, name),
                None => Named(format!("the frames of {}", mdl.0), ()).add_to(key, name),
            }
        }
    }
}

struct Search<'a> {
    db: &'a dyn Db,
    map: Map,
    sources: Vec<Source>,
    findings: Findings,
}

impl Search<'_> {
    /// Adds a model that the last of `above` includes.
    fn add(&mut self, mdl: Named<Content>, links: &Links, above: &mut Vec<String>) -> Fallible<()> {
        let (path, mut ani) = (mdl.0.clone(), None);
        if let Some(name) = &links.frames {
            let content = self.findings.ask(self.db, self.map, Some(&path), name, "frames")?;
            ani = content.map(|content| Named(name.clone(), content));
        }
        self.sources.push(Source { lacks_ani: links.frames.is_some() && ani.is_none(), mdl, ani });
        above.push(path.clone());
        for included in &links.includes {
            if above.contains(included) {
                let chain = above.join(" -> ");
                self.warn(&path, format!("its includes form a cycle: {chain} -> {included}"));
            } else if self.sources.len() == MOST_SOURCES {
                self.warn(&above[0], format!("it includes more than {} models", MOST_SOURCES - 1));
                break;
            } else if self.sources.iter().all(|source| source.mdl.0 != *included) {
                self.include(&path, included, above)?;
            }
        }
        above.pop();
        Ok(())
    }

    fn include(&mut self, from: &str, path: &str, above: &mut Vec<String>) -> Fallible<()> {
        let found = self.findings.ask(self.db, self.map, Some(from), path, "included model")?;
        let Some(content) = found else { return Ok(()) };
        let mdl = Named(path.to_owned(), content.clone());
        let links =
            memoize(self.db, Job::shared(Stage::IncludeScan, path), inputs!(mdl), |(mdl,)| {
                // `model-animate` reports a file that is no model.
                Ok(Product::of_summary(Links::parse(&mdl.1.read()?).unwrap_or_default()))
            })?;
        self.add(Named(path.to_owned(), content), &links.summary, above)
    }

    fn warn(&mut self, path: &str, cause: String) {
        let help = "correct its $includemodel lines; only the sequences past them are lost";
        let warning =
            *Diagnostic::warning(Code::UnreadableAsset, cause).in_file(path).with_help(help);
        if !self.findings.warnings.contains(&warning) {
            self.findings.warnings.push(warning);
        }
    }
}
