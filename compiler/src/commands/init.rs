//! `src2mcc init`: a new project, empty or the demo.

use std::fs;

use camino::{Utf8Path, Utf8PathBuf};
use clap::Args;
use queries::{Code, Diagnostic, Fallible};
use serde_json::json;

use super::Context;
use crate::output::{unwritable, write_file};
use crate::paths::{absolute, shown};
use crate::project::{FILE_NAME, names};
use crate::ui::Tone;

const DEMO: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/demo.rs"));

#[derive(Debug, Args)]
pub(crate) struct InitArgs {
    /// The project's folder, made if need be [default: the working directory]
    pub dir: Option<Utf8PathBuf>,
    /// Fill it with the demo campaign
    #[arg(long)]
    pub demo: bool,
}

pub(crate) fn run(context: &Context, args: &InitArgs) -> Fallible<()> {
    let folder = absolute(args.dir.as_deref().unwrap_or(".".into()))?;
    let build = match shown(&folder).as_str() {
        "." => "src2mcc build --preview".to_owned(),
        plain if !plain.contains(' ') => format!("src2mcc build {plain} --preview"),
        spaced => format!("src2mcc build \"{spaced}\" --preview"),
    };
    let next = if args.demo {
        create(&folder, DEMO)?;
        format!("run `{build}`")
    } else {
        create(&folder, &[(FILE_NAME, template(&names::from_folder(&folder)).as_bytes())])?;
        let maps = folder.join("maps");
        fs::create_dir_all(&maps).map_err(|cause| unwritable(&maps, &cause))?;
        format!("put compiled maps in {}, then run `{build}`", shown(&maps))
    };
    let file = shown(folder.join(FILE_NAME));
    context.ui.status(Tone::Good, "Created", &file);
    context.ui.status(Tone::Plain, "Next", &next);
    context.ui.message("artifact", || json!({ "kind": "project", "path": file, "written": true }));
    Ok(())
}

fn create(folder: &Utf8Path, files: &[(&str, &[u8])]) -> Fallible<()> {
    let mut paths = files.iter().map(|(name, _)| folder.join(name));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Diagnostic::error(Code::ProjectExists, "it exists already").in_file(taken));
    }
    files.iter().try_for_each(|(name, bytes)| write_file(&folder.join(name), bytes).map(drop))
}

fn template(name: &str) -> String {
    let name = toml::Value::from(name);
    format!(
        r#"[campaign]
name = {name}
# Paths, globs, or names of maps in the games.
maps = ["maps/*.bsp"]
# Where to find what the maps do not pack, in order: folders with a gameinfo.txt, or archives.
games = ["."]

[build]
# "standard" is 16 texels a block; "full" keeps every texel; a number asks for that many a block.
quality = "standard"
"#
    )
}
