use src2mcc_formats::ErrorKind;
use src2mcc_formats::vtf::{self, Header, srgb};

use crate::{fields, survives_mutation};

const CUBEMAP: u64 = 0x4000;

/// A square texture with a thumbnail. From 7.3 on, another resource follows the images.
fn file(minor: u64, format: u64, [side, mips, frames, flags]: [u64; 4], images: &[u8]) -> Vec<u8> {
    let header_size = [64, 64, 80, 104][minor.min(3) as usize];
    let mut bytes = b"VTF\0".to_vec();
    bytes.extend(fields(&[(7, 4), (minor, 4), (header_size, 4), (side, 2), (side, 2), (flags, 4)]));
    bytes.extend(fields(&[(frames, 28), (format, 4), (mips, 1), (13, 4), (4, 1), (4, 1), (1, 5)]));
    let end = 112 + images.len() as u64;
    bytes.extend(fields(&[(3, 12), (0x10, 4), (end, 4), (0x0243_5243, 4), (113, 4)]));
    bytes.extend(fields(&[(0x30, 4), (112, 4)]));
    bytes.truncate(header_size as usize);
    [&bytes, &[0xee; 8][..], images, &vec![0xee; if minor < 3 { 0 } else { 32 }]].concat()
}

/// A cubemap of two frames and two mips, each image a grey that tells which it is.
fn cubemap(minor: u64, faces: u8) -> Vec<u8> {
    let mut images = Vec::new();
    for (mip, frame) in [(1, 0), (1, 1), (0, 0), (0, 1)] {
        let grey = |face| vec![100 * mip + 10 * frame + face; 4 >> (2 * mip)];
        images.extend((0..faces).flat_map(grey));
    }
    file(minor, 5, [2, 2, 2, CUBEMAP], &images)
}

#[test]
fn cubemaps_of_six_and_seven_faces_agree() {
    for (minor, faces) in [(0, 6), (1, 7), (2, 6), (2, 7), (3, 7), (4, 6), (4, 7), (5, 6)] {
        let bytes = cubemap(minor, faces);
        for (mip, frame, face) in [(0, 0, 0), (0, 1, 5), (1, 0, 3), (1, 1, 0)] {
            let image = vtf::decode(&bytes, mip, frame.into(), face).unwrap();
            assert_eq!((image.width, image.rgba[0]), (2 >> mip, 100 * mip + 10 * frame + face));
        }
        for (mip, frame, face) in [(2, 0, 0), (0, 2, 0), (0, 0, faces)] {
            assert!(vtf::decode(&bytes, mip, frame, face).is_err());
        }
    }
}

#[test]
fn texels_decode_by_the_stored_format() {
    let floats = |values: &[f32]| values.iter().flat_map(|v| v.to_le_bytes()).collect::<Vec<_>>();
    let halves = |values: [u64; 4]| fields(&values.map(|value| (value, 2)));
    for (format, stored, expected) in [
        (3, vec![1, 2, 3], [3, 2, 1, 255]),
        (4, vec![0x1f, 0], [255, 0, 0, 255]),
        (10, vec![255, 0, 0], [0; 4]),
        (11, vec![1, 2, 3, 4], [4, 1, 2, 3]),
        (13, vec![0, 0xf8, 0, 0, 0, 0, 0, 0], [255, 0, 0, 255]),
        (17, vec![0x1f, 0], [0, 0, 255, 255]),
        (19, vec![0x21, 0x43], [0x33, 0x22, 0x11, 0x44]),
        (20, vec![0, 0, 0, 0xf8, 3, 0, 0, 0], [0; 4]),
        (21, vec![0xe0, 0x03], [0, 255, 0, 0]),
        (24, halves([0x3800, 0x4800, 0x7e00, 0x3c00]), [188, 255, 0, 255]),
        (25, halves([2048, 9000, 0, 65535]), [188, 255, 0, 255]),
        (27, floats(&[0.5]), [188, 188, 188, 255]),
        (28, floats(&[-1.0, 0.5, f32::INFINITY]), [0, 188, 255, 255]),
        (29, floats(&[0.5, 0.0, 1.0, 0.5]), [188, 0, 255, 128]),
    ] {
        let image = vtf::decode(&file(2, format, [1, 1, 1, 0], &stored), 0, 0, 0).unwrap();
        assert_eq!(image.rgba, expected, "format {format}");
    }
}

#[test]
fn overhanging_blocks_are_cropped() {
    let blocks = [0xf800, 0x07e0, 0x001f, 0xffff].map(|color| (color, 8));
    let image = vtf::decode(&file(1, 13, [5, 1, 1, 0], &fields(&blocks)), 0, 0, 0).unwrap();
    let texels = image.rgba.as_chunks::<4>().0;
    let corners = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];
    assert_eq!((texels.len(), [18, 19, 20, 24].map(|at| texels[at])), (25, corners));
}

#[test]
fn sampled_coverage_is_not_fooled_by_stripes() {
    let stripes: Vec<u8> = (0..512 * 512).map(|at| 255 * u8::from(at % 8 == 0)).collect();
    assert_eq!(vtf::coverage(&file(2, 8, [512, 1, 1, 0], &stripes), 128).unwrap(), 0.125);
}

#[test]
fn other_variants_are_refused_by_name() {
    let plain = |minor, format| file(minor, format, [1, 1, 1, 0], &[0; 4]);
    for (bytes, name) in [(plain(6, 0), "Strata"), (plain(5, 70), "70"), (b"VTFX".into(), "Xbox")] {
        let error = Header::parse(&bytes).unwrap_err();
        assert!(error.kind == ErrorKind::Unsupported && error.message.contains(name), "{error}");
    }
}

#[test]
fn every_srgb_code_survives_the_round_trip() {
    let tables = srgb::tables();
    assert!((0..=255).all(|code| tables.to_srgb(tables.to_linear(code)) == code));
}

#[test]
fn mutations_give_a_whole_image_or_an_error() {
    for bytes in [cubemap(1, 7), cubemap(4, 6), file(5, 15, [6, 3, 1, 0], &[0x5a; 96])] {
        survives_mutation(&bytes, probes::vtf);
    }
}
