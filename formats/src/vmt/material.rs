//! A finished material, and its parameters read as the types that they stand for.

use std::collections::BTreeMap;

use super::names;
use crate::bundle::Proxy;
use crate::text;

/// A shader and its parameters. The getters take keys such as `$basetexture`, in any case.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Material {
    /// The shader's name, in lower case.
    pub shader: String,
    /// The values in force after patches, conditions and fallback blocks, by lower-case key.
    pub params: BTreeMap<String, String>,
    /// The proxies in force.
    pub proxies: Vec<Proxy>,
}

impl Material {
    /// The value as written.
    pub fn text(&self, key: &str) -> Option<&str> {
        let value = match key.bytes().any(|byte| byte.is_ascii_uppercase()) {
            true => self.params.get(&key.to_ascii_lowercase()),
            false => self.params.get(key),
        };
        value.map(String::as_str)
    }

    /// The number that the value starts with, or a vector's first. Always finite.
    pub fn number(&self, key: &str) -> Option<f32> {
        numbers(self.text(key)?).next()
    }

    /// Whether the value is an integer other than 0.
    pub fn flag(&self, key: &str) -> bool {
        self.text(key).is_some_and(|value| text::leading_int(value) != 0)
    }

    /// A colour on the scale where 1 is white, from `[1 .5 0]`, `{255 128 0}` or a lone grey.
    pub fn color(&self, key: &str) -> Option<[f32; 3]> {
        let value = self.text(key)?;
        let white = if value.starts_with('{') { 255.0 } else { 1.0 };
        let mut channels = numbers(value).map(|channel| channel / white);
        let red = channels.next()?;
        Some(channels.next().map_or([red; 3], |green| [red, green, channels.next().unwrap_or(0.0)]))
    }

    /// The content path of the VTF named. Render targets and `env_cubemap` are not files.
    pub fn texture(&self, key: &str) -> Option<String> {
        let name = text::content_path(self.text(key)?);
        if name.starts_with("_rt_") || name == "env_cubemap" {
            return None;
        }
        names::file_path(&name, ".vtf")
    }
}

fn numbers(value: &str) -> impl Iterator<Item = f32> {
    let is_number = |word: &&str| {
        word.trim_start_matches(['+', '-', '.']).starts_with(|c: char| c.is_ascii_digit())
    };
    value
        .split(|c: char| c.is_whitespace() || matches!(c, '[' | ']' | '{' | '}' | ','))
        .filter(|word| !word.is_empty())
        .take_while(is_number)
        .map(|word| (text::leading_float(word) as f32).clamp(f32::MIN, f32::MAX))
}
