//! Tells a node that has been put somewhere else from one that keeps moving, which we call restless.
//! Reading the scene again in every frame would take too long, so a restless node becomes a doubt.

use godot::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// A node is restless once it has moved in this many sweeps in a row.
const RESTLESS_SWEEPS: u32 = 3;
/// It has come to rest when it has not moved for this many frames.
const REST_FRAMES: u64 = 10;

pub enum Sighting {
    Unchanged,
    /// It is somewhere else, or it has become restless, or it has come to rest.
    Changed,
    /// It is restless, and has moved again.
    StillRestless,
}

/// For each node that has moved lately, the last frame of that, and in how many sweeps in a row.
#[derive(Default)]
pub struct Moves(FxHashMap<InstanceId, (u64, u32)>);

impl Moves {
    pub fn restless(&self) -> FxHashSet<InstanceId> {
        let restless = self
            .0
            .iter()
            .filter(|(_, (_, count))| *count >= RESTLESS_SWEEPS);
        restless.map(|it| *it.0).collect()
    }

    pub fn retain(&mut self, is_kept: impl Fn(&InstanceId) -> bool) {
        self.0.retain(|id, _| is_kept(id));
    }

    /// Notes one look at a node. Two looks are at most `sweep_frames` apart if no frame was left out.
    pub fn note(
        &mut self,
        id: InstanceId,
        has_moved: bool,
        frame: u64,
        sweep_frames: u64,
    ) -> Sighting {
        let last = self
            .0
            .get(&id)
            .map(|&(then, count)| (frame.saturating_sub(then), count));
        let count = match last {
            Some((_, count @ RESTLESS_SWEEPS..)) if has_moved => count.saturating_add(1),
            Some((0, count)) if has_moved => count,
            Some((frames, count)) if has_moved && frames <= sweep_frames => count + 1,
            _ if has_moved => 1,
            Some((REST_FRAMES.., count)) => {
                self.0.remove(&id);
                return if count >= RESTLESS_SWEEPS {
                    Sighting::Changed
                } else {
                    Sighting::Unchanged
                };
            }
            _ => return Sighting::Unchanged,
        };
        self.0.insert(id, (frame, count));
        if count > RESTLESS_SWEEPS {
            Sighting::StillRestless
        } else {
            Sighting::Changed
        }
    }
}
