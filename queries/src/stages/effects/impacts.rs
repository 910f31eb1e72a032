//! `effect-table`: a map's `effects.json`, with its impacts, bullet holes and effect entities.

use std::collections::{BTreeMap, BTreeSet};

use convert::effects::emitters::OVERLAY_PART;
use convert::effects::impacts;
use convert::geometry::surfaces::MaterialUse;
use convert::profile::ImpactStyle;
use convert::references::material_path;
use formats::bundle::{Effects, Impact, ShotDecal};
use formats::vtf;

use super::files::{self, base_texture, file, usable};
use super::particles::reached;
use super::{SPRITE_BLOCKS, WHOLE_TEXTURE, effect_scan, encoded, wear};
use crate::db::Db;
use crate::stages::Map;
use crate::stages::game_profile::profile;
use crate::stages::material_resolve::material;
use crate::stages::parts::{Findings, Part, Tables};
use crate::store::{Memo, inputs_by_json};
use crate::{Fallible, Stage};

const DECAL_SCRIPT: &str = "scripts/decals_subrect.txt";
/// A bullet hole is made as sharp as a wall of this many blocks.
const HOLE_BLOCKS: f32 = 4.0;
/// And what covers the whole view, this many.
const VIEW_BLOCKS: f32 = 64.0;

inputs_by_json!(Effects);

pub(in crate::stages) const PART: Part = Part {
    materials: |db, map| Ok(gathered(db, map)?.materials.clone()),
    findings: |db, map| Ok(gathered(db, map)?.findings.clone()),
    tables: |db, map| Ok(Tables::of(&effect_table(db, map)?)),
    ..Part::NOTHING
};

#[derive(Default, PartialEq)]
struct Gathered {
    table: Effects,
    materials: Vec<MaterialUse>,
    findings: Findings,
}

/// Every game material has its impact, used or not, so that a `$surfaceprop` reaches no texture.
#[salsa::tracked(returns(as_ref))]
fn gathered(db: &dyn Db, map: Map) -> Fallible<Gathered> {
    let mut gatherer = Gatherer { db, map, found: Gathered::default(), examined: BTreeSet::new() };
    gatherer.add_emitters()?;
    match profile(db, map)?.impacts {
        ImpactStyle::Code => gatherer.add_code_effects()?,
        ImpactStyle::Particles => gatherer.add_systems()?,
    }
    gatherer.add_decals()?;
    Ok(gatherer.found)
}

struct Gatherer<'a> {
    db: &'a dyn Db,
    map: Map,
    found: Gathered,
    /// The materials whose lookups and warnings have been recorded.
    examined: BTreeSet<String>,
}

impl Gatherer<'_> {
    fn impact(&mut self, letter: char) -> &mut Impact {
        self.found.table.impacts.entry(letter.to_string()).or_default()
    }

    fn exists(&mut self, from: Option<&str>, material: &str, role: &'static str) -> Fallible<bool> {
        let path = material_path(material);
        Ok(self.found.findings.probe(self.db, self.map, from, &path, role)?.is_some())
    }

    fn wear_all(&mut self, cast: &BTreeMap<String, String>) {
        for (part, name) in cast {
            let blocks = if part.starts_with(OVERLAY_PART) { VIEW_BLOCKS } else { SPRITE_BLOCKS };
            self.found.materials.push(wear(name, blocks, WHOLE_TEXTURE));
        }
    }

    fn add_emitters(&mut self) -> Fallible<()> {
        let systems = reached(self.db, self.map)?;
        for mut emitter in effect_scan(self.db, self.map)?.summary.emitters.iter().cloned() {
            emitter.systems.retain(|name| systems.has(name));
            self.wear_all(&emitter.materials);
            if !emitter.systems.is_empty() || !emitter.materials.is_empty() {
                self.found.table.emitters.push(emitter);
            }
        }
        Ok(())
    }

    fn add_systems(&mut self) -> Fallible<()> {
        let systems = reached(self.db, self.map)?;
        for (letter, name) in impacts::systems().filter(|(_, name)| systems.has(name)) {
            self.impact(letter).system = Some(name.to_owned());
        }
        Ok(())
    }

    /// Those of which the game has every material.
    fn add_code_effects(&mut self) -> Fallible<()> {
        for (letter, effect) in impacts::code_effects() {
            let mut is_whole = true;
            for name in effect.materials.values() {
                is_whole = is_whole && self.exists(None, name, "impact")?;
            }
            if is_whole {
                self.wear_all(&effect.materials);
                self.impact(letter).code = Some(effect);
            }
        }
        Ok(())
    }

    fn add_decals(&mut self) -> Fallible<()> {
        let findings = &mut self.found.findings;
        let content = findings.probe(self.db, self.map, None, DECAL_SCRIPT, "decals")?;
        let Some(text) = file(DECAL_SCRIPT, content) else { return Ok(()) };
        let parsed = files::decal_script(self.db, text.clone(), ())?;
        let Some(script) = usable(parsed, &text, findings) else { return Ok(()) };
        for (name, members) in &script.groups {
            for (decal, weight) in members {
                let Some(decal) = self.decal(decal, *weight)? else { continue };
                self.found.materials.push(wear(&decal.material, HOLE_BLOCKS, decal.rectangle));
                self.found.table.decals.entry(name.clone()).or_default().push(decal);
            }
        }
        let Effects { impacts, decals, .. } = &mut self.found.table;
        if !decals.is_empty() {
            for key in script.letters().map(String::from).chain([Effects::ANY_OTHER.to_owned()]) {
                impacts.entry(key).or_default();
            }
        }
        for (key, impact) in impacts {
            let group = script.group(key.parse().ok()).filter(|&name| decals.contains_key(name));
            impact.decals = group.map(str::to_owned);
        }
        Ok(())
    }

    /// A decal that the game lacks is left out in silence, and one that is broken with a warning.
    fn decal(&mut self, name: &str, weight: f32) -> Fallible<Option<ShotDecal>> {
        if !self.exists(Some(DECAL_SCRIPT), name, "decal")? {
            return Ok(None);
        }
        let resolved = material(self.db, self.map, name)?;
        let parent = resolved.material.as_ref().and_then(impacts::parent);
        let drawn = parent.unwrap_or_else(|| name.to_owned());
        let texture = base_texture(self.db, self.map, &drawn)?;
        let header = texture.and_then(|texture| vtf::Header::parse(texture.content.head()).ok());
        let decal = resolved.material.as_ref().zip(header).and_then(|(source, header)| {
            impacts::decal(source, weight, drawn.clone(), [header.width, header.height])
        });
        // The table of materials reports on those that it holds.
        if drawn != name {
            self.examine(name)?;
        }
        if decal.is_none() {
            self.examine(&drawn)?;
        }
        Ok(decal)
    }

    fn examine(&mut self, name: &str) -> Fallible<()> {
        if self.examined.insert(name.to_owned()) {
            let resolved = material(self.db, self.map, name)?;
            self.found.findings.edges.extend_from_slice(&resolved.edges);
            self.found.findings.warnings.extend_from_slice(&resolved.warnings);
        }
        Ok(())
    }
}

#[salsa::tracked(returns(clone))]
fn effect_table(db: &dyn Db, map: Map) -> Fallible<Option<Memo<()>>> {
    let table = &gathered(db, map)?.table;
    let has_some = *table != Effects::default();
    has_some.then(|| encoded(db, map, Stage::EffectTable, table.clone())).transpose()
}
