//! A map's story and surface properties. The sounds that they name may be undefined.

use std::io::{Read, Seek};

use formats::bundle::{Story, SurfaceProperties};

use super::parts::{Counts, Host};
use super::{Bundle, Result};

impl<R: Read + Seek> Bundle<R> {
    pub(super) fn verify_story(&mut self, _: &Host<'_>, story: &Story) -> Result<Counts> {
        Ok(vec![
            ("scenes", story.scenes.len()),
            ("captions", story.captions.len()),
            ("strings", story.strings.len()),
            ("titles", story.titles.len() + usize::from(story.chapter.is_some())),
            ("level_changes", story.level_changes.len()),
            ("landmarks", story.landmarks.len()),
            ("scripts", story.scripts.len()),
        ])
    }

    pub(super) fn verify_surface_properties(
        &mut self,
        _: &Host<'_>,
        table: &SurfaceProperties,
    ) -> Result<Counts> {
        Ok(vec![("surfaces", table.surfaces.len())])
    }
}
