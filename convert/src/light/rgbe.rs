//! Light as three mantissas and an exponent, worth `rgb / 255 * 2^(alpha - 128)`, and its images.

/// The nearest luxel to a linear colour, which is finite and not negative.
pub fn from_light(color: [f32; 3]) -> [u8; 4] {
    let exponent = libm::frexpf(color.into_iter().fold(0.0, f32::max)).1.clamp(-127, 127);
    let [red, green, blue] = color.map(|part| (libm::ldexpf(part, -exponent) * 255.0 + 0.5) as u8);
    [red, green, blue, (exponent + 128) as u8]
}

/// The PNG file of rows of RGB or RGBA texels. Neither side is 0.
pub fn png<const CHANNELS: usize>([width, height]: [u32; 2], texels: &[[u8; CHANNELS]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(if CHANNELS == 3 { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_compression(png::Compression::Fast);
    let bytes = texels.as_flattened();
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(bytes));
    written.expect("the texels fill the image, and memory takes any write");
    file
}
