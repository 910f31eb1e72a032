use formats::bundle::Rect;
use proptest::prelude::*;

use super::*;

const CLAMP_S: u32 = 4;

/// A VTF 7.1 in RGBA8888 whose texels are `texel(mip, x, y)`.
fn vtf(size: [u16; 2], mips: u8, flags: u32, texel: impl Fn(u8, u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = b"VTF\0\x07\0\0\0\x01\0\0\0\x40\0\0\0".to_vec();
    bytes.extend(size.into_iter().flat_map(u16::to_le_bytes).chain(flags.to_le_bytes()));
    bytes.resize(64, 0);
    bytes[56] = mips;
    for mip in (0..mips).rev() {
        let [width, height] = size.map(|side| u32::from(side >> mip).max(1));
        bytes.extend((0..width * height).flat_map(|at| texel(mip, at % width, at / width)));
    }
    bytes
}

fn numbered(mip: u8, x: u32, y: u32) -> [u8; 4] {
    [x as u8, (x >> 8) as u8, y as u8, 200 + mip]
}

/// A decoded PNG.
struct Sheet {
    tile: [u32; 2],
    channels: usize,
    bytes: Vec<u8>,
}

impl Sheet {
    fn all(vtf: &[u8], mip: u8, role: Role) -> Vec<Self> {
        encode(vtf, mip, role).unwrap().iter().map(|png| Self::read(png)).collect()
    }

    fn read(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(info.height % 3, 0);
        Self { tile: [info.width, info.height / 3 * 2], channels: info.color_type.samples(), bytes }
    }

    /// A texel of `level`, counted from the tile's corner.
    fn texel(&self, level: u32, x: u32, y: u32) -> &[u8] {
        let left: u32 = (1..level).map(|earlier| self.tile[0] >> earlier).sum();
        let top = if level == 0 { 0 } else { self.tile[1] };
        let at = ((top + y) * self.tile[0] + left + x) as usize;
        &self.bytes[at * self.channels..][..self.channels]
    }

    /// The share of opaque texels inside the gutter. No texel may be translucent.
    fn coverage(&self, level: u32) -> f64 {
        let [columns, rows] = self.tile.map(|side| 16 >> level..(side - 16) >> level);
        let points = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
        let alphas: Vec<u8> = points.map(|(x, y)| self.texel(level, x, y)[3]).collect();
        assert!(alphas.iter().all(|alpha| matches!(alpha, 0 | 255)));
        alphas.iter().filter(|&&alpha| alpha == 255).count() as f64 / alphas.len() as f64
    }
}

#[test]
fn the_smallest_sufficient_mip_is_chosen() {
    let mut header = Header::parse(&vtf([512, 128], 1, 0, numbered)).unwrap();
    let wanted = [[64, 16], [65, 16], [1, 64], [513, 1], [0, 0]];
    assert_eq!(wanted.map(|size| choose_mip(&header, Some(size))), [3, 2, 1, 0, 9]);
    assert_eq!(choose_mip(&header, None), 0);
    header.width = 16384;
    assert_eq!(mip_size(&header, choose_mip(&header, None)), [4096, 32]);
}

#[test]
fn large_images_split_row_by_row() {
    let corners =
        |size| split(size).iter().map(|r| [r.x, r.y, r.width, r.height]).collect::<Vec<_>>();
    assert_eq!(corners([4064, 1]), [[0, 0, 4064, 1]]);
    assert_eq!(
        corners([4096, 4065]),
        [[0, 0, 4064, 4064], [4064, 0, 32, 4064], [0, 4064, 4064, 1], [4064, 4064, 32, 1]]
    );
}

#[test]
fn gutters_wrap_or_clamp_by_axis() {
    let sheet = &Sheet::all(&vtf([20, 5], 1, CLAMP_S, numbered), 0, Role::Translucent)[0];
    assert_eq!(sheet.tile, [64, 48]);
    for (x, y) in (0..64 * 48).map(|at| (at % 64, at / 64)) {
        assert_eq!(sheet.texel(0, x, y), numbered(0, x.clamp(16, 35) - 16, (y + 4) % 5));
    }
}

#[test]
fn split_images_lose_nothing_and_continue_across_the_cut() {
    let sheets = Sheet::all(&vtf([4096, 16], 1, 0, numbered), 0, Role::Translucent);
    assert_eq!(sheets.iter().map(|sheet| sheet.tile).collect::<Vec<_>>(), [[4096, 48], [64, 48]]);
    for (sheet, start) in sheets.iter().zip([0, 4064]) {
        for x in 0..sheet.tile[0] {
            assert_eq!(sheet.texel(0, x, 16), numbered(0, (start + x + 4080) % 4096, 0));
        }
    }
    assert_eq!(sheets[0].texel(4, 255, 1), sheets[1].texel(4, 1, 1));
}

#[test]
fn levels_average_light_and_the_rest_of_the_sheet_is_zero() {
    let checker = vtf([16, 16], 1, 0, |_, x, y| [((x + y) % 2 * 255) as u8; 4]);
    let sheet = &Sheet::all(&checker, 0, Role::Opaque)[0];
    for level in 1..LEVELS {
        let side = 48 >> level;
        assert_eq!(
            [sheet.texel(level, 0, 0), sheet.texel(level, side - 1, side - 1)],
            [[188; 3]; 2]
        );
    }
    assert_eq!([sheet.texel(2, 0, 12), sheet.texel(4, 3, 0)], [[0; 3]; 2]);
}

#[test]
fn unseen_colour_does_not_bleed() {
    let stripes = vtf([16, 16], 1, 0, |_, x, _| [[255, 0, 0, 255], [0, 255, 0, 0]][x as usize % 2]);
    assert_eq!(Sheet::all(&stripes, 0, Role::Translucent)[0].texel(1, 9, 9), [255, 0, 0, 128]);
}

#[test]
fn stored_mips_are_used_and_deeper_ones_made() {
    let file = vtf([64, 64], 2, 0, |mip, _, _| [mip + 1; 4]);
    for (mip, side) in [(1, 64), (2, 48), (255, 48)] {
        let sheet = &Sheet::all(&file, mip, Role::Translucent)[0];
        assert_eq!((sheet.tile, sheet.texel(0, 16, 16)), ([side; 2], &[2; 4][..]));
    }
}

#[test]
fn a_fine_mesh_keeps_its_coverage_and_still_tiles() {
    let mesh =
        vtf([128, 128], 1, 0, |_, x, y| [9, 9, 9, if x % 4 * (y % 4) == 0 { 130 } else { 120 }]);
    let sheet = &Sheet::all(&mesh, 0, Role::Cutout(128))[0];
    for level in 0..LEVELS {
        assert_eq!(sheet.coverage(level), 7.0 / 16.0, "level {level}");
        for (x, y) in (0..32 >> level).flat_map(|x| (0..160 >> level).map(move |y| (x, y))) {
            assert_eq!(sheet.texel(level, x, y), sheet.texel(level, x + (128 >> level), y));
        }
    }
}

#[test]
fn coverage_comes_from_mip_0_if_the_file_has_it() {
    let alpha = |mip, x| if mip > 0 { 190 } else { 255 * u8::from(x % 4 != 0) };
    let file = vtf([64, 64], 2, 0, |mip, x, _| [9, 9, 9, alpha(mip, x)]);
    assert_eq!(Sheet::all(&file, 1, Role::Cutout(128))[0].coverage(0), 0.75);
    assert_eq!(Sheet::all(&file[..file.len() - 1], 1, Role::Cutout(128))[0].coverage(0), 1.0);
}

#[test]
fn an_enormous_image_is_refused() {
    let mut file = vtf([1, 1], 1, 0, numbered);
    file[16..20].fill(0xff);
    assert_eq!(encode(&file, 9, Role::Opaque).unwrap_err().kind, ErrorKind::TooLarge);
}

#[test]
fn damaged_files_encode_or_fail_cleanly() {
    let file = vtf([12, 7], 3, 0, |_, x, y| [1, 2, 3, (x * y * 9) as u8]);
    for (at, value) in (0..64).flat_map(|at| [0, 1, 13, 255].map(|value| (at, value))) {
        let mut damaged = file.clone();
        damaged[at] = value;
        if let Ok(pngs) = encode(&damaged, (at % 5) as u8, Role::Cutout(value)) {
            let size = mip_size(&Header::parse(&damaged).unwrap(), (at % 5) as u8);
            assert_eq!(Sheet::read(&pngs[0]).tile, split(size)[0].tile_size());
        }
    }
}

proptest! {
    #[test]
    fn tiles_are_aligned_inside_snug_pages_and_apart(
        sizes in prop::collection::vec(
            prop::array::uniform2(prop_oneof![9 => 1..300_u32, 3 => 1..2100_u32, 1 => 1..9000_u32]),
            0..150,
        )
    ) {
        let layout = pack(&sizes);
        let mut pages = vec![Vec::<[u32; 4]>::new(); layout.pages.len()];
        prop_assert_eq!(layout.placements.len(), sizes.len());
        for (&size, placements) in sizes.iter().zip(&layout.placements) {
            prop_assert_eq!(placements.len(), split(size).len());
            for (at, [width, height]) in placements.iter().zip(split(size).into_iter().map(Rect::tile_size)) {
                prop_assert_eq!([at.x % 16, at.y % 16], [0, 0]);
                let new = [at.x, at.y, at.x + width, at.y + height];
                let overlaps = |old: &[u32; 4]| (0..2).all(|a| old[a] < new[a + 2] && new[a] < old[a + 2]);
                prop_assert!(!pages[at.page as usize].iter().any(overlaps));
                pages[at.page as usize].push(new);
            }
        }
        for (tiles, size) in pages.iter().zip(layout.pages) {
            let extent = [2, 3].map(|edge| tiles.iter().map(|tile| tile[edge]).max());
            prop_assert_eq!(extent, size.map(Some));
            prop_assert!(size[0].max(size[1]) <= PAGE_SIDE);
        }
    }
}
