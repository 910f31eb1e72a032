//! Captions and language files.

use crate::bytes::{fit, put, record};

const BLOCK_BYTES: usize = 8192;

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A text file of tokens and their texts, in UTF-16 as the games have them.
pub fn language_file(texts: &[(&str, &str)]) -> Vec<u8> {
    let escaped = |text: &str| text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    let row = |&(token, text): &(&str, &str)| format!("\"{token}\" \"{}\"\r\n", escaped(text));
    let rows: String = texts.iter().map(row).collect();
    utf16(&format!("\u{feff}lang\r\n{{\r\nLanguage English\r\nTokens\r\n{{\r\n{rows}}}\r\n}}\r\n"))
}

/// A compiled `.dat` of tokens and their captions.
pub fn compiled_captions(texts: &[(&str, &str)]) -> Vec<u8> {
    let (mut directory, mut blocks) = (Vec::new(), Vec::new());
    for (token, text) in texts {
        let text = record!(utf16(text), 0_u16);
        if blocks.len() % BLOCK_BYTES + text.len() > BLOCK_BYTES {
            blocks.resize(blocks.len().next_multiple_of(BLOCK_BYTES), 0);
        }
        let (block, offset) = (blocks.len() / BLOCK_BYTES, blocks.len() % BLOCK_BYTES);
        let checksum = crc32fast::hash(token.to_lowercase().as_bytes());
        directory.push((checksum, fit::<u32>(block), [offset, text.len()].map(fit::<u16>)));
        blocks.extend(text);
    }
    directory.sort_unstable();
    blocks.resize(blocks.len().next_multiple_of(BLOCK_BYTES), 0);

    let first_block = (24 + 12 * texts.len()).next_multiple_of(512);
    let counts = [blocks.len() / BLOCK_BYTES, BLOCK_BYTES, texts.len(), first_block];
    let mut out = record!(b"VCCD", 1_u32, counts.map(fit::<u32>));
    directory.iter().for_each(|(checksum, block, place)| put!(out, checksum, block, place));
    out.resize(first_block, 0);
    record!(out, blocks)
}
