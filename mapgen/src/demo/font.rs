//! The letters that the signs need, five dots by seven.

const GLYPHS: &str = "src2mVAULT";
const DOTS: [&str; 7] = [
    "..... ..... ..... .###. ..... #...# .###. #...# #.... #####",
    "..... ..... ..... #...# ..... #...# #...# #...# #.... ..#..",
    ".#### #.##. .#### ....# ####. #...# #...# #...# #.... ..#..",
    "#.... ##..# #.... ..##. #.#.# #...# ##### #...# #.... ..#..",
    ".###. #.... #.... .#... #.#.# #...# #...# #...# #.... ..#..",
    "....# #.... #.... #.... #.#.# .#.#. #...# #...# #.... ..#..",
    "####. #.... .#### ##### #.#.# ..#.. #...# .###. ##### ..#..",
];
/// From one letter to the next.
const ADVANCE: usize = 6;

/// Whether there is ink at a place, in dots from the middle of the text.
pub(super) fn is_inked(text: &str, x: f64, y: f64) -> bool {
    let (x, y) = (x + (text.len() * ADVANCE - 1) as f64 / 2.0, y + DOTS.len() as f64 / 2.0);
    let dot = || {
        let glyph = GLYPHS.find(text.chars().nth(x as usize / ADVANCE)?)?;
        DOTS.get(y as usize)?.as_bytes().get(glyph * ADVANCE + x as usize % ADVANCE)
    };
    x >= 0.0 && y >= 0.0 && dot() == Some(&b'#')
}
