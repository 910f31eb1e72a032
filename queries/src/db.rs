//! The salsa database, and what its clones share.

use std::sync::Arc;

use crate::content::{Client, FileCache, Fingerprints};
use crate::files::Files;
use crate::store::Store;

#[cfg(panic = "abort")]
compile_error!("salsa cancels a round by unwinding, so `panic = \"abort\"` would end every watch");

/// State outside salsa. None of it can change a query's result.
pub(crate) struct Shared {
    pub files: Files,
    pub fingerprints: Fingerprints,
    pub store: Arc<Store>,
    pub file_cache: FileCache,
    pub client: Client,
}

#[salsa::db]
pub(crate) trait Db: salsa::Database {
    fn shared(&self) -> &Shared;
}

#[salsa::db]
#[derive(Clone)]
pub(crate) struct Database {
    storage: salsa::Storage<Self>,
    shared: Arc<Shared>,
}

impl Database {
    pub(crate) fn new(store: Arc<Store>) -> Self {
        let fingerprints = Fingerprints::load(&store);
        let (files, file_cache, client) = Default::default();
        let shared = Arc::new(Shared { files, fingerprints, store, file_cache, client });
        Self { storage: salsa::Storage::default(), shared }
    }
}

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl Db for Database {
    fn shared(&self) -> &Shared {
        &self.shared
    }
}
