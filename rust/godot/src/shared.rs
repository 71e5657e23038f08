//! State that several objects reach without binding its owner.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, RwLock, Weak};

use godot::prelude::*;
use rustc_hash::FxBuildHasher;

/// A core value, and the object whose signals announce its changes.
///
/// Locks are taken in the order tree, progression, stats, or mind, history, book, turns, and are
/// released before any signal.
#[derive(Default)]
pub struct Shared<T> {
    state: Mutex<T>,
    owner: OnceLock<InstanceId>,
}

impl<T> Shared<T> {
    pub fn new(state: T) -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(state),
            owner: OnceLock::new(),
        })
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A handle to give away. An object has no id while it is being built, so it is learned here.
    pub fn owned_by(self: &Arc<Self>, owner: InstanceId) -> Arc<Self> {
        self.owner.get_or_init(|| owner);
        self.clone()
    }

    /// The owner, if it is still alive.
    pub fn owner(&self) -> Option<Gd<Object>> {
        Gd::try_from_instance_id(*self.owner.get()?).ok()
    }
}

/// Handles that do not keep their state alive.
pub struct Observers<T>(Vec<Weak<Shared<T>>>);

impl<T> Default for Observers<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Observers<T> {
    pub fn add(&mut self, observer: &Arc<Shared<T>>) {
        // Sweeping only when the list would grow keeps adding cheap for a curve that thousands share.
        if self.0.len() == self.0.capacity() {
            self.0.retain(|other| other.strong_count() > 0);
        }
        self.0.push(Arc::downgrade(observer));
    }

    pub fn remove(&mut self, observer: &Arc<Shared<T>>) {
        self.0
            .retain(|other| other.as_ptr() != Arc::as_ptr(observer));
    }

    pub fn alive(&self) -> Vec<Arc<Shared<T>>> {
        self.0.iter().filter_map(Weak::upgrade).collect()
    }
}

/// One class's states by instance id, for the getters that games call every frame. With threads
/// enabled, binding an object costs a system call; this lookup does not.
pub struct HotTable<T>(RwLock<HashMap<InstanceId, Arc<Shared<T>>, FxBuildHasher>>);

impl<T> HotTable<T> {
    pub const fn new() -> Self {
        Self(RwLock::new(HashMap::with_hasher(FxBuildHasher)))
    }

    /// Reads the state of the living object `id`. `share` fetches it the first time.
    pub fn read<C: GodotClass, R>(
        &self,
        id: InstanceId,
        share: impl FnOnce(&Gd<C>) -> Arc<Shared<T>>,
        read: impl FnOnce(&T) -> R,
    ) -> R {
        if let Some(shared) = self
            .0
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&id)
        {
            return read(&shared.lock());
        }
        let shared = share(&Gd::from_instance_id(id));
        self.insert(id, &shared);
        read(&shared.lock())
    }

    pub fn insert(&self, id: InstanceId, shared: &Arc<Shared<T>>) {
        let mut table = self.0.write().unwrap_or_else(PoisonError::into_inner);
        table.insert(id, shared.clone());
    }

    pub fn get(&self, id: InstanceId) -> Option<Arc<Shared<T>>> {
        let table = self.0.read().unwrap_or_else(PoisonError::into_inner);
        table.get(&id).cloned()
    }

    /// Call when the owner of `shared` is dropped.
    pub fn forget(&self, shared: &Shared<T>) {
        if let Some(id) = shared.owner.get() {
            self.0
                .write()
                .unwrap_or_else(PoisonError::into_inner)
                .remove(id);
        }
    }
}
