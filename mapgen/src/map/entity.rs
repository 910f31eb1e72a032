//! Entities: keys, outputs and brushes.

use glam::DVec3;

use super::Brush;
use crate::Point;

/// A point entity, or a brush entity if it has brushes.
#[derive(Clone, Debug, Default)]
pub struct Entity {
    /// Keys and outputs as they are written. A brush entity's `model` is added in front.
    pub keys: Vec<(String, String)>,
    /// In world space, before `angles` turn them. The BSP stores them relative to `origin`.
    pub brushes: Vec<Brush>,
}

impl Entity {
    /// An entity with no place.
    pub fn new(class: &str) -> Self {
        Self::default().with("classname", class)
    }

    /// An entity at a point.
    pub fn point(class: &str, origin: impl Point) -> Self {
        Self::new(class).origin(origin)
    }

    /// A brush entity.
    pub fn solid(class: &str, brushes: impl IntoIterator<Item = Brush>) -> Self {
        Self { brushes: brushes.into_iter().collect(), ..Self::new(class) }
    }

    /// Sets `origin`.
    pub fn origin(self, origin: impl Point) -> Self {
        self.with_vector("origin", origin.vector())
    }

    /// Sets `angles`: pitch, yaw and roll in degrees.
    pub fn angles(self, angles: impl Point) -> Self {
        self.with_vector("angles", angles.vector())
    }

    /// Sets `targetname`.
    pub fn named(self, name: &str) -> Self {
        self.with("targetname", name)
    }

    /// Sets any key.
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, value);
        self
    }

    /// Adds an output with no parameter or delay, which can fire any number of times.
    pub fn output(self, event: &str, target: &str, input: &str) -> Self {
        self.repeat(event, format!("{target},{input},,0,-1"))
    }

    /// Adds a key even if it is there already, as for an output written out in full.
    pub fn repeat(mut self, key: &str, value: impl ToString) -> Self {
        self.keys.push((key.to_owned(), value.to_string()));
        self
    }

    /// Replaces the last value of a key, or adds the key.
    pub fn set(&mut self, key: &str, value: impl ToString) {
        match self.position(key) {
            Some(index) => self.keys[index].1 = value.to_string(),
            None => self.keys.push((key.to_owned(), value.to_string())),
        }
    }

    /// The last value of a key.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.position(key).map(|index| self.keys[index].1.as_str())
    }

    /// A key's value, if it starts with three finite numbers.
    pub(crate) fn vector(&self, key: &str) -> Option<DVec3> {
        let mut numbers = self.get(key)?.split_whitespace().map_while(|word| word.parse().ok());
        Some(DVec3::new(numbers.next()?, numbers.next()?, numbers.next()?))
            .filter(|vector| vector.is_finite())
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.keys.iter().rposition(|(name, _)| name.eq_ignore_ascii_case(key))
    }

    pub(super) fn with_vector(self, key: &str, DVec3 { x, y, z }: DVec3) -> Self {
        self.with(key, format!("{x} {y} {z}"))
    }
}
