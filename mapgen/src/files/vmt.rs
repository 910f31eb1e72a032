//! Materials.

use std::fmt::{self, Display};

/// A material, or a block inside one. [`Display`] gives its text.
#[derive(Clone, Debug)]
pub struct Vmt {
    name: String,
    keys: Vec<(String, String)>,
    blocks: Vec<Self>,
}

impl Vmt {
    /// An empty material with this shader, or an empty block with this name.
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), keys: Vec::new(), blocks: Vec::new() }
    }

    /// A `LightmappedGeneric` material.
    pub fn lightmapped(base_texture: &str) -> Self {
        Self::new("LightmappedGeneric").with("$basetexture", base_texture)
    }

    /// A patch of the material with this name. Give it an `insert` or `replace` block.
    pub fn patch(material: &str) -> Self {
        Self::new("patch").with("include", format!("materials/{material}.vmt"))
    }

    /// Adds a key.
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.keys.push((key.to_owned(), value.to_string()));
        self
    }

    /// Adds a block.
    pub fn block(mut self, block: Self) -> Self {
        self.blocks.push(block);
        self
    }

    fn write(&self, out: &mut fmt::Formatter, indent: &str) -> fmt::Result {
        writeln!(out, "{indent}\"{}\"\n{indent}{{", self.name)?;
        for (key, value) in &self.keys {
            writeln!(out, "{indent}\t\"{key}\" \"{value}\"")?;
        }
        for block in &self.blocks {
            block.write(out, &format!("{indent}\t"))?;
        }
        writeln!(out, "{indent}}}")
    }
}

impl Display for Vmt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out, "")
    }
}

impl From<Vmt> for Vec<u8> {
    fn from(vmt: Vmt) -> Self {
        vmt.to_string().into_bytes()
    }
}
