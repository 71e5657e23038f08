//! Notices that a scene has changed. Godot has no signal for most changes, so a part of the scene is
//! compared in each frame with what was read. One pass over all of it is a sweep.

use std::hash::{Hash, Hasher};

use godot::classes::{CanvasItem, CollisionObject2D, TileMapLayer};
use godot::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::bodies::{Role, role_of};
use super::character::{Character, CharacterKind};
use super::fingerprint::{hash_shapes, hash_tiles, hash_transform};
use super::machines::MACHINES_GROUP;
use super::restless::{Moves, Sighting};
use super::scripts::Scripts;
use super::tiles::is_a_preview;
use super::walk::{Visit, Walk, global_transform};

/// The least work for one frame. Visiting a node is one unit of work.
const MIN_WORK: i64 = 64;
/// A sweep of a large scene is spread over this many frames.
const FRAMES_PER_SWEEP: i64 = 6;

/// What about a node could change the geometry. A later kind watches less than an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    /// It has no shapes now, so it does not matter where it is.
    Empty,
    Still,
    /// Animations move it, relative to this ancestor.
    Animated(Option<InstanceId>),
    /// It only causes a doubt.
    Doubt,
    /// An animation switches it, so only its removal matters.
    Switched,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    None,
    /// Something that only causes a doubt has moved.
    DoubtMoved,
    /// Something that only causes a doubt has come, gone or changed.
    Doubt,
    Shapes,
}

struct Entry {
    interest: Interest,
    state: u64,
    place: u64,
    last_sweep: u64,
}

pub struct Watch {
    root: InstanceId,
    enters_viewports: bool,
    entries: FxHashMap<InstanceId, Entry>,
    characters: FxHashSet<InstanceId>,
    pub moves: Moves,
    walk: Walk,
    sweep: u64,
    /// The work of the last whole sweep, and of this one so far.
    sweep_work: i64,
    work: i64,
    /// The work that may still be done. A large layer leaves a debt.
    credit: i64,
    frame: u64,
}

impl Watch {
    pub fn new(root: InstanceId) -> Self {
        Self {
            root,
            enters_viewports: false,
            entries: FxHashMap::default(),
            characters: FxHashSet::default(),
            moves: Moves::default(),
            walk: Walk::new(root, false),
            sweep: 0,
            sweep_work: 0,
            work: 0,
            credit: 0,
            frame: 0,
        }
    }

    /// Remembers the scene as it is now, just after it has been read.
    pub fn remember(
        &mut self,
        interests: &[(InstanceId, Interest)],
        enters_viewports: bool,
        character: &Character,
        scripts: &mut Scripts,
    ) {
        let entry = |&(id, interest)| {
            (
                id,
                Entry {
                    interest,
                    state: 0,
                    place: 0,
                    last_sweep: 0,
                },
            )
        };
        self.entries = interests.iter().map(entry).collect();
        self.moves.retain(|id| self.entries.contains_key(id));
        self.characters.clear();
        self.enters_viewports = enters_viewports;
        self.sweep_all(character, scripts);
    }

    /// Compares the whole scene.
    pub fn sweep_all(&mut self, character: &Character, scripts: &mut Scripts) -> Change {
        self.begin_sweep();
        self.credit = i64::MAX;
        self.spend_credit(character, scripts)
    }

    /// Compares this frame's share of the scene, or all of it if some frames have been left out.
    pub fn advance(&mut self, frame: u64, character: &Character, scripts: &mut Scripts) -> Change {
        if frame > std::mem::replace(&mut self.frame, frame) + 1 {
            return self.sweep_all(character, scripts);
        }
        self.credit += MIN_WORK.max(self.sweep_work / FRAMES_PER_SWEEP + 1);
        self.spend_credit(character, scripts)
    }

    fn begin_sweep(&mut self) {
        self.walk = Walk::new(self.root, self.enters_viewports);
        (self.sweep, self.work) = (self.sweep + 1, 0);
    }

    fn spend_credit(&mut self, character: &Character, scripts: &mut Scripts) -> Change {
        let mut change = Change::None;
        while self.credit > 0 {
            let visit = self.walk.next(|body| {
                let id = body.instance_id_unchecked();
                if self.characters.contains(&id) {
                    return true;
                }
                let kind = character.kind_of(body, scripts);
                if kind == Some(CharacterKind::Player) {
                    // Its areas may detect things that did not matter before.
                    change = change.max(Change::Doubt);
                }
                kind.is_some() && self.characters.insert(id)
            });
            let Some(visit) = visit else {
                return change.max(self.end_sweep());
            };
            let before = self.work;
            self.work += 1;
            change = change.max(self.compare(visit, character));
            self.credit -= self.work - before;
        }
        change
    }

    /// Whatever the sweep did not meet has gone, or no longer matters.
    fn end_sweep(&mut self) -> Change {
        let gone = self.entries.extract_if(|_, it| it.last_sweep != self.sweep);
        let change = gone.map(|(_, it)| weight_of(it.interest)).max();
        self.characters.retain(|it| it.lookup_validity());
        (self.sweep_work, self.credit) = (self.work, self.credit.min(0));
        self.begin_sweep();
        change.unwrap_or_default()
    }

    fn compare(&mut self, Visit { node, is_disabled }: Visit, character: &Character) -> Change {
        let id = node.instance_id_unchecked();
        let interest = self.entries.get(&id).map(|it| it.interest);
        let (mut state, mut place) = (FxHasher::default(), FxHasher::default());
        let Ok(item) = node.try_cast::<CanvasItem>() else {
            return Change::None;
        };
        let mut if_new = Change::Shapes;
        if interest == Some(Interest::Switched) {
            item.is_in_group("harmless").hash(&mut state);
        } else if let Ok(object) = item.clone().try_cast::<CollisionObject2D>() {
            let Some(role) = role_of(&object, is_disabled, character) else {
                return Change::None;
            };
            // Shots and enemies come and go all the time.
            if role == Role::PossibleHazard
                || object.is_class("CharacterBody2D")
                || object.is_physics_processing()
                || object.is_processing()
            {
                if_new = Change::Doubt;
            }
            (role, object.is_in_group("still")).hash(&mut state);
            hash_shapes(
                &object,
                &mut state,
                Some(&mut place).filter(|_| !matches!(interest, Some(Interest::Animated(_)))),
            );
            self.work += 3;
        } else if let Ok(layer) = item.clone().try_cast::<TileMapLayer>()
            && !is_a_preview(&layer)
        {
            self.work += hash_tiles(&layer, &mut state);
        } else if item.is_in_group(MACHINES_GROUP) {
            (
                item.get("layout").object_id(),
                item.get("carry_mode").hash_u32(),
            )
                .hash(&mut state);
        } else {
            return Change::None;
        }
        match interest {
            None => return if_new,
            Some(Interest::Empty | Interest::Switched) => place = FxHasher::default(),
            Some(Interest::Still | Interest::Doubt) => {
                hash_transform(global_transform(&item), &mut place)
            }
            Some(Interest::Animated(anchor)) => {
                let anchor = anchor.and_then(|it| Gd::try_from_instance_id(it).ok());
                anchor.inspect(|it| hash_transform(global_transform(it), &mut place));
            }
        }
        item.is_inside_tree().hash(&mut state);
        self.update(id, state.finish(), place.finish())
    }

    fn update(&mut self, id: InstanceId, state: u64, place: u64) -> Change {
        let Some(entry) = self.entries.get_mut(&id) else {
            return Change::None;
        };
        let is_first = std::mem::replace(&mut entry.last_sweep, self.sweep) == 0;
        let has_changed = std::mem::replace(&mut entry.state, state) != state;
        let has_moved = std::mem::replace(&mut entry.place, place) != place;
        if is_first || has_changed {
            return if is_first {
                Change::None
            } else {
                weight_of(entry.interest)
            };
        }
        let sweep_frames = (self.sweep_work / MIN_WORK).min(FRAMES_PER_SWEEP) + 1;
        match self
            .moves
            .note(id, has_moved, self.frame, sweep_frames.cast_unsigned())
        {
            Sighting::Unchanged => Change::None,
            Sighting::Changed => weight_of(entry.interest),
            Sighting::StillRestless => Change::DoubtMoved,
        }
    }
}

fn weight_of(interest: Interest) -> Change {
    if interest == Interest::Doubt {
        Change::Doubt
    } else {
        Change::Shapes
    }
}
