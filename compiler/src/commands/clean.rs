//! `src2mcc clean`: deletes the cache, and nothing else.

use queries::{Code, Diagnostic, Fallible};
use serde_json::json;

use super::Context;
use crate::args::ProjectArgs;
use crate::output::undeletable;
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
    let freed = queries::clear_cache(&cache).map_err(|(file, cause)| undeletable(&file, &cause))?;
    context.ui.status(
        Tone::Good,
        "Removed",
        &format!("{} of cache in {}", bytes(freed), shown(&cache)),
    );
    context.ui.message("cleaned", || json!({ "path": shown(&cache), "bytes": freed }));
    Ok(())
}
