//! Lets several objects use the same state without borrowing (`bind`) the Godot object that owns
//! it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use cripta_support::boundary::lock::locked;
use godot::prelude::*;
use godot::sys::{self, GodotFfi};
use parking_lot::{Mutex, MutexGuard, RwLock};
use rustc_hash::FxBuildHasher;

/// A core value, and the object whose signals announce its changes.
///
/// Its mutexes only satisfy the compiler: nothing waits for them, as `boundary` lets one call in at a time.
#[derive(Default)]
pub struct Shared<T> {
    state: Mutex<T>,
    owner: Mutex<Option<InstanceId>>,
}

impl<T> Shared<T> {
    pub fn new(state: T) -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(state),
            owner: Mutex::new(None),
        })
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.state.lock()
    }

    /// A handle to give away. An object has no id while it is being built, so it is learned here.
    pub fn owned_by(self: &Arc<Self>, owner: InstanceId) -> Arc<Self> {
        self.owner.lock().get_or_insert(owner);
        self.clone()
    }

    pub fn owner_id(&self) -> Option<InstanceId> {
        *self.owner.lock()
    }

    /// The owner, if it is still alive.
    pub fn owner(&self) -> Option<Gd<Object>> {
        let id = self.owner_id()?.to_i64().cast_unsigned();
        // Another thread may just have dropped its last reference. `Gd::try_from_instance_id` would
        // then panic, while the engine's Variant becomes null.
        // SAFETY: the object's memory is still there, since `HotTable::forget` waits for this call.
        let owner = unsafe {
            let mut object = sys::interface_fn!(object_get_instance_from_id)(id);
            let from_object = sys::interface_fn!(get_variant_from_type_constructor)(
                sys::GDEXTENSION_VARIANT_TYPE_OBJECT,
            )?;
            Variant::new_with_uninit(|variant| {
                from_object(variant.cast(), (&raw mut object).cast())
            })
        };
        owner.try_to().ok()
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
        // Dead entries are removed only when the list would have to grow. Adding then stays cheap,
        // even for a curve that thousands of objects share.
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
        if let Some(shared) = self.0.read().get(&id) {
            return read(&shared.lock());
        }
        let shared = share(&Gd::from_instance_id(id));
        self.insert(id, &shared);
        read(&shared.lock())
    }

    /// Runs `read` on the states of `ids`, unless one of them is not in the table.
    pub fn read_all<R>(
        &self,
        ids: &[InstanceId],
        read: impl FnOnce(&[&Shared<T>]) -> R,
    ) -> Option<R> {
        let table = self.0.read();
        let mut states = Vec::with_capacity(ids.len());
        for id in ids {
            states.push(&**table.get(id)?);
        }
        Some(read(&states))
    }

    pub fn insert(&self, id: InstanceId, shared: &Arc<Shared<T>>) {
        self.0.write().insert(id, shared.clone());
    }

    pub fn get(&self, id: InstanceId) -> Option<Arc<Shared<T>>> {
        self.0.read().get(&id).cloned()
    }

    /// Call when the owner of `shared` is dropped, which can happen on any thread.
    pub fn forget(&self, shared: &Shared<T>) {
        locked(|| {
            if let Some(id) = shared.owner.lock().take() {
                self.0.write().remove(&id);
            }
        });
    }
}
