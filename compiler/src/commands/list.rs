//! `src2mcc list`: the games that are installed, and the maps of a game or a project.

use camino::Utf8PathBuf;
use clap::Subcommand;
use queries::{Fallible, Locator, MapFile};
use serde_json::json;

use super::Context;
use crate::args::ProjectArgs;
use crate::examples;
use crate::paths::{shown, working_directory};
use crate::project::{Project, named_games};
use crate::ui::table::{self, row};
use crate::ui::{self, Tone};

#[derive(Debug, Subcommand)]
pub(crate) enum ListCommand {
    /// The Source games and mods in Steam's libraries
    #[command(after_help = examples::of("list games"))]
    Games,
    /// The maps of a project, a folder, an archive or a game
    #[command(after_help = examples::of("list maps"))]
    Maps {
        /// A project, a folder, an archive or a glob [default: the games' maps, else the project's]
        path: Option<Utf8PathBuf>,
        /// A game: its name, app id, folder or archive. May be repeated
        #[arg(long = "game", value_name = "GAME")]
        games: Vec<String>,
    },
}

pub(crate) fn run(context: &Context, command: &ListCommand) -> Fallible<()> {
    match command {
        ListCommand::Games => {
            list_games(context, context.session(&working_directory()?).0.locator());
        }
        ListCommand::Maps { path, games } => {
            let args =
                ProjectArgs { path: path.clone(), games: games.clone(), ..Default::default() };
            list_maps(context, &find_maps(context, &args)?);
        }
    }
    Ok(())
}

fn list_games(context: &Context, locator: Locator<'_>) {
    let mut rows = vec![row!["Game", "App", "Short name", "Folder"]];
    for game in locator.installed_games() {
        let (name, short_name, path) = (&game.name, game.short_name(), shown(&game.folder));
        context.ui.message("game", || {
            json!({ "name": name, "app_id": game.app_id, "short_name": short_name, "path": path })
        });
        let app = game.app_id.map(|id| id.to_string()).unwrap_or_default();
        rows.push(row![name, app, short_name, path]);
    }
    show(context, &rows, "no Source game in Steam, whose folder SRC2MCC_STEAM_DIR can name");
}

fn find_maps(context: &Context, args: &ProjectArgs) -> Fallible<Vec<MapFile>> {
    let project = Project::find(args)?;
    let (session, _) = context.session(&project.cache);
    let locator = session.locator();
    let (maps, warnings) = if args.path.is_none() && !args.games.is_empty() {
        let game = named_games(locator, &args.games)?;
        (locator.maps_in(&game.mounts), game.warnings)
    } else {
        let planned = project.plan(locator)?;
        (planned.plan.maps, planned.warnings)
    };
    warnings.iter().for_each(|warning| context.ui.diagnostic(warning));
    Ok(maps)
}

fn list_maps(context: &Context, maps: &[MapFile]) {
    let mut rows = vec![row!["Map", "File"]];
    for map in maps {
        let path = shown(map.origin.to_string());
        context.ui.message("map-file", || json!({ "name": map.name, "path": path }));
        rows.push(row![map.name, path]);
    }
    show(context, &rows, "no map");
}

fn show(context: &Context, rows: &[Vec<String>], when_empty: &str) {
    if rows.len() == 1 {
        context.ui.status(Tone::Warning, "Found", when_empty);
    } else if !context.ui.is_json() {
        ui::print(&table::render(0, rows));
    }
}
