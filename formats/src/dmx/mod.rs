//! Binary DMX, versions 2 to 5: a graph of elements, in which particle systems are stored.

mod reader;

use std::rc::Rc;

use crate::{Error, ErrorKind, Result, text};

/// The most bytes that the comment which opens a file may take.
const MOST_HEADER_BYTES: usize = 256;

/// A parsed file.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// What the elements describe, such as `pcf`.
    pub format: String,
    /// Every element. The first is the root.
    pub elements: Vec<Element>,
}

/// A node of the graph.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// Its type, such as `DmeParticleOperator`.
    pub class: Rc<str>,
    /// Its name, which need not be unique.
    pub name: Rc<str>,
    /// Its GUID, as stored.
    pub id: [u8; 16],
    /// Each attribute's name and value, in order.
    pub attributes: Vec<(Rc<str>, Value)>,
}

/// What an attribute holds. Floats are as stored, and may not be finite.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A valid index into [`Document::elements`], or none.
    Element(Option<usize>),
    /// The GUID, as text, of an element in another file.
    External(Rc<str>),
    /// An integer.
    Int(i32),
    /// A number.
    Float(f32),
    /// A switch.
    Bool(bool),
    /// Text.
    String(Rc<str>),
    /// Any bytes.
    Binary(Vec<u8>),
    /// A GUID. Only version 2 has this type.
    Id([u8; 16]),
    /// Ten-thousandths of a second.
    Time(i32),
    /// Red, green, blue and alpha.
    Color([u8; 4]),
    /// Two numbers.
    Vector2([f32; 2]),
    /// Three numbers.
    Vector3([f32; 3]),
    /// Four numbers.
    Vector4([f32; 4]),
    /// Pitch, yaw and roll in degrees.
    Angles([f32; 3]),
    /// x, y, z and w.
    Quaternion([f32; 4]),
    /// Four rows of four.
    Matrix(Box<[f32; 16]>),
    /// Values of one type, none of them an array.
    Array(Vec<Value>),
}

impl Element {
    /// The attribute called `name`, without regard to case.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let (_, value) = self.attributes.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(value)
    }
}

/// Reads a file. The text encodings are refused by name.
pub fn parse(bytes: &[u8]) -> Result<Document> {
    let head = &bytes[..bytes.len().min(MOST_HEADER_BYTES)];
    let line = head.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let comment = text::decode(line);
    let words: Vec<_> = comment.split_whitespace().collect();
    let (encoding, version, format) = match words[..] {
        ["<!--", "dmx", "encoding", encoding, version, "format", format, _, "-->"] => {
            (encoding, text::leading_int(version), format)
        }
        _ => return Err(Error::new(ErrorKind::Foreign, "it does not start with a DMX header")),
    };
    if encoding != "binary" || !(2..=5).contains(&version) {
        let message = format!("its DMX encoding is {encoding} {version}, not binary 2 to 5");
        return Err(Error::unsupported(message).at(0..line.len()));
    }
    // A line feed and a NUL end the comment.
    let elements = reader::elements(bytes, line.len() + 2, version)?;
    Ok(Document { format: format.to_owned(), elements })
}
