//! Both skies: the box's files, and the 3D room.

use glam::DVec3;

use crate::{Entity, Image, Map, PixelFormat, Point, Vmt, VtfOptions, vtf};

const SKY: &str = "tools/toolsskybox";
const CLAMPED: u32 = 0x4 | 0x8;

/// Each side's suffix, and in Source's axes the directions to its middle, its right and its top.
const SIDES: [(&str, [DVec3; 3]); 6] = [
    ("rt", [DVec3::X, DVec3::NEG_Y, DVec3::Z]),
    ("lf", [DVec3::NEG_X, DVec3::Y, DVec3::Z]),
    ("bk", [DVec3::Y, DVec3::X, DVec3::Z]),
    ("ft", [DVec3::NEG_Y, DVec3::NEG_X, DVec3::Z]),
    ("up", [DVec3::Z, DVec3::NEG_Y, DVec3::NEG_X]),
    ("dn", [DVec3::NEG_Z, DVec3::NEG_Y, DVec3::X]),
];

/// The twelve files of the sky `name`, whose sides are `size` texels square.
///
/// `color` is given a unit vector on Source's axes.
pub fn sky_box(name: &str, size: u32, color: impl Fn(DVec3) -> [u8; 3]) -> Vec<(String, Vec<u8>)> {
    let from_middle = |texel: u32| f64::from(2 * texel + 1) / f64::from(size) - 1.0;
    let files = |(suffix, [ahead, right, up]): (&str, [DVec3; 3])| {
        let image = Image::from_fn(size, size, |x, y| {
            let direction = ahead + right * from_middle(x) - up * from_middle(y);
            let [red, green, blue] = color(direction.normalize());
            [red, green, blue, 255]
        });
        let stem = format!("skybox/{name}{suffix}");
        let material = Vmt::new("Sky").with("$basetexture", &stem).with("$nofog", 1);
        let options = VtfOptions { flags: CLAMPED, ..PixelFormat::Bgr888.into() };
        [
            (format!("materials/{stem}.vmt"), material.to_string().into_bytes()),
            (format!("materials/{stem}.vtf"), vtf(&image, options)),
        ]
    };
    SIDES.into_iter().flat_map(files).collect()
}

impl Map {
    /// Names the sky's box, which shows through sides painted `tools/toolsskybox`.
    pub fn sky(&mut self, name: &str) -> &mut Self {
        self.world_keys.retain(|(key, _)| key != "skyname");
        self.world_keys.push(("skyname".to_owned(), name.to_owned()));
        self
    }

    /// Seals a 3D sky room that reaches this far each way from its `sky_camera`.
    ///
    /// What stands at `camera + p` shows at `p * scale` in the map.
    pub fn sky_room(&mut self, camera: impl Point, reach: i32, scale: u32) -> &mut Self {
        let (camera, reach) = (camera.vector(), f64::from(reach));
        self.room(camera - reach, camera + reach, SKY);
        self.spawn(Entity::point("sky_camera", camera).with("scale", scale))
    }
}
