//! Whether the time of a cold build grows no faster than its input.

use anyhow::{Result, ensure};
use camino::Utf8Path;
use mapgen::retail::{Bulk, Campaign};

use super::compiler::{Build, Compiler};
use super::project::Project;
use super::table::{self, time, verdict};

/// How much longer ten times the input may take.
const MOST_GROWTH: f64 = 12.0;

/// Two campaigns, of which one has about ten times as much of something.
pub(super) struct Pair {
    name: &'static str,
    projects: [Project; 2],
    /// How much of it a build had.
    amount: fn(&Project, &Build) -> usize,
}

impl Pair {
    pub(super) fn generate(&self) -> Result<()> {
        self.projects.iter().try_for_each(Project::generate)
    }
}

/// The larger of each has as much as `project` has.
pub(super) fn pairs(folder: &Utf8Path, project: &Project) -> [Pair; 4] {
    let pair = |name, sizes: [Campaign; 2], amount| Pair {
        name,
        projects: sizes.map(|size| Project::new(folder, size, project.runs)),
        amount,
    };
    let scales = |only, least: f64| {
        [least, 1.0].map(|part| Campaign { maps: 1, scale: project.size.scale * part, only })
    };
    [
        // A town is a square of lots: 4 by 4, and 13 by 13.
        pair("fragments", scales(Some(Bulk::Faces), 0.09), |_, build| {
            build.log.total("fragments") as usize
        }),
        pair("props", scales(Some(Bulk::Props), 0.1), |project, _| project.size.props()),
        pair("textures", scales(Some(Bulk::Textures), 0.1), |_, build| {
            build.log.computed("texture-encode").count()
        }),
        pair("maps", [Campaign { maps: 1, ..project.size }, project.size], |_, build| {
            build.log.lines("map").count()
        }),
    ]
}

/// Prints the table.
pub(super) fn run(compiler: &Compiler, pairs: &[Pair]) -> Result<()> {
    println!("\n## Scaling");
    table::header(&["Input", "Few", "Time", "Many", "Time", "For ten times", "Target", "Result"]);
    for Pair { name, projects: [small, large], amount } in pairs {
        let (few, many) = (compiler.cold(small, &[])?, compiler.cold(large, &[])?);
        let amounts = [amount(small, &few), amount(large, &many)];
        ensure!(amounts[0] > 0, "scaling: there are no {name}");
        let more = amounts[1] as f64 / amounts[0] as f64;
        let growth = many.run.time.div_duration_f64(few.run.time) * 10.0 / more;
        table::row(&[
            name,
            &amounts[0].to_string(),
            &time(few.run.time),
            &amounts[1].to_string(),
            &time(many.run.time),
            &format!("{growth:.1} x"),
            &format!("at most {MOST_GROWTH} x"),
            &verdict(growth <= MOST_GROWTH),
        ]);
    }
    Ok(())
}
