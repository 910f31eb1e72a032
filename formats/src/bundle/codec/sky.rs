//! What `sky.json` must hold to.

use super::json::{all_finite, json_table};
use super::wire::ensure;
use crate::Result;
use crate::bundle::{Sky, SkyCamera, SkyFog, SkySide};

json_table!(Sky, check_sky);

fn check_sky(Sky { faces, sides, camera }: &Sky) -> Result<()> {
    for face in faces {
        ensure(face.corners.len() >= 3, "a sky face has fewer than three corners")?;
        all_finite(face.corners.iter().flatten())?;
    }
    let mut lengths = sides.iter().flatten().flat_map(|side| side.size);
    let fits = lengths.all(|texels| (1..=SkySide::MOST_TEXELS).contains(&texels));
    ensure(fits, "a side of the sky is empty or too large")?;
    camera.iter().try_for_each(check_camera)
}

fn check_camera(SkyCamera { origin, scale, fog }: &SkyCamera) -> Result<()> {
    all_finite(origin.iter().chain([scale]))?;
    ensure(*scale >= 1.0, "the sky camera's scale is less than 1")?;
    let Some(SkyFog { color, start, end, max_density }) = fog else { return Ok(()) };
    all_finite(color.iter().chain([start, end]))?;
    ensure(start < end, "the sky's fog ends before it starts")?;
    ensure((0.0..=1.0).contains(max_density), "the sky's fog has a density outside 0 to 1")
}
