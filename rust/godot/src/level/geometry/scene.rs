//! Keeps the geometry of a scene up to date: it decides when the scene must be read again.

use cripta_core::Geometry;
use godot::prelude::*;

use super::builder::Builder;
use super::character::{Character, CharacterKind};
use super::clock::{SceneClock, ended_frames};
use super::contents::Contents;
use super::motion::Motions;
use super::reading::Reader;
use super::scripts::Scripts;
use super::walk::node_of;
use super::watch::{Change, Watch};

/// Shots and enemies come and go all the time, so they make us read the scene at most once in this
/// many frames.
const DOUBT_FRAMES: u64 = 120;
/// The same for animations that have changed their speed or lost step with each other.
const DRIFT_FRAMES: u64 = 10;

pub struct Scene {
    pub clock: SceneClock,
    root: InstanceId,
    /// The character as it was given, and with the areas of the players in the scene.
    given: Character,
    character: Character,
    scripts: Scripts,
    watch: Watch,
    /// The most important change since the scene was read.
    change: Change,
    has_drifted: bool,
    /// The first frames in which a doubt, and a drift, may cause the next reading.
    next_for_doubt: u64,
    next_for_drift: u64,
}

impl Scene {
    pub fn new(root: &Gd<Node>, character: Character) -> Self {
        Self {
            clock: SceneClock::new(),
            root: root.instance_id(),
            given: character.clone(),
            character,
            scripts: Scripts::default(),
            watch: Watch::new(root.instance_id()),
            change: Change::None,
            has_drifted: false,
            next_for_doubt: 0,
            next_for_drift: 0,
        }
    }

    /// The root, unless it has been freed.
    pub fn root(&self) -> Option<Gd<Node>> {
        node_of(self.root).filter(|it| !it.is_queued_for_deletion())
    }

    /// Does one frame's share of looking for changes. Returns whether the scene should be read again.
    pub fn poll(&mut self) -> bool {
        let frame = ended_frames();
        self.change = self.change.max(self.watch.advance(
            frame,
            &self.character,
            &mut self.scripts,
        ));
        self.has_drifted |= !self.clock.is_in_step(false);
        if self.change == Change::Doubt && frame >= self.next_for_doubt {
            self.next_for_doubt = frame + DOUBT_FRAMES;
            return true;
        }
        if self.has_drifted && frame >= self.next_for_drift {
            self.next_for_drift = frame + DRIFT_FRAMES;
            return true;
        }
        self.change == Change::Shapes
    }

    /// Compares the whole scene. Returns whether anything has changed since it was read.
    pub fn has_changed(&mut self) -> bool {
        self.change = self
            .change
            .max(self.watch.sweep_all(&self.character, &mut self.scripts));
        self.change != Change::None || self.has_drifted || !self.clock.is_in_step(true)
    }

    /// `None` if the root has been freed.
    pub fn read(&mut self) -> Option<Geometry> {
        let root = self.root()?;
        let contents = Contents::of(&root, &self.given, &mut self.scripts);
        self.character = self.given.clone();
        for (player, _) in contents
            .characters
            .iter()
            .filter(|it| it.1 == CharacterKind::Player)
        {
            self.character.add_areas_of(player);
        }
        self.clock.follow_machines(&contents.machines);
        let mut motions = Motions::new(self.root, &contents, self.clock.timeline);
        let reader = Reader {
            character: &self.character,
            scripts: &mut self.scripts,
            motions: &mut motions,
            restless: self.watch.moves.restless(),
            builder: Builder::new(self.root),
        };
        let (geometry, interests) = reader.read(&contents);
        self.clock.follow_animations(
            motions
                .used_clips
                .iter()
                .map(|&it| &motions.animations.clips[it]),
        );
        self.watch.remember(
            &interests,
            contents.is_in_a_viewport,
            &self.character,
            &mut self.scripts,
        );
        (self.change, self.has_drifted) = (Change::None, false);
        Some(geometry)
    }
}

/// The shapes under `root` as they are now, for a character with this collision mask.
pub fn read_once(root: &Gd<Node>, collision_mask: u32) -> Geometry {
    read_for(root, Character::with_mask(collision_mask))
}

/// The shapes under `root` as they are now.
pub fn read_for(root: &Gd<Node>, character: Character) -> Geometry {
    Contents::finish_painting(root);
    Scene::new(root, character).read().unwrap_or_default()
}
