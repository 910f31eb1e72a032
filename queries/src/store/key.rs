//! Cache keys: the digest of everything that a stage is given.

use std::borrow::Cow;
use std::sync::Arc;

use formats::Digest;
use sha2::{Digest as _, Sha256};

use crate::Job;

const COMPILER_IDENTITY: &[u8; 32] = include_bytes!(concat!(env!("OUT_DIR"), "/identity"));

/// A digest of the compiler's source and locked dependencies.
pub fn compiler_identity() -> Digest {
    Digest(*COMPILER_IDENTITY)
}

/// The named digests of a stage's inputs.
#[derive(Debug, Default)]
pub(crate) struct Key {
    inputs: Vec<(Cow<'static, str>, Digest)>,
}

impl Key {
    pub(crate) fn add(&mut self, name: impl Into<Cow<'static, str>>, digest: Digest) {
        self.inputs.push((name.into(), digest));
    }

    /// A shared asset's name is left out, so that equal content under two names is one job.
    pub(super) fn digest(&self, job: &Job) -> Digest {
        let subject = if job.map.is_some() { job.subject.as_str() } else { "" };
        let mut hasher = Sha256::new_with_prefix(COMPILER_IDENTITY);
        for text in [job.stage.name(), subject] {
            hasher.update((text.len() as u64).to_le_bytes());
            hasher.update(text);
        }
        self.inputs.iter().for_each(|(_, digest)| hasher.update(digest.0));
        Digest(hasher.finalize().into())
    }

    /// Guards a table against damage, and against being read by another compiler.
    pub(super) fn table_check(payload: &[u8]) -> Digest {
        Digest(Sha256::new_with_prefix(COMPILER_IDENTITY).chain_update(payload).finalize().into())
    }
}

/// Something that a stage may be given. It adds all that the stage can learn from it to the key.
pub(crate) trait Input: Send + Sync + 'static {
    fn add_to(&self, key: &mut Key, name: &'static str);
}

impl<T: Input> Input for Arc<T> {
    fn add_to(&self, key: &mut Key, name: &'static str) {
        T::add_to(self, key, name);
    }
}

/// Makes small values inputs, hashed in their archived form.
macro_rules! inputs_by_archive {
    ($($type:ty),* $(,)?) => {$(
        impl $crate::store::Input for $type {
            fn add_to(&self, key: &mut $crate::store::Key, name: &'static str) {
                key.add(name, formats::Digest::of(&$crate::store::encode(self)));
            }
        }
    )*};
}

/// Makes small values inputs, hashed as JSON.
macro_rules! inputs_by_json {
    ($($type:ty),* $(,)?) => {$(
        impl $crate::store::Input for $type {
            fn add_to(&self, key: &mut $crate::store::Key, name: &'static str) {
                let json = serde_json::to_vec(self).expect("the type's maps have text keys");
                key.add(name, formats::Digest::of(&json));
            }
        }
    )*};
}

/// Gathers variables as a stage's inputs: a tuple, and the key that names each by its variable.
macro_rules! inputs {
    ($($name:ident),+ $(,)?) => {{
        let mut key = $crate::store::Key::default();
        $($crate::store::Input::add_to(&$name, &mut key, stringify!($name));)+
        (key, ($($name,)+))
    }};
}

pub(crate) use {inputs, inputs_by_archive, inputs_by_json};

inputs_by_archive!((), bool, u8, u32, u64, String, Vec<String>);
