use src2mcc_formats::ErrorKind;
use src2mcc_formats::compression::{Codec, unpack, valve_lzma_size};

use crate::fields;

pub(crate) const TEXT: &[u8] = b"one fence, two fences, three fences";
// The streams are the work of liblzma and zlib.
const WITH_MARKER: &str = "00379b88ce76647d1f152971cda93d23fb872627269e2b187d94fd1687dffffbd4c000";
const WITHOUT_MARKER: &str = "00379b88ce76647d1f152971cda93d23fb872627269e2b187d94f52ee7e0";
const DEFLATED: &str = "cbcf4b55484bcd4b4ed5512829cf87308b81ec8ca254a8443100";
/// The usual literal and position bits, and a dictionary of 4 GiB.
const PROPERTIES: &str = "5dffffffff";

fn hex(text: &str) -> Vec<u8> {
    (0..text.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap())
        .collect()
}

fn valve(stream: &str, size: usize) -> Vec<u8> {
    let sizes = fields(&[(size as u64, 4), (stream.len() as u64 / 2, 4)]);
    [b"LZMA".to_vec(), sizes, hex(PROPERTIES), hex(stream)].concat()
}

/// `TEXT` in every packing.
pub(crate) fn samples() -> [(Codec, Vec<u8>); 6] {
    let zipped = |stream| hex(&format!("09140500{PROPERTIES}{stream}"));
    [
        (Codec::Stored, TEXT.to_vec()),
        (Codec::Deflate, hex(DEFLATED)),
        (Codec::ZipLzma, zipped(WITH_MARKER)),
        (Codec::ZipLzma, zipped(WITHOUT_MARKER)),
        (Codec::ValveLzma, valve(WITH_MARKER, TEXT.len())),
        (Codec::ValveLzma, valve(WITHOUT_MARKER, TEXT.len())),
    ]
}

#[test]
fn every_codec_unpacks_with_or_without_an_end_marker() {
    for (codec, packed) in samples() {
        assert_eq!(unpack(codec, &packed, TEXT.len()).unwrap(), TEXT, "{codec:?}");
        assert_eq!(valve_lzma_size(&packed), (codec == Codec::ValveLzma).then_some(TEXT.len()));
    }
}

#[test]
fn false_sizes_and_short_streams_are_errors() {
    for (codec, packed) in samples() {
        assert!(unpack(codec, &packed, 1 << 30).is_err(), "{codec:?}");
        assert!(unpack(codec, &packed[..packed.len() - 12], TEXT.len()).is_err(), "{codec:?}");
        assert_eq!(unpack(codec, &packed, usize::MAX).unwrap_err().kind, ErrorKind::TooLarge);
    }
    assert!(unpack(Codec::ValveLzma, &valve(WITHOUT_MARKER, 2 << 30), 2 << 30).is_err());
    assert!(unpack(Codec::Deflate, &hex(DEFLATED), TEXT.len() - 1).is_err());
}

#[test]
fn a_damaged_stream_is_an_error() {
    let mut packed = valve(WITHOUT_MARKER, TEXT.len());
    packed[18] ^= 0xff;
    assert_eq!(unpack(Codec::ValveLzma, &packed, TEXT.len()).unwrap_err().kind, ErrorKind::Corrupt);
}
