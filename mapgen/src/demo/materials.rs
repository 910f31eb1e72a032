//! The demo's materials, and where each is kept.

use std::sync::LazyLock;

use super::pictures;
use super::textures::{self, tile};
use crate::{Image, Map, PixelFormat, Vmt, VpkEntry, VtfOptions, vpk, vtf};

pub(super) const BRICK: &str = "demo/brick";
pub(super) const CANVAS: &str = "demo/canvas";
pub(super) const DIRT: &str = "demo/dirt";
pub(super) const DROPLET: &str = "demo/droplet";
pub(super) const FENCE: &str = "demo/fence";
pub(super) const GLASS: &str = "demo/glass";
pub(super) const GLOW_AMBER: &str = "demo/glow_amber";
pub(super) const GLOW_BLUE: &str = "demo/glow_blue";
pub(super) const GLOW_PINK: &str = "demo/glow_pink";
pub(super) const HEDGE: &str = "demo/hedge";
pub(super) const LAWN: &str = "demo/lawn";
pub(super) const METAL: &str = "demo/metal";
pub(super) const MODEL_METAL: &str = "models/demo/metal";
pub(super) const MODEL_WOOD: &str = "models/demo/wood";
pub(super) const PAVING: &str = "demo/paving";
pub(super) const PLASTER: &str = "demo/plaster";
pub(super) const PLASTER_ROSE: &str = "demo/plaster_rose";
pub(super) const ROOF: &str = "demo/roof";
pub(super) const ROSETTE: &str = "demo/rosette";
pub(super) const SIGN: &str = "demo/sign";
pub(super) const STONE: &str = "demo/stone";
pub(super) const VAULT_SIGN: &str = "demo/vault_sign";
pub(super) const VINE: &str = "demo/vine";
pub(super) const WATER: &str = "demo/water";
pub(super) const WINDOW: &str = "demo/window";
pub(super) const WOOD: &str = "demo/wood";

const IN_VPK: [&str; 3] = [CANVAS, METAL, ROOF];
const IN_PAKFILE: &str = VAULT_SIGN;

/// A material, and the base texture that shares its name.
struct Asset {
    name: &'static str,
    vmt: Vmt,
    image: Image,
}

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    let rose = Vmt::new("replace").with("$basetexture", PLASTER_ROSE);
    let lawn = Vmt::new("WorldVertexTransition")
        .with("$basetexture", LAWN)
        .with("$basetexture2", DIRT)
        .with("$surfaceprop", "grass");
    let droplet = Vmt::new("SpriteCard").with("$basetexture", DROPLET);
    vec![
        Asset::lit(BRICK, "brick", tile(textures::brick)),
        Asset::lit(CANVAS, "carpet", tile(textures::canvas)),
        Asset::lit(DIRT, "dirt", tile(textures::dirt)),
        Asset { name: DROPLET, vmt: droplet, image: pictures::droplet() },
        Asset::lit(FENCE, "metalgrate", pictures::fence()).with("$alphatest"),
        Asset::lit(GLASS, "glass", pictures::glass()).with("$translucent"),
        Asset::glowing(GLOW_AMBER, [255, 176, 72]),
        Asset::glowing(GLOW_BLUE, [64, 196, 255]),
        Asset::glowing(GLOW_PINK, [255, 84, 176]),
        Asset::lit(HEDGE, "foliage", tile(textures::hedge)),
        Asset { name: LAWN, vmt: lawn, image: tile(textures::grass) },
        Asset::lit(METAL, "metal", tile(textures::metal)),
        Asset::lit(PAVING, "concrete", tile(textures::paving)),
        Asset::lit(PLASTER, "plaster", tile(|at| textures::plaster(at, [200, 170, 124]))),
        Asset {
            name: PLASTER_ROSE,
            vmt: Vmt::patch(PLASTER).block(rose),
            image: tile(|at| textures::plaster(at, [198, 126, 104])),
        },
        Asset::lit(ROOF, "tile", tile(textures::roof)),
        Asset::lit(ROSETTE, "tile", pictures::rosette()).with("$translucent").with("$decal"),
        Asset::lit(SIGN, "wood", pictures::sign("src2mcc")),
        Asset::lit(STONE, "rock", tile(textures::stone)),
        Asset::lit(VAULT_SIGN, "wood", pictures::sign("VAULT")),
        Asset::lit(VINE, "foliage", pictures::vine()).with("$alphatest"),
        Asset::lit(WATER, "water", pictures::water()).with("$translucent"),
        Asset::lit(WINDOW, "wood", pictures::window()),
        Asset::lit(WOOD, "wood", tile(textures::wood)),
    ]
});

impl Asset {
    fn lit(name: &'static str, surface: &str, image: Image) -> Self {
        Self { name, vmt: Vmt::lightmapped(name).with("$surfaceprop", surface), image }
    }

    fn glowing(name: &'static str, colour: [u8; 3]) -> Self {
        let vmt = Vmt::new("UnlitGeneric").with("$basetexture", name);
        Self { name, vmt, image: pictures::glow(colour) }
    }

    fn with(self, switch: &str) -> Self {
        Self { vmt: self.vmt.with(switch, 1), ..self }
    }

    fn files(&self) -> [(String, Vec<u8>); 2] {
        let opaque = self.image.pixels.iter().all(|pixel| pixel[3] == u8::MAX);
        let format = if opaque { PixelFormat::Dxt1 } else { PixelFormat::Dxt5 };
        let minor_version = if IN_VPK.contains(&self.name) { 5 } else { 2 };
        let texture = vtf(&self.image, VtfOptions { minor_version, format, flags: 0 });
        let path = |extension| format!("materials/{}.{extension}", self.name);
        [(path("vmt"), self.vmt.clone().into()), (path("vtf"), texture)]
    }
}

fn files(wanted: impl Fn(&str) -> bool) -> Vec<(String, Vec<u8>)> {
    ASSETS.iter().filter(|asset| wanted(asset.name)).flat_map(Asset::files).collect()
}

/// The loose materials and the VPK.
pub(super) fn game_files() -> Vec<(String, Vec<u8>)> {
    let archived = files(|name| IN_VPK.contains(&name)).into_iter();
    let entries: Vec<_> = archived.map(|(path, bytes)| VpkEntry::new(&path, bytes)).collect();
    let mut loose = files(|name| !IN_VPK.contains(&name) && name != IN_PAKFILE);
    for (name, texture) in [(MODEL_METAL, METAL), (MODEL_WOOD, WOOD)] {
        let material = Vmt::new("VertexLitGeneric").with("$basetexture", texture);
        loose.push((format!("materials/{name}.vmt"), material.into()));
    }
    loose.extend(vpk("demo_content", 2, &entries));
    loose
}

/// The files that the vault carries with it.
pub(super) fn packed_files() -> Vec<(String, Vec<u8>)> {
    files(|name| name == IN_PAKFILE)
}

/// An empty map that knows every material's size and colour.
pub(super) fn empty_map() -> Map {
    let materials = ASSETS.iter().map(|asset| (asset.name.to_owned(), asset.image.material()));
    Map { materials: materials.collect(), ..Map::default() }
}
