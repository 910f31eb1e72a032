//! What follows the header: a table of strings, the elements, and then their attributes.

use std::rc::Rc;

use super::{Element, Value};
use crate::{Cursor, Error, ErrorKind, Result, text};

/// The most strings, elements, attributes and array items in one file, together.
const MOST_ITEMS: usize = 1 << 22;
/// An array's type is its items' plus this.
const SCALAR_TYPES: u8 = 14;
const STRING: u8 = 5;
const NO_ELEMENT: i32 = -1;
const EXTERNAL_ELEMENT: i32 = -2;

struct Reader<'a> {
    cursor: Cursor<'a>,
    version: i32,
    strings: Vec<Rc<str>>,
    element_count: usize,
    items: usize,
}

pub(super) fn elements(bytes: &[u8], start: usize, version: i32) -> Result<Vec<Element>> {
    let cursor = Cursor::new(bytes, "the DMX").at(start)?;
    let mut reader = Reader { cursor, version, strings: Vec::new(), element_count: 0, items: 0 };
    let string_count = if version >= 4 { reader.count()? } else { reader.cursor.u16()?.into() };
    reader.strings = reader.list(string_count, Reader::inline_string)?;
    reader.element_count = reader.count()?;
    let mut elements = reader.list(reader.element_count, Reader::element)?;
    for element in &mut elements {
        let count = reader.count()?;
        element.attributes = reader.list(count, Reader::attribute)?;
    }
    Ok(elements)
}

impl Reader<'_> {
    fn count(&mut self) -> Result<usize> {
        Ok(self.cursor.u32()? as usize)
    }

    fn list<T>(&mut self, count: usize, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        // Every item takes a byte at least.
        self.cursor.clone().take(count)?;
        self.items = self.items.saturating_add(count);
        if self.items > MOST_ITEMS {
            let message = format!("the DMX holds more than {MOST_ITEMS} values");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        (0..count).map(|_| item(self)).collect()
    }

    fn fault(&self, width: usize, message: String) -> Error {
        let end = self.cursor.position();
        Error::corrupt(message).at(end - width..end)
    }

    fn inline_string(&mut self) -> Result<Rc<str>> {
        Ok(text::decode(self.cursor.c_string()?).into())
    }

    fn listed_string(&mut self) -> Result<Rc<str>> {
        let (index, width) =
            if self.version >= 5 { (self.count()?, 4) } else { (self.cursor.u16()?.into(), 2) };
        let count = self.strings.len();
        let absent = || self.fault(width, format!("the DMX names string {index} of {count}"));
        self.strings.get(index).cloned().ok_or_else(absent)
    }

    /// An element's name or a lone string, which version 4 moves into the table.
    fn string(&mut self) -> Result<Rc<str>> {
        if self.version >= 4 { self.listed_string() } else { self.inline_string() }
    }

    fn element(&mut self) -> Result<Element> {
        let (class, name) = (self.listed_string()?, self.string()?);
        Ok(Element { class, name, id: self.cursor.read()?, attributes: Vec::new() })
    }

    fn attribute(&mut self) -> Result<(Rc<str>, Value)> {
        let (name, kind) = (self.listed_string()?, self.cursor.u8()?);
        let value = match kind {
            STRING => Value::String(self.string()?),
            1..=SCALAR_TYPES => self.scalar(kind)?,
            _ if (1..=2 * SCALAR_TYPES).contains(&kind) => {
                let count = self.count()?;
                Value::Array(self.list(count, |reader| reader.scalar(kind - SCALAR_TYPES))?)
            }
            _ => return Err(self.fault(1, format!("the DMX has an attribute of type {kind}"))),
        };
        Ok((name, value))
    }

    fn scalar(&mut self, kind: u8) -> Result<Value> {
        Ok(match kind {
            1 => self.link()?,
            2 => Value::Int(self.cursor.i32()?),
            3 => Value::Float(self.cursor.f32()?),
            4 => Value::Bool(self.cursor.u8()? != 0),
            STRING => Value::String(self.inline_string()?),
            6 => {
                let length = self.count()?;
                Value::Binary(self.cursor.take(length)?.to_vec())
            }
            7 if self.version < 3 => Value::Id(self.cursor.read()?),
            7 => Value::Time(self.cursor.i32()?),
            8 => Value::Color(self.cursor.read()?),
            9 => Value::Vector2(self.cursor.f32s()?),
            10 => Value::Vector3(self.cursor.f32s()?),
            11 => Value::Vector4(self.cursor.f32s()?),
            12 => Value::Angles(self.cursor.f32s()?),
            13 => Value::Quaternion(self.cursor.f32s()?),
            _ => Value::Matrix(Box::new(self.cursor.f32s()?)),
        })
    }

    fn link(&mut self) -> Result<Value> {
        let count = self.element_count;
        match self.cursor.i32()? {
            NO_ELEMENT => Ok(Value::Element(None)),
            EXTERNAL_ELEMENT => self.inline_string().map(Value::External),
            index if usize::try_from(index).is_ok_and(|index| index < count) => {
                Ok(Value::Element(Some(index as usize)))
            }
            index => Err(self.fault(4, format!("the DMX names element {index} of {count}"))),
        }
    }
}
