//! `ambient.bin`, `world_lights.json`, `prop_light.json` and `cubemaps.json`.

use super::json::{all_finite, json_table};
use super::wire::{Wire, Writer, check_version, ensure};
use super::{OptionalTable, WholeTable};
use crate::bundle::{
    Ambient, AmbientCube, Cubemap, Cubemaps, FORMAT_VERSION, PropLights, WorldLights,
};
use crate::{Cursor, Result};

const AMBIENT_MAGIC: [u8; 4] = *b"S2AM";
const CUBE_BYTES: usize = 36;

impl OptionalTable for Ambient {
    const FILE: &'static str = "ambient.bin";
}

impl OptionalTable for WorldLights {
    const FILE: &'static str = "world_lights.json";
}

impl OptionalTable for PropLights {
    const FILE: &'static str = "prop_light.json";
}

impl OptionalTable for Cubemaps {
    const FILE: &'static str = "cubemaps.json";
}

json_table!(WorldLights, check_world_lights);
json_table!(PropLights, check_prop_lights);
json_table!(Cubemaps, check_cubemaps);

impl WholeTable for Ambient {
    fn encode(&self) -> Result<Vec<u8>> {
        check_ambient(self)?;
        let mut writer = Writer(AMBIENT_MAGIC.to_vec());
        writer.u32(FORMAT_VERSION);
        writer.length(self.cubes.len())?;
        for cube in &self.cubes {
            writer.floats(&cube.position)?;
            writer.0.extend(cube.sides.as_flattened());
        }
        writer.length(self.leaves.len())?;
        for cubes in &self.leaves {
            writer.varint(cubes.start);
            writer.varint(cubes.end - cubes.start);
        }
        Ok(writer.0)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes, "the ambient table");
        ensure(cursor.read::<[u8; 4]>()? == AMBIENT_MAGIC, "the table does not start with `S2AM`")?;
        check_version(cursor.u32()?, FORMAT_VERSION)?;
        let mut table = Self::default();
        for _ in 0..cursor.count(CUBE_BYTES)? {
            table.cubes.push(AmbientCube { position: cursor.floats()?, sides: cursor.read()? });
        }
        for _ in 0..cursor.count(2)? {
            let first = cursor.varint()?;
            table.leaves.push(first..first.saturating_add(cursor.varint()?));
        }
        cursor.end()?;
        check_ambient(&table).map(|()| table)
    }
}

fn check_ambient(table: &Ambient) -> Result<()> {
    let mut leaves = table.leaves.iter();
    let are_lit = leaves.all(|cubes| !cubes.is_empty() && cubes.end as usize <= table.cubes.len());
    ensure(are_lit, "a leaf names no cube, or one that is absent")
}

fn check_world_lights(table: &WorldLights) -> Result<()> {
    table.lights.iter().try_for_each(|light| {
        let vectors = [&light.position, &light.direction, &light.color, &light.falloff];
        all_finite(vectors.into_iter().chain(&light.cone).flatten().chain(&light.radius))
    })
}

fn check_prop_lights(table: &PropLights) -> Result<()> {
    ensure(table.colors <= PropLights::MOST_COLORS, "there are too many vertex colours")?;
    let mut runs = table.props.values().filter_map(|prop| prop.colors);
    let exist = runs.all(|[first, count]| first.saturating_add(count) <= table.colors);
    ensure(exist, "a prop names a vertex colour that is absent")?;
    all_finite(table.props.values().flat_map(|prop| &prop.origin))
}

fn check_cubemaps(table: &Cubemaps) -> Result<()> {
    let fits = |cubemap: &Cubemap| (1..=Cubemap::MOST_SIDE).contains(&cubemap.side);
    ensure(table.cubemaps.values().all(fits), "a cubemap's side is 0, or over 128")?;
    let mut named = table.samples.iter().flat_map(|sample| &sample.cubemap).chain(&table.default);
    ensure(named.all(|key| table.cubemaps.contains_key(key)), "a cubemap is named, but absent")?;
    all_finite(table.samples.iter().flat_map(|sample| &sample.position))
}
