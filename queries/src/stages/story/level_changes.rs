//! Whether a map's level changes lead anywhere. No stage depends on the answer.

use formats::bundle::LevelChange;

use super::story_scan;
use crate::db::Db;
use crate::stages::Map;
use crate::{Code, Diagnostic, Fallible};

/// A warning for each level change that cannot work in `campaign`. A lone map is not a campaign.
pub(crate) fn dead_ends(db: &dyn Db, map: Map, campaign: &[Map]) -> Fallible<Vec<Diagnostic>> {
    if campaign.len() < 2 {
        return Ok(Vec::new());
    }
    let changes = story_scan(db, map)?.summary.level_changes.iter();
    let faults = changes.filter_map(|change| fault(db, map, change, campaign));
    Ok(faults.map(|fault| *Diagnostic::warning(Code::BrokenLevelChange, fault)).collect())
}

fn fault(db: &dyn Db, map: Map, change: &LevelChange, campaign: &[Map]) -> Option<String> {
    let leads = format!("a level change leads to `{}`", change.map);
    let Some(&next) = campaign.iter().find(|other| *other.name(db) == change.map) else {
        return Some(format!("{leads}, which is not in the campaign"));
    };
    let landmark = change.landmark.as_ref()?;
    // A map that cannot be read has an error of its own.
    let lacks_it = |&side: &Map| {
        story_scan(db, side).is_ok_and(|scan| !scan.summary.landmarks.contains_key(landmark))
    };
    let lacking = [next, map].into_iter().find(lacks_it)?;
    Some(format!("{leads}, but `{}` has no landmark `{landmark}`", lacking.name(db)))
}
