//! Decides how a body, an area or a layer moves: not at all, in a loop, or in a way that is not known.

use std::collections::BTreeSet;

use cripta_core::{Geometry, Pose};
use cripta_support::convert::core_vector;
use godot::classes::physics_server_2d::BodyState;
use godot::classes::{AnimatableBody2D, CanvasItem, PhysicsServer2D};
use godot::prelude::*;

use super::animation::{Animations, Cycle};
use super::clock::Timeline;
use super::contents::Contents;
use super::doubts::Doubts;
use super::placement::{Placement, Remotes};
use super::scripts::Scripts;
use super::shapes::{inverse, rounded, uniform_scale};
use super::suspects::{Suspects, is_kinematic};
use super::walk::{global_transform, is_running};

/// The most times at which an animation is sampled to find where it can put a node.
const MAX_SAMPLES: f64 = 2000.0;

pub enum Motion {
    Still,
    /// The shapes are under the transform, and then in the pose of each tick.
    Loop(Transform2D, Vec<Pose>),
    /// It stays near these transforms. The text says why no more is known.
    Bounded(Vec<Transform2D>, String),
    /// It might go anywhere. The text says why.
    Free(String),
}

pub struct Motions {
    pub animations: Animations,
    /// The clips that the result depends on.
    pub used_clips: BTreeSet<usize>,
    remotes: Remotes,
    pub timeline: Timeline,
    suspects: Suspects,
    scratch: Gd<Node2D>,
}

impl Motions {
    pub fn new(root: InstanceId, contents: &Contents, timeline: Timeline) -> Self {
        Self {
            animations: Animations::of(&contents.mixers),
            used_clips: BTreeSet::new(),
            remotes: Remotes::of(&contents.remotes),
            suspects: Suspects::new(root, contents),
            timeline,
            scratch: Node2D::new_alloc(),
        }
    }

    pub fn placement_of(&self, node: &Gd<impl Inherits<CanvasItem>>) -> Placement {
        Placement::of(node.clone().upcast(), &self.animations, &self.remotes)
    }

    /// Where the node's collision is now. Paths and remote transforms act only in a running game.
    pub fn present(&mut self, placement: &Placement) -> Transform2D {
        let node = &placement.node;
        if !is_running(&node.clone().upcast()) {
            return placement.global_at(&|_| None, &mut self.scratch);
        }
        match node.clone().try_cast::<AnimatableBody2D>() {
            // Such a body stays behind when its parent is moved.
            Ok(body) if body.is_sync_to_physics_enabled() && placement.remote.is_none() => {
                let state = PhysicsServer2D::singleton()
                    .body_get_state(body.get_rid(), BodyState::TRANSFORM);
                state.try_to().unwrap_or(global_transform(node))
            }
            _ => global_transform(node),
        }
    }

    /// How `placement` moves. It belongs to `object`, or to one of the object's shapes.
    pub fn motion_of(
        &mut self,
        object: &Gd<Node>,
        placement: &Placement,
        scripts: &mut Scripts,
        doubts: &Doubts,
    ) -> Motion {
        if let Some(why) = self
            .suspects
            .why_it_might_move(object, placement, scripts, doubts)
        {
            return Motion::Free(why);
        }
        let all = placement.all();
        let mut clips: Vec<_> = all
            .iter()
            .flat_map(|it| &it.tracks)
            .map(|it| it.clip)
            .collect();
        clips.sort_unstable();
        clips.dedup();
        if clips.is_empty() {
            return Motion::Still;
        }
        self.used_clips.extend(&clips);
        let why = match self.loop_of(object, placement, &clips, doubts) {
            Ok(motion) => return motion,
            Err(why) => why,
        };
        let clip = |index: usize| &self.animations.clips[index];
        if clips
            .iter()
            .any(|&it| clip(it).mixer != clip(clips[0]).mixer)
        {
            return Motion::Free(why);
        }
        let mut transforms = vec![self.present(placement)];
        for index in clips {
            let length = self.animations.clips[index].length;
            let count = (length * self.timeline.rate).ceil().clamp(1.0, MAX_SAMPLES);
            for sample in 0..=count as u32 {
                let times = |it| (it == index).then_some(length * f64::from(sample) / count);
                transforms.push(placement.global_at(&times, &mut self.scratch));
            }
        }
        Motion::Bounded(transforms, why)
    }

    fn loop_of(
        &mut self,
        object: &Gd<Node>,
        placement: &Placement,
        clips: &[usize],
        doubts: &Doubts,
    ) -> Result<Motion, String> {
        let mut cycles: Vec<(usize, Cycle)> = Vec::new();
        for &index in clips {
            let clip = &self.animations.clips[index];
            let mixer = || doubts.path_of(&clip.mixer.clone().upcast());
            cycles.push((
                index,
                clip.timing.map_err(|why| {
                    format!("is moved by an animation of \"{}\" that {why}.", mixer())
                })?,
            ));
        }
        let is_area = object.is_class("Area2D");
        if let Some(why) = (!is_area)
            .then(|| why_it_cannot_carry(object, placement))
            .flatten()
        {
            return Err(why.into());
        }
        let limit = Geometry::MAX_LOOP_TICKS as u64;
        let period = cycles.iter().try_fold(1, |period, (_, cycle)| {
            let ticks = cycle.ticks(self.timeline.rate);
            (1..=limit / ticks)
                .map(|it| it * ticks)
                .find(|it| it % period == 0)
        });
        let period = period.ok_or(format!(
            "has a loop of more than {limit} ticks. Make it shorter."
        ))?;
        // A body follows its animation one physics frame late. An area follows at once, and is tested
        // against where the character was a frame ago.
        let lead = if is_area { 1.0 } else { -1.0 };
        let timeline = self.timeline;
        let at_tick = |tick: u64| {
            let times = |index| {
                let (_, cycle) = cycles.iter().find(|it| it.0 == index)?;
                let tick = tick as f64 + lead - f64::from(!cycle.is_in_physics);
                Some(cycle.time_at(
                    (tick + timeline.offset_of(cycle)) / cycle.ticks(timeline.rate) as f64,
                ))
            };
            placement.global_at(&times, &mut self.scratch)
        };
        poses_of((0..period).map(at_tick).collect())
            .ok_or_else(|| "changes its size or its shape as it moves. Animate only its position and its rotation.".into())
    }
}

impl Drop for Motions {
    fn drop(&mut self) {
        self.scratch.clone().free();
    }
}

fn why_it_cannot_carry(object: &Gd<Node>, placement: &Placement) -> Option<&'static str> {
    let is_synced = object
        .clone()
        .try_cast::<AnimatableBody2D>()
        .is_ok_and(|it| it.is_sync_to_physics_enabled());
    let is_moved_itself = !placement.tracks.is_empty() || placement.remote.is_some();
    if placement.node.instance_id() != object.instance_id() {
        Some("has a shape that is animated, and a shape carries nobody. Animate the body instead.")
    } else if object.is_class("TileMapLayer") && !is_kinematic(object) {
        Some("is animated, but carries nobody. Turn on its use_kinematic_bodies.")
    } else if !is_kinematic(object) {
        Some("is animated, but carries nobody. Make it an AnimatableBody2D.")
    } else if is_synced && !is_moved_itself {
        Some(
            "is under an animated node, but its collision stays behind. Turn off its sync_to_physics.",
        )
    } else {
        None
    }
}

/// `None` unless the transforms differ only by moving and turning.
fn poses_of(transforms: Vec<Transform2D>) -> Option<Motion> {
    let basis = Transform2D {
        origin: Vector2::ZERO,
        ..*transforms.first()?
    };
    let undo = inverse(basis);
    let pose = |&transform: &Transform2D| {
        let turn = transform * undo;
        let is_rigid = uniform_scale(turn).is_some_and(|it| (it - 1.0).abs() < 1e-3)
            && turn.determinant() > 0.0;
        is_rigid.then(|| Pose {
            origin: rounded(core_vector(transform.origin)),
            angle: Some(f64::from(turn.rotation()))
                .filter(|it| it.abs() > 1e-5)
                .unwrap_or(0.0),
            is_present: true,
        })
    };
    Some(Motion::Loop(
        basis,
        transforms.iter().map(pose).collect::<Option<_>>()?,
    ))
}
