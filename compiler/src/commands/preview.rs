//! `src2mcc preview`: one picture of a finished bundle.

use camino::{Utf8Path, Utf8PathBuf};
use emit::Bundle;
use emit::preview::{Camera, EYE_HEIGHT, Options, Scene, View};
use formats::bundle::{Start, UNITS_PER_BLOCK};
use queries::{Code, Diagnostic, Fallible};

use super::Context;
use super::summary::show_artifact;
use crate::args::{PreviewArgs, ProjectArgs};
use crate::output::{Artifact, bad_bundle, bundle_name, write_file};
use crate::paths::absolute;
use crate::project::Project;

pub(crate) fn run(context: &Context, args: &PreviewArgs) -> Fallible<()> {
    let path = find_bundle(context, args.path.as_deref())?;
    let failed = |error| bad_bundle(&path, error);
    let mut bundle = Bundle::open(&path).map_err(failed)?;
    let first = bundle.campaign().maps.first().cloned();
    let map = args.map.as_deref().map(str::to_lowercase).or(first).unwrap_or_default();
    let start = bundle.map_info(&map).map_err(failed)?.start;
    let scene = Scene::load(&mut bundle, &map).map_err(failed)?.with_exposure(args.exposure);

    let view = if args.overview { View::Overview } else { View::Camera(camera(args, start)) };
    let png = scene.render(&view, &Options { size: args.size, collision: args.collision }).to_png();
    let stem = map.strip_suffix("/room").map_or(map.clone(), |host| format!("{host}.room"));
    let default_name = || {
        crate::project::names::check("map", &stem).map(|()| format!("{stem}.preview.png").into())
    };
    let path = absolute(&args.out.clone().map_or_else(default_name, Ok)?)?;
    let (written, size) = (write_file(&path, &png)?, png.len() as u64);
    let (kind, map) = ("preview".to_owned(), Some(map));
    show_artifact(&context.ui, &Artifact { kind, map, path, size, stamp: None, written });
    Ok(())
}

fn find_bundle(context: &Context, path: Option<&Utf8Path>) -> Fallible<Utf8PathBuf> {
    let is_source =
        |path: &Utf8Path| path.is_dir() || matches!(path.extension(), Some("bsp" | "toml"));
    if let Some(bundle) = path.filter(|path| !is_source(path)) {
        return absolute(bundle);
    }
    let project =
        Project::find(&ProjectArgs { path: path.map(Into::into), ..ProjectArgs::default() })?;
    let (session, _) = context.session(&project.cache);
    let bundle = match project.plan(session.locator()) {
        Ok(planned) => project.out.join(bundle_name(&planned.plan.campaign)),
        // A lone map's build leaves a bundle and no project.
        Err(fault) => only_bundle_in(&project.out).filter(|_| path.is_none()).ok_or(fault)?,
    };
    if bundle.is_file() {
        return Ok(bundle);
    }
    let fault = Diagnostic::error(Code::ReadFailed, "the project has not been built yet");
    Err(fault.in_file(bundle).with_help("run `src2mcc build` first, or name a bundle"))
}

fn only_bundle_in(folder: &Utf8Path) -> Option<Utf8PathBuf> {
    let paths = folder.read_dir_utf8().ok()?.flatten().map(camino::Utf8DirEntry::into_path);
    let bundles: Vec<_> = paths.filter(|path| path.extension() == Some("src2mc")).collect();
    <[_; 1]>::try_from(bundles).ok().map(|[only]| only)
}

fn camera(args: &PreviewArgs, start: Start) -> Camera {
    let [x, y, z] = start.position;
    let to_local = |[x, y, z]: [f32; 3]| [x, z, -y].map(|units| units / UNITS_PER_BLOCK as f32);
    let [pitch, yaw] = args.angles.unwrap_or([start.pitch, start.yaw]);
    let position = args.position.map_or([x, y + EYE_HEIGHT, z], to_local);
    Camera { position, yaw, pitch, fov_degrees: args.fov.into() }
}
