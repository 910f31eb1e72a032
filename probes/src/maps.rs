//! Maps and their lumps.

use formats::bsp::{
    self, AmbientLight, Directory, LeafAmbient, LumpEntry, LumpId, Record, SideFile,
};
use formats::compression::{Codec, unpack};
use formats::{Cursor, Result};

/// A whole map: its header, and then every lump.
pub fn bsp(bytes: &[u8]) -> Result<()> {
    let directory = Directory::parse(bytes, bytes.len() as u64)?;
    let read = |id| {
        let entry = directory.lump(id);
        match (id, content(bytes, entry)?) {
            (LumpId::GAME, lump) => children(&lump, entry.range.start),
            (_, lump) => records(id, entry.version, &lump),
        }
    };
    LumpId::all().map(read).fold(Ok(()), Result::and)
}

/// A `.lmp` file.
pub fn side_file(bytes: &[u8]) -> Result<()> {
    let SideFile { id, entry } = SideFile::parse(bytes, bytes.len() as u64)?;
    records(id, entry.version, &content(bytes, &entry)?)
}

/// One lump, after a byte each for its number and its version.
pub fn lump(bytes: &[u8]) -> Result<()> {
    let mut input = Cursor::new(bytes, "the input");
    let [number, version] = input.read::<[u8; 2]>()?;
    let id = LumpId::all().take(usize::from(number) + 1).last().expect("a map has lumps");
    records(id, version.into(), input.rest())
}

/// The game lump, after four bytes of its offset in the map.
pub fn game_lump(bytes: &[u8]) -> Result<()> {
    let mut input = Cursor::new(bytes, "the input");
    let offset = input.u32()?;
    children(input.rest(), offset.into())
}

/// The entity lump.
pub fn entities(bytes: &[u8]) -> Result<()> {
    let parsed = bsp::entities::parse(bytes).inspect_err(|error| {
        let text = bsp::entities::source(bytes);
        assert!(error.span.clone().is_none_or(|span| text.get(span).is_some()));
    });
    for entity in parsed? {
        let _ = (entity.class(), entity.int("spawnflags"), entity.brush_model());
        let numbers = [entity.vector("origin"), entity.angles()];
        assert!(numbers.as_flattened().iter().all(|number| number.is_finite()));
        assert!(entity.outputs().all(|output| output.delay.is_finite()));
    }
    Ok(())
}

/// A lump's unpacked bytes. The header's reader has checked that it lies in the file.
pub(crate) fn content(file: &[u8], entry: &LumpEntry) -> Result<Vec<u8>> {
    let stored = &file[entry.range.start as usize..entry.range.end as usize];
    match entry.unpacked_size {
        Some(size) => unpack(Codec::ValveLzma, stored, size as usize),
        None => Ok(stored.to_vec()),
    }
}

fn records(id: LumpId, version: u32, bytes: &[u8]) -> Result<()> {
    fn of<T: Record>(bytes: &[u8], version: u32) -> Result<()> {
        T::parse_lump(bytes, version).map(drop)
    }
    let read: fn(&[u8], u32) -> Result<()> = match id {
        LumpId::PLANES => of::<bsp::Plane>,
        LumpId::TEXDATA => of::<bsp::TexData>,
        LumpId::VERTEXES => of::<bsp::Vertex>,
        LumpId::NODES => of::<bsp::Node>,
        LumpId::TEXINFO => of::<bsp::TexInfo>,
        LumpId::FACES | LumpId::FACES_HDR => of::<bsp::Face>,
        LumpId::EDGES => of::<bsp::Edge>,
        LumpId::SURFEDGES => of::<i32>,
        LumpId::MODELS => of::<bsp::Model>,
        LumpId::WORLD_LIGHTS | LumpId::WORLD_LIGHTS_HDR => of::<bsp::WorldLight>,
        LumpId::LEAF_FACES | LumpId::LEAF_BRUSHES => of::<u16>,
        LumpId::BRUSHES => of::<bsp::Brush>,
        LumpId::BRUSH_SIDES => of::<bsp::BrushSide>,
        LumpId::DISPINFO => of::<bsp::DispInfo>,
        LumpId::DISP_VERTS => of::<bsp::DispVert>,
        LumpId::CUBEMAPS => of::<bsp::CubemapOrigin>,
        LumpId::TEXTURE_NAME_OFFSETS => of::<u32>,
        LumpId::LEAVES => |bytes, version| {
            let _ = AmbientLight::in_leaves(bytes);
            of::<bsp::LeafSky>(bytes, version).and(of::<bsp::Leaf>(bytes, version))
        },
        _ => return irregular(id, bytes),
    };
    read(bytes, version)
}

/// Where a reader takes two lumps, these bytes serve as both.
fn irregular(id: LumpId, bytes: &[u8]) -> Result<()> {
    match id {
        LumpId::ENTITIES => entities(bytes)?,
        LumpId::VISIBILITY => visibility(bytes)?,
        LumpId::OVERLAYS => drop(bsp::overlays(bytes, bytes)?),
        LumpId::WATER_OVERLAYS => drop(bsp::water_overlays(bytes)?),
        LumpId::TEXTURE_NAMES => drop([0, 7, u32::MAX].map(|at| bsp::texture_name(bytes, at))),
        LumpId::AMBIENT | LumpId::AMBIENT_HDR => ambient(&[], bytes).or(ambient(&[0; 4], bytes))?,
        LumpId::AMBIENT_INDEX | LumpId::AMBIENT_INDEX_HDR => drop(ambient(bytes, &[0; 28 << 8])),
        _ => {}
    }
    Ok(())
}

fn visibility(bytes: &[u8]) -> Result<()> {
    let sets = bsp::visible_sets(bytes)?;
    assert!(sets.iter().all(|set| set.len() == sets.len().div_ceil(8)));
    Ok(())
}

fn ambient(index: &[u8], samples: &[u8]) -> Result<()> {
    let AmbientLight { leaves, samples } = AmbientLight::in_lumps(index, samples)?;
    for leaf in leaves {
        if let LeafAmbient::Own(own) = leaf {
            assert!(!samples[own].is_empty());
        }
    }
    Ok(())
}

fn children(lump: &[u8], offset: u64) -> Result<()> {
    let children = bsp::game_lumps(lump, offset)?;
    let _ = (bsp::has_detail_props(&children), bsp::static_props(&children, 21));
    let statics = bsp::static_props(&children, 20);
    for hdr in [false, true] {
        let details = bsp::detail_props(&children, hdr)?;
        let is_lit =
            |prop: &bsp::DetailProp| details.styled_light.get(prop.styles.clone()).is_some();
        assert!(details.props.iter().all(is_lit));
    }
    statics.map(drop)
}
