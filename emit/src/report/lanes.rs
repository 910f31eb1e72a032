//! Packs jobs into lanes, and crowds of short jobs into single bars.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Job;

/// Jobs overlap in a lane only when more than this many run at once.
const MOST_LANES: usize = 64;
/// Up to this many jobs, each has a bar. Beyond it, bars number at most about three times this.
const MOST_SEPARATE: usize = 1000;

/// One job, or several short ones close together that are all computed or all reused.
pub(super) struct Bar<'a> {
    pub lane: usize,
    /// Never empty, and by rising start.
    pub jobs: Vec<&'a Job>,
}

/// The bars of a timeline that lasts `span`. Computed ones come last, to be drawn on top.
pub(super) fn pack(jobs: &[Job], span: Duration) -> Vec<Bar<'_>> {
    let placed = assign_lanes(jobs);
    let lanes = placed.iter().map(|&(lane, _)| lane + 1).max().unwrap_or(1);
    let slot = span / (MOST_SEPARATE / lanes) as u32;
    let mut bars = Vec::new();
    let mut crowds = BTreeMap::<_, Vec<&Job>>::new();
    for (lane, job) in placed {
        if jobs.len() > MOST_SEPARATE && job.duration < slot {
            let place = job.start.as_nanos() / slot.as_nanos();
            crowds.entry((lane, place, job.is_computed())).or_default().push(job);
        } else {
            bars.push(Bar { lane, jobs: vec![job] });
        }
    }
    bars.extend(crowds.into_iter().map(|((lane, ..), jobs)| Bar { lane, jobs }));
    bars.sort_by_key(|bar| bar.jobs[0].is_computed());
    bars
}

/// Each job with the first lane that is free when it starts.
fn assign_lanes(jobs: &[Job]) -> Vec<(usize, &Job)> {
    let mut by_start: Vec<_> = jobs.iter().collect();
    by_start.sort_by_key(|job| job.start);
    let mut free_at = [Duration::ZERO; MOST_LANES];
    let place = |job: &Job| {
        let lane = free_at.iter().position(|&free| free <= job.start).unwrap_or(MOST_LANES - 1);
        free_at[lane] = free_at[lane].max(job.end());
        lane
    };
    let lanes: Vec<_> = by_start.iter().copied().map(place).collect();
    lanes.into_iter().zip(by_start).collect()
}

#[cfg(test)]
mod tests {
    use super::super::html::Content as _;
    use super::super::{Stage, timeline};
    use super::*;

    fn job(start: u64, length: u64) -> Job {
        Job {
            stage: Stage { order: start as usize % 7, name: "texture-encode" },
            subject: format!("materials/concrete/wall{start}.vtf"),
            start: Duration::from_millis(start),
            duration: Duration::from_millis(length),
            cause: None,
        }
    }

    #[test]
    fn only_overlapping_jobs_take_another_lane() {
        let jobs = [job(10, 5), job(0, 10), job(2, 3), job(4, 20), job(5, 1)];
        let bars = pack(&jobs, Duration::from_millis(30));
        assert_eq!(bars.iter().map(|bar| bar.lane).collect::<Vec<_>>(), [0, 1, 2, 1, 0]);
    }

    #[test]
    fn ten_thousand_jobs_stay_small_and_hide_no_computed_one() {
        let mut jobs: Vec<_> = (0..10_000).map(|start| job(start, 8)).collect();
        jobs[5000].cause = Some("its pixels changed".into());
        let span = Duration::from_millis(10_008);
        let bars = pack(&jobs, span);
        assert_eq!(bars.iter().map(|bar| bar.jobs.len()).sum::<usize>(), jobs.len());
        assert_eq!(bars.last().unwrap().jobs.len(), 1);
        assert!(bars.last().unwrap().jobs[0].is_computed());
        assert!(timeline::section(&jobs, span).into_markup().len() < 300_000);
    }
}
