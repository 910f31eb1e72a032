//! Files of particle systems, and the manifests that list them.

mod names;

use std::collections::BTreeMap;

use crate::bundle::{Parameter, Parameters, ParticleChild, ParticleFunction, ParticleSystem};
use crate::dmx::{self, Element, Value};
use crate::keyvalues::{Document, Lookup};
use crate::{Error, ErrorKind, Result, text, vmt};

const DEFINITION: &str = "DmeParticleSystemDefinition";
/// Keeps a definition out of reach of its name: only its parents can start it.
const PRIVATE: &str = "preventnamebasedlookup";
const TICKS_PER_SECOND: f32 = 10_000.0;
/// Elements and strings can be shared, so a small file could otherwise spell out a huge one.
const MOST_BYTES: usize = 64 << 20;
/// About what one value costs in memory, beside its text.
const VALUE_BYTES: usize = 64;

/// The content paths that a manifest lists, in order. A leading `!` only asks to load one early.
pub fn manifest(document: &Document) -> Vec<String> {
    let entries = document.entries.first().map_or(&[][..], Lookup::entries);
    let names = entries.iter().filter(|entry| entry.is("file"));
    let names = names.filter_map(|entry| entry.value.as_text());
    let paths = names.map(|name| text::content_path(name.trim().trim_start_matches('!')));
    paths.filter(|path| !path.is_empty()).collect()
}

/// The form in which systems' names are compared.
pub fn system_name(written: &str) -> String {
    written.trim().to_lowercase()
}

/// Every system that a file defines, by name. Of two with one name, the later is kept.
pub fn systems(bytes: &[u8]) -> Result<BTreeMap<String, ParticleSystem>> {
    let dmx::Document { format, elements } = dmx::parse(bytes)?;
    let definitions: Vec<_> = elements.iter().filter(|one| &*one.class == DEFINITION).collect();
    if definitions.is_empty() && format != "pcf" {
        let message = format!("it is a DMX of the format `{format}`, with no particle systems");
        return Err(Error::new(ErrorKind::Foreign, message));
    }
    let mut reader = Reader { elements: &elements, spent: 0 };
    definitions.into_iter().map(|one| Ok((reader.key(one)?, reader.system(one)?))).collect()
}

struct Reader<'a> {
    elements: &'a [Element],
    spent: usize,
}

impl<'a> Reader<'a> {
    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.spent += VALUE_BYTES + bytes;
        if self.spent > MOST_BYTES {
            let message = format!("its particle systems take over {} MiB", MOST_BYTES >> 20);
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        Ok(())
    }

    fn key(&mut self, definition: &Element) -> Result<String> {
        self.spend(definition.name.len() + definition.attributes.len())?;
        let name = system_name(&definition.name);
        Ok(match definition.get(PRIVATE) {
            Some(Value::Bool(true)) => {
                format!("{name}#{:032x}", u128::from_be_bytes(definition.id))
            }
            _ => name,
        })
    }

    fn system(&mut self, definition: &Element) -> Result<ParticleSystem> {
        let mut parameters = self.parameters(definition)?;
        parameters.remove(PRIVATE);
        let material = match parameters.remove("material") {
            Some(Parameter::String(name)) => vmt::material_name(&name),
            _ => None,
        };
        Ok(ParticleSystem {
            material,
            parameters,
            emitters: self.functions(definition, "emitters")?,
            initializers: self.functions(definition, "initializers")?,
            operators: self.functions(definition, "operators")?,
            forces: self.functions(definition, "forces")?,
            constraints: self.functions(definition, "constraints")?,
            renderers: self.functions(definition, "renderers")?,
            children: self.children(definition)?,
        })
    }

    /// The elements in the array called `name`.
    fn listed(&self, definition: &Element, name: &str) -> Vec<&'a Element> {
        let Some(Value::Array(links)) = definition.get(name) else { return Vec::new() };
        links.iter().filter_map(|link| self.follow(link)).collect()
    }

    fn follow(&self, link: &Value) -> Option<&'a Element> {
        match link {
            Value::Element(index) => self.elements.get((*index)?),
            _ => None,
        }
    }

    fn functions(&mut self, definition: &Element, list: &str) -> Result<Vec<ParticleFunction>> {
        let listed = self.listed(definition, list);
        listed.into_iter().map(|function| self.function(function)).collect()
    }

    fn function(&mut self, element: &Element) -> Result<ParticleFunction> {
        self.spend(element.name.len())?;
        let mut parameters = self.parameters(element)?;
        let name = match parameters.remove("functionname") {
            Some(Parameter::String(name)) => names::function_name(&name),
            _ => names::function_name(&element.name),
        };
        Ok(ParticleFunction { name, parameters })
    }

    fn children(&mut self, definition: &Element) -> Result<Vec<ParticleChild>> {
        let mut children = Vec::new();
        for link in self.listed(definition, "children") {
            let parameters = self.parameters(link)?;
            if let Some(child) = link.get("child").and_then(|child| self.follow(child)) {
                children.push(ParticleChild { name: self.key(child)?, parameters });
            }
        }
        Ok(children)
    }

    fn parameters(&mut self, element: &Element) -> Result<Parameters> {
        let mut parameters = Parameters::new();
        for (name, value) in &element.attributes {
            let length = if let Value::String(text) = value { text.len() } else { 0 };
            self.spend(name.len() + length)?;
            parameters.extend(parameter(value).map(|value| (name.to_lowercase(), value)));
        }
        Ok(parameters)
    }
}

/// None for a type that no function takes, and for a number that is not finite.
fn parameter(value: &Value) -> Option<Parameter> {
    let parameter = match *value {
        Value::Int(number) => Parameter::Int(number),
        Value::Float(number) => Parameter::Float(number),
        Value::Bool(switch) => Parameter::Bool(switch),
        Value::String(ref text) => Parameter::String(text.to_string()),
        Value::Time(ticks) => Parameter::Time(ticks as f32 / TICKS_PER_SECOND),
        Value::Color(color) => Parameter::Color(color),
        Value::Vector2(vector) => Parameter::Vector2(vector),
        Value::Vector3(vector) => Parameter::Vector3(vector),
        Value::Vector4(vector) => Parameter::Vector4(vector),
        Value::Angles(angles) => Parameter::Angles(angles),
        Value::Quaternion(quaternion) => Parameter::Quaternion(quaternion),
        Value::Matrix(ref matrix) => Parameter::Matrix(**matrix),
        _ => return None,
    };
    parameter.floats().iter().all(|number| number.is_finite()).then_some(parameter)
}
