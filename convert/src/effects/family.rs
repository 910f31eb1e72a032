//! From the particle systems that a map starts to all those that they start in turn.

use std::collections::{BTreeMap, BTreeSet};

use formats::bundle::{Parameter, ParticleSystem};

/// What a system refers to.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Outline {
    /// What its particles wear.
    pub material: Option<String>,
    /// The models that its particles are drawn as.
    pub models: Vec<String>,
    /// Its children's names.
    pub children: Vec<String>,
}

impl From<&ParticleSystem> for Outline {
    fn from(system: &ParticleSystem) -> Self {
        let values = system.renderers.iter().flat_map(|renderer| renderer.parameters.values());
        let paths = values.filter_map(|value| match value {
            Parameter::String(text) => Some(formats::text::content_path(text)),
            _ => None,
        });
        Self {
            material: system.material.clone(),
            models: paths.filter(|path| path.ends_with(".mdl")).collect(),
            children: system.children.iter().map(|child| child.name.clone()).collect(),
        }
    }
}

/// A system that is reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// The index of the file that defines it.
    pub file: usize,
    /// The children that it loses, since they would close a cycle or nest too deeply.
    pub disowned: BTreeSet<String>,
    /// How many levels it has. None while it is being followed.
    height: Option<usize>,
}

/// The systems reached so far. No chain of the children that they keep is too long.
pub struct Family<'a> {
    files: Vec<&'a BTreeMap<String, Outline>>,
    /// The systems, by name.
    pub members: BTreeMap<String, Member>,
}

impl<'a> Family<'a> {
    /// An empty family from these files. A later file's system replaces an earlier one's.
    pub fn new(files: Vec<&'a BTreeMap<String, Outline>>) -> Self {
        Self { files, members: BTreeMap::new() }
    }

    /// Adds a system with its descendants, and says whether any file defines it.
    pub fn add(&mut self, name: &str) -> bool {
        self.visit(name, 1).is_some()
    }

    /// The height of a system at `level`, or none if it cannot be there.
    fn visit(&mut self, name: &str, level: usize) -> Option<usize> {
        let fits = |height: &usize| level + height - 1 <= ParticleSystem::MOST_LEVELS;
        if let Some(member) = self.members.get(name) {
            return member.height.filter(fits);
        }
        let mut height = Some(1).filter(fits)?;
        let mut latest_first = self.files.iter().copied().enumerate().rev();
        let (file, outline) = latest_first.find_map(|(at, file)| Some((at, file.get(name)?)))?;
        let mut member = Member { file, disowned: BTreeSet::new(), height: None };
        self.members.insert(name.to_owned(), member.clone());
        for child in &outline.children {
            match self.visit(child, level + 1) {
                Some(below) => height = height.max(below + 1),
                None => drop(member.disowned.insert(child.clone())),
            }
        }
        self.members.insert(name.to_owned(), Member { height: Some(height), ..member });
        Some(height)
    }
}
