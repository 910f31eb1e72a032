//! The cases, and checks that a round did the work that its case names and no other.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use mapgen::retail::{self, Edit};

use super::compiler::Log;

const COSTLY_STAGES: [&str; 6] = [
    "collision-cells",
    "fragment-cut",
    "light-pack",
    "logic-export",
    "schematic",
    "texture-encode",
];

/// A rebuild after an edit.
pub(super) struct Case {
    pub edit: Edit,
    pub name: &'static str,
    /// The share of a cold build that it may take, besides writing the bundle.
    pub allowance: f64,
    computes: &'static [&'static str],
    may_compute: &'static [&'static str],
}

pub(super) const CASES: [Case; 3] = [
    Case {
        edit: Edit::Entity,
        name: "one entity edited",
        allowance: 0.03,
        computes: &["logic-export"],
        may_compute: &[],
    },
    Case {
        edit: Edit::Texture,
        name: "one texture edited",
        allowance: 0.03,
        computes: &["texture-encode"],
        may_compute: &[],
    },
    Case {
        edit: Edit::Recompile,
        name: "one map recompiled",
        allowance: 0.10,
        computes: &["collision-cells", "fragment-cut", "light-pack"],
        may_compute: &["logic-export", "schematic"],
    },
];

impl Case {
    pub(super) fn check(&self, log: &Log) -> Result<()> {
        let name = self.name;
        for stage in COSTLY_STAGES.iter().filter(|stage| !self.may_compute.contains(stage)) {
            let found = subjects(log, stage);
            let expected = usize::from(self.computes.contains(stage));
            ensure!(found == expected, "{name}: {stage} ran for {found} subjects, not {expected}");
        }
        let edited = retail::map_name(0);
        let mut maps = log.lines("stage").filter_map(|line| line["map"].as_str());
        if let Some(other) = maps.find(|map| self.edit != Edit::Texture && *map != edited) {
            bail!("{name}: a stage of {other} ran");
        }
        ensure!(log.written().any(|line| line["kind"] == "bundle"), "{name}: no new bundle");
        Ok(())
    }
}

/// Every map was cut, and at least so many textures were encoded.
pub(super) fn check_cold(log: &Log, maps: usize, textures: usize) -> Result<()> {
    let (cut, encoded) = (subjects(log, "fragment-cut"), subjects(log, "texture-encode"));
    ensure!(cut == maps, "cold: {cut} maps of {maps} were cut");
    ensure!(encoded >= textures, "cold: {encoded} textures of {textures} were encoded");
    Ok(())
}

pub(super) fn check_unchanged(log: &Log) -> Result<()> {
    match log.lines("stage").next() {
        Some(line) => bail!("no change: {} ran for {}", line["stage"], line["subject"]),
        None => Ok(()),
    }
}

fn subjects(log: &Log, stage: &str) -> usize {
    log.computed(stage).map(|line| line["subject"].as_str()).collect::<BTreeSet<_>>().len()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn log(stages: &[(&str, usize)]) -> Log {
        let lines = stages.iter().map(|&(stage, map)| {
            let map = retail::map_name(map);
            json!({ "reason": "stage", "stage": stage, "map": map, "subject": map })
        });
        let bundle = json!({ "reason": "artifact", "kind": "bundle", "written": true });
        Log(lines.chain([bundle]).collect())
    }

    #[test]
    fn too_little_work_and_too_much_are_both_refused() {
        let entity = |stages| CASES[0].check(&log(stages)).is_ok();
        assert!(entity(&[("logic-export", 0)]));
        assert!(!entity(&[]));
        assert!(!entity(&[("logic-export", 1)]));
        assert!(!entity(&[("logic-export", 0), ("fragment-cut", 0)]));
        assert!(check_cold(&log(&[("fragment-cut", 0)]), 2, 0).is_err());
        assert!(check_unchanged(&log(&[("lump-parse", 0)])).is_err());
    }
}
