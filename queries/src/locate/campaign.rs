//! Following level changes from a first map to a whole campaign.

use std::collections::BTreeSet;

use formats::text::content_path;

use super::Locator;
use super::origin::without_extensions;
use crate::{Code, Diagnostic, Fallible, MapFile, Mount, Severity};

/// The maps that a player can reach.
#[derive(Debug)]
pub struct Campaign {
    /// The first map, then the others by how many level changes away they are.
    pub maps: Vec<MapFile>,
    /// One for each map that a level change leads to and that is absent or unreadable.
    pub warnings: Vec<Diagnostic>,
}

impl Locator<'_> {
    /// The campaign that starts with `first`, whose level changes lead to maps in `mounts`.
    pub fn campaign_from(self, first: MapFile, mounts: &[Mount]) -> Fallible<Campaign> {
        let mut seen = BTreeSet::from([first.name.clone()]);
        let mut exits = vec![self.survey_map(&first.origin)?.level_changes];
        let mut campaign = Campaign { maps: vec![first], warnings: Vec::new() };
        for at in 0.. {
            let Some(targets) = exits.get_mut(at).map(std::mem::take) else { break };
            for target in targets.iter().filter(|target| seen.insert(map_name(target))) {
                let from = &campaign.maps[at].name;
                let map = self.map_named(target, mounts).ok_or_else(|| absent(target, from));
                match map.and_then(|map| Ok((self.survey_map(&map.origin)?, map))) {
                    Ok((survey, map)) => {
                        exits.push(survey.level_changes);
                        campaign.maps.push(map);
                    }
                    Err(fault) => {
                        campaign
                            .warnings
                            .push(Diagnostic { severity: Severity::Warning, ..*fault });
                    }
                }
            }
        }
        Ok(campaign)
    }
}

fn map_name(target: &str) -> String {
    let path = content_path(target);
    let name = path.rsplit('/').next().unwrap_or_default();
    without_extensions(name).unwrap_or(name).to_owned()
}

fn absent(target: &str, from: &str) -> Box<Diagnostic> {
    let message = format!("{from} leads to the map `{target}`, which is absent");
    Diagnostic::error(Code::MapNotFound, message)
        .with_help("it is left out; if another game has it, add that one with `--game`")
}
