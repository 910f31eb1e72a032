//! Particle systems, as binary DMX.

use crate::bytes::{fit, put, record};

const ELEMENT: u8 = 1;
const STRING: u8 = 5;
const ELEMENT_ARRAY: u8 = 15;
const LISTS: [&str; 6] =
    ["renderers", "operators", "initializers", "emitters", "forces", "constraints"];

/// The value of a particle system's or function's parameter.
#[derive(Clone, Debug)]
pub enum Setting {
    /// An integer.
    Int(i32),
    /// A number.
    Float(f64),
    /// A switch.
    Bool(bool),
    /// Text.
    Text(String),
    /// Red, green, blue and alpha.
    Color([u8; 4]),
    /// A point or direction.
    Vector([f64; 3]),
}

type Settings = Vec<(String, Setting)>;

/// One particle system.
#[derive(Clone, Debug)]
pub struct ParticleSystem {
    name: String,
    settings: Settings,
    /// Each function's list, name and parameters.
    functions: Vec<(&'static str, String, Settings)>,
    children: Vec<(String, f64)>,
}

impl ParticleSystem {
    /// A system that wears this material and does nothing yet.
    pub fn new(name: &str, material: &str) -> Self {
        let file = Setting::Text(format!("{}.vmt", material.replace('/', "\\")));
        let settings = vec![("material".to_owned(), file)];
        Self { name: name.to_owned(), settings, functions: Vec::new(), children: Vec::new() }
    }

    /// A working system: 40 sprites a second shoot up, fall and fade.
    pub fn fountain(name: &str, material: &str) -> Self {
        use Setting::{Float, Int, Vector};
        let life = [("lifetime_min", Float(1.0)), ("lifetime_max", Float(1.5))];
        let launch = [
            ("distance_max", Float(2.0)),
            ("speed_in_local_coordinate_system_min", Vector([-24.0, -24.0, 120.0])),
            ("speed_in_local_coordinate_system_max", Vector([24.0, 24.0, 160.0])),
        ];
        Self::new(name, material)
            .with("max_particles", Int(64))
            .with("radius", Float(3.0))
            .function("emitters", "emit_continuously", &[("emission_rate", Float(40.0))])
            .function("initializers", "Lifetime Random", &life)
            .function("initializers", "Position Within Sphere Random", &launch)
            .function("operators", "Movement Basic", &[("gravity", Vector([0.0, 0.0, -200.0]))])
            .function("operators", "Alpha Fade Out Random", &[])
            .function("operators", "Lifespan Decay", &[])
            .function("renderers", "render_animated_sprites", &[("animation rate", Float(1.0))])
    }

    /// Adds a parameter of the system itself.
    pub fn with(mut self, key: &str, value: Setting) -> Self {
        self.settings.push((key.to_owned(), value));
        self
    }

    /// Adds a function to a list, such as `operators`.
    pub fn function(mut self, list: &'static str, name: &str, with: &[(&str, Setting)]) -> Self {
        assert!(LISTS.contains(&list), "a particle system has no list `{list}`");
        let settings = with.iter().map(|(key, value)| ((*key).to_owned(), value.clone()));
        self.functions.push((list, name.to_owned(), settings.collect()));
        self
    }

    /// Adds a child, which must be in the same file, to start after `delay` seconds.
    pub fn child(mut self, name: &str, delay: f64) -> Self {
        self.children.push((name.to_owned(), delay));
        self
    }
}

/// A PCF in this version of binary DMX, from 2 to 5.
pub fn pcf(version: u32, systems: &[ParticleSystem]) -> Vec<u8> {
    let mut file = Writer { version, strings: Vec::new(), elements: Vec::new() };
    let root = file.element("DmElement", "untitled");
    let definitions: Vec<_> =
        systems.iter().map(|one| file.element("DmeParticleSystemDefinition", &one.name)).collect();
    file.links(root, "particleSystemDefinitions", &definitions);
    for (system, &definition) in systems.iter().zip(&definitions) {
        file.functions(definition, system);
        let mut children = Vec::new();
        for (name, delay) in &system.children {
            let target = systems.iter().position(|other| other.name == *name);
            let target = definitions[target.expect("a child is in its parent's file")];
            let link = file.element("DmeParticleChild", name);
            file.attribute(link, "child", ELEMENT, record!(target));
            file.setting(link, "delay", &Setting::Float(*delay));
            children.push(link);
        }
        file.links(definition, "children", &children);
        system.settings.iter().for_each(|(key, value)| file.setting(definition, key, value));
    }
    file.finish()
}

struct Writer {
    version: u32,
    strings: Vec<String>,
    /// Each element's heading, and its attributes.
    elements: Vec<(Vec<u8>, Vec<Vec<u8>>)>,
}

impl Writer {
    fn index(&mut self, text: &str) -> Vec<u8> {
        let index = self.strings.iter().position(|known| known == text).unwrap_or_else(|| {
            self.strings.push(text.to_owned());
            self.strings.len() - 1
        });
        if self.version >= 5 { record!(fit::<u32>(index)) } else { record!(fit::<u16>(index)) }
    }

    fn text(&mut self, text: &str) -> Vec<u8> {
        if self.version >= 4 { self.index(text) } else { record!(text.as_bytes(), 0u8) }
    }

    fn element(&mut self, class: &str, name: &str) -> u32 {
        let number = fit::<u32>(self.elements.len());
        let heading = record!(self.index(class), self.text(name), [number + 1; 4]);
        self.elements.push((heading, Vec::new()));
        number
    }

    fn attribute(&mut self, element: u32, key: &str, kind: u8, value: Vec<u8>) {
        let attribute = record!(self.index(key), kind, value);
        self.elements[element as usize].1.push(attribute);
    }

    fn links(&mut self, element: u32, key: &str, targets: &[u32]) {
        self.attribute(element, key, ELEMENT_ARRAY, record!(fit::<u32>(targets.len()), targets));
    }

    fn setting(&mut self, element: u32, key: &str, value: &Setting) {
        let (kind, bytes) = match value {
            Setting::Int(number) => (2, record!(number)),
            Setting::Float(number) => (3, record!(number)),
            Setting::Bool(switch) => (4, record!(u8::from(*switch))),
            Setting::Text(text) => (STRING, self.text(text)),
            Setting::Color(color) => (8, record!(color)),
            Setting::Vector(vector) => (10, record!(vector)),
        };
        self.attribute(element, key, kind, bytes);
    }

    fn functions(&mut self, definition: u32, system: &ParticleSystem) {
        for list in LISTS {
            let mut members = Vec::new();
            for (_, name, settings) in system.functions.iter().filter(|one| one.0 == list) {
                let function = self.element("DmeParticleOperator", name);
                self.setting(function, "functionName", &Setting::Text(name.clone()));
                settings.iter().for_each(|(key, value)| self.setting(function, key, value));
                members.push(function);
            }
            self.links(definition, list, &members);
        }
    }

    fn finish(self) -> Vec<u8> {
        let Self { version, strings, elements } = self;
        let format = if version >= 4 { 2 } else { 1 };
        let comment = format!("<!-- dmx encoding binary {version} format pcf {format} -->\n\0");
        let mut out = comment.into_bytes();
        match version {
            4.. => put!(out, fit::<u32>(strings.len())),
            _ => put!(out, fit::<u16>(strings.len())),
        }
        strings.iter().for_each(|text| put!(out, text.as_bytes(), 0u8));
        put!(out, fit::<u32>(elements.len()));
        elements.iter().for_each(|(heading, _)| put!(out, heading));
        elements.iter().for_each(|(_, all)| put!(out, fit::<u32>(all.len()), all));
        out
    }
}
