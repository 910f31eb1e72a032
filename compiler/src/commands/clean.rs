//! `src2mcc clean`: deletes the cache, and nothing else.

use std::{fs, io};

use queries::{Code, Diagnostic, Fallible};
use serde_json::json;

use super::Context;
use crate::args::ProjectArgs;
use crate::output::unwritable;
use crate::paths::shown;
use crate::project::Project;
use crate::ui::Tone;
use crate::ui::figures::bytes;

pub(crate) fn run(context: &Context, args: &ProjectArgs) -> Fallible<()> {
    // A slip in the path must not clean the working directory's cache instead.
    if let Some(path) = args.path.as_deref().filter(|path| !path.exists()) {
        return Err(Diagnostic::error(Code::NoProject, "there is nothing here").in_file(path));
    }
    let cache = Project::find(args)?.cache;
    let (ours, freed) = (queries::cache_folder(&cache), queries::cache_size(&cache));
    match fs::remove_dir_all(&ours) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
            return Err(unwritable(&ours, &cause));
        }
        _ => {}
    }
    // This fails, as it should, if the user keeps anything else there.
    let _ = fs::remove_dir(&cache);
    context.ui.status(
        Tone::Good,
        "Removed",
        &format!("{} of cache in {}", bytes(freed), shown(&cache)),
    );
    context.ui.message("cleaned", || json!({ "path": shown(&cache), "bytes": freed }));
    Ok(())
}
