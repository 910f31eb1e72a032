//! `watch`: how soon it answers an edit, whether it rests, and whether it grows.

use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context as _, Result};
use camino::Utf8Path;
use mapgen::{Entity, Image, PixelFormat, demo, vtf};

use super::cases::{CASES, Case};
use super::compiler::Compiler;
use super::linux;
use super::process::best_of;
use super::project::{Project, SETTLING, remove_folder};
use super::table::{self, memory, optional, percent, time, verdict};
use super::watcher::Watcher;

/// How much later than a new process `watch` may finish.
const LAG: Duration = Duration::from_millis(100);
const IDLE: Duration = Duration::from_secs(2);
/// One tick of the clock that counts CPU time.
const IDLE_ALLOWANCE: Duration = Duration::from_millis(10);
const EDITS: f64 = 500.0;
/// Edits before memory is first read, in which threads and the allocator reach their working size.
const WARM_UP: usize = 20;
const GROWTH_ALLOWANCE: f64 = 0.10;

/// Prints the tables. `rebuilds` has the time of each of [`CASES`] in a new process.
pub(super) fn run(compiler: &Compiler, project: &Project, rebuilds: &[Duration]) -> Result<()> {
    println!("\n## Watch");
    let watcher = Watcher::start(compiler, &project.root, &project.out)?;
    table::header(&["Case", "Last write to `finished`", "Of a new process", "Target", "Result"]);
    for (case, &rebuild) in CASES.iter().zip(rebuilds) {
        let (taken, limit) = (latency(&watcher, project, case)?, rebuild + LAG);
        let target = format!("a new process + {} = {}", time(LAG), time(limit));
        let share = percent(taken.div_duration_f64(rebuild));
        table::row(&[case.name, &time(taken), &share, &target, &verdict(taken <= limit)]);
    }

    table::header(&["Resource", "Used", "Target", "Result"]);
    table::row(&["peak memory", &memory(linux::peak_memory(watcher.id())), "", ""]);
    let busy = idle_cpu_time(&watcher);
    table::row(&[
        &format!("CPU time while idle for {}", time(IDLE)),
        &optional(busy, time),
        &time(IDLE_ALLOWANCE),
        &optional(busy.map(|busy| busy <= IDLE_ALLOWANCE), verdict),
    ]);
    drop(watcher);
    show_growth(compiler, &project.folder.join("demo"), (EDITS * project.size.scale) as usize)
}

fn latency(watcher: &Watcher, project: &Project, case: &Case) -> Result<Duration> {
    let attempt = |run| {
        watcher.await_silence(SETTLING);
        // The earlier revisions are in the store by now.
        let (taken, log) = watcher.time(|| project.apply(case.edit, 1 + project.runs + run))?;
        case.check(&log).map(|()| taken)
    };
    let taken = best_of(project.runs, |&time| time, attempt)?;
    watcher.time(|| project.apply(case.edit, 0)).map(|_| taken)
}

fn idle_cpu_time(watcher: &Watcher) -> Option<Duration> {
    watcher.await_silence(SETTLING);
    let before = linux::cpu_time(watcher.id())?;
    thread::sleep(IDLE);
    Some(linux::cpu_time(watcher.id())? - before)
}

fn show_growth(compiler: &Compiler, root: &Utf8Path, edits: usize) -> Result<()> {
    let edit = write_demo(root)?;
    let watcher = Watcher::start(compiler, root, &root.join("out"))?;
    let memory_after = |mut numbers: std::ops::Range<usize>| {
        let edited = numbers.try_for_each(|number| watcher.time(|| edit(number)).map(drop));
        // It gives memory back after it has reported.
        watcher.await_silence(SETTLING);
        edited.map(|()| linux::resident_memory(watcher.id()))
    };
    let (before, after) = (memory_after(0..WARM_UP)?, memory_after(WARM_UP..WARM_UP + edits)?);
    let growth = before.zip(after).map(|(before, after)| after as f64 / before as f64 - 1.0);
    table::row(&[
        &format!("resident memory, the demo after {WARM_UP} edits"),
        &memory(before),
        "",
        "",
    ]);
    table::row(&[
        &format!("resident memory after {edits} more"),
        &memory(after),
        &format!("{} more", percent(GROWTH_ALLOWANCE)),
        &optional(growth.map(|growth| growth <= GROWTH_ALLOWANCE), verdict),
    ]);
    Ok(())
}

/// Writes the demo, and returns a way to make numbered edits: to an entity and a texture in turn.
fn write_demo(root: &Utf8Path) -> Result<impl Fn(usize) -> Result<()>> {
    let save = |path: &str, bytes: Vec<u8>| {
        let path = root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {path}"))
    };
    remove_folder(root)?;
    demo::content().into_iter().try_for_each(|(path, bytes)| save(&path, bytes))?;
    let maps = demo::maps().map(|(name, map)| (format!("maps/{name}.bsp"), map.flat_lit()));
    maps.iter().try_for_each(|(path, map)| save(path, map.to_bsp()))?;
    Ok(move |number: usize| {
        if number.is_multiple_of(2) {
            let (path, mut map) = maps[0].clone();
            save(&path, map.spawn(Entity::new("math_counter").with("max", number)).to_bsp())
        } else {
            let image =
                Image::from_fn(128, 128, |x, _| [number as u8, (number >> 8) as u8, x as u8, 255]);
            save("materials/demo/brick.vtf", vtf(&image, PixelFormat::Bgr888))
        }
    })
}
