//! Reads a whole scene once: it gives each node's shapes the motion of that node, and puts in doubt
//! whatever is not understood.

use cripta_core::{Geometry, Material, MovingParts, Rect};
use cripta_support::convert::{core_vector, vector};
use godot::classes::{CollisionObject2D, TileMapLayer};
use godot::prelude::*;
use rustc_hash::FxHashSet;

use super::animation::Effect;
use super::bodies::{Role, ShapeOwner, Shapes, owners_of, role_of, role_when_on};
use super::builder::Builder;
use super::character::Character;
use super::contents::Contents;
use super::doubts::{Doubts, OR_IGNORE_IT};
use super::machines::{machines_tick, read_machines, spikes_of};
use super::motion::{Motion, Motions};
use super::placement::Placement;
use super::scripts::Scripts;
use super::shapes::{bounds_of, rectangle, transformed};
use super::tiles::read_layer;
use super::walk::{global_transform, lineage};
use super::watch::Interest;

/// Gives a node's shapes under a global transform.
type ShapesUnder<'a> = &'a dyn Fn(Transform2D, &mut Doubts) -> Shapes;
/// What an animation does to a node other than moving it, and the sentence for that.
type AnimatedChange = Option<(Effect, String)>;

pub struct Reader<'a> {
    pub character: &'a Character,
    pub scripts: &'a mut Scripts,
    pub motions: &'a mut Motions,
    /// The nodes that have been seen to move in every frame.
    pub restless: FxHashSet<InstanceId>,
    pub builder: Builder,
}

impl Reader<'_> {
    /// Returns the geometry, and what to watch of each node that was read.
    pub fn read(mut self, contents: &Contents) -> (Geometry, Vec<(InstanceId, Interest)>) {
        let mut interests = Vec::new();
        for layer in &contents.layers {
            interests.push((layer.instance_id(), self.read_layer(layer)));
        }
        for (object, is_disabled) in &contents.objects {
            interests.extend(
                self.read_object(object, *is_disabled)
                    .map(|it| (object.instance_id(), it)),
            );
        }
        let (
            timeline,
            Builder {
                doubts, geometry, ..
            },
        ) = (self.motions.timeline, &mut self.builder);
        // Machines count the ticks of the character, and animations count physics frames.
        geometry.ticks_per_second = (!geometry.moving.is_empty()).then_some(timeline.rate as i64);
        for machines in &contents.machines {
            let lead = machines_tick(&machines.clone().upcast()).cast_signed()
                - timeline.time.round() as i64;
            read_machines(machines, lead, self.character, doubts, geometry);
            interests.push((machines.instance_id(), Interest::Still));
        }
        let markers = contents.markers.iter().map(|it| it.clone().upcast());
        let places = markers.chain(contents.characters.iter().map(|it| it.0.clone().upcast()));
        (
            self.builder
                .finish(places.map(|it| core_vector(global_transform(&it).origin))),
            interests,
        )
    }

    fn read_layer(&mut self, layer: &Gd<TileMapLayer>) -> Interest {
        let node = layer.clone().upcast::<Node>();
        let mut tiles = Geometry {
            parts: read_layer(layer, self.character, &mut self.builder.doubts),
            ..Geometry::default()
        };
        if self.scripts.is_a(&node, "LevelView") {
            tiles.parts.extend(spikes_of(layer));
        }
        // They are joined before they are turned, while they are still rectangles.
        tiles.merge_rectangles();
        let placement = self.motions.placement_of(layer);
        match self.animated_change(&node, &[], &placement) {
            // An animation has turned it off for the moment, and its tiles might be anywhere.
            Some((_, why))
                if tiles.parts.is_empty()
                    && !(layer.is_enabled() && layer.is_collision_enabled()) =>
            {
                let place = rectangle(Rect2::default(), self.motions.present(&placement));
                self.builder.geometry.add(
                    place,
                    Material::Roaming(self.builder.doubts.add(layer, &why)),
                );
                Interest::Switched
            }
            change => self.add(&node, &placement, change, &|transform, _| Shapes {
                parts: tiles
                    .parts
                    .iter()
                    .map(|it| transformed(it, transform))
                    .collect(),
                ..Shapes::default()
            }),
        }
    }

    fn read_object(
        &mut self,
        object: &Gd<CollisionObject2D>,
        is_disabled: bool,
    ) -> Option<Interest> {
        let (node, owners) = (object.clone().upcast::<Node>(), owners_of(object));
        let own_tracks = self.motions.animations.tracks_on(node.instance_id());
        let is_switched = own_tracks
            .iter()
            .any(|it| it.effect == Effect::Switches && !it.property.is_empty());
        let role = role_of(object, is_disabled, self.character);
        if role.is_none() && !is_switched && !is_disabled {
            return None;
        }
        let placement = self.motions.placement_of(object);
        let change = self.animated_change(&node, &owners, &placement);
        let role = role.or_else(|| role_when_on(object).filter(|_| change.is_some()))?;
        let shapes_of =
            |owners: &[(&ShapeOwner, Transform2D)], transform: Transform2D, doubts: &mut Doubts| {
                let mut found = Shapes::default();
                for &(owner, local) in owners {
                    owner.read(object, role, transform * local, doubts, &mut found);
                }
                found
            };
        let (mut fixed, mut interest) = (Vec::new(), Interest::Empty);
        for owner in owners
            .iter()
            .filter(|it| change.is_some() || !object.is_shape_owner_disabled(it.id))
        {
            let own = owner.node.as_ref().map(|it| self.motions.placement_of(it));
            if let Some(own) = own.filter(|it| !it.tracks.is_empty() || it.remote.is_some()) {
                let alone = [(owner, Transform2D::IDENTITY)];
                interest = interest.max(self.add(&node, &own, change.clone(), &|it, doubts| {
                    shapes_of(&alone, it, doubts)
                }));
            } else {
                fixed.push((owner, owner.transform(object)));
            }
        }
        Some(
            match interest.max(self.add(&node, &placement, change, &|it, doubts| {
                shapes_of(&fixed, it, doubts)
            })) {
                Interest::Still if role == Role::PossibleHazard => Interest::Doubt,
                interest => interest,
            },
        )
    }

    fn animated_change(
        &mut self,
        node: &Gd<Node>,
        owners: &[ShapeOwner],
        placement: &Placement,
    ) -> AnimatedChange {
        let animations = &self.motions.animations;
        let shapes = owners
            .iter()
            .filter_map(|it| Some(it.node.as_ref()?.instance_id()));
        let own = shapes
            .chain([node.instance_id()])
            .flat_map(|it| animations.tracks_on(it));
        let movers = placement.all().into_iter().map(|it| it.node.instance_id());
        let above = lineage(node).map(|it| it.instance_id()).chain(movers);
        let inherited = above
            .flat_map(|it| animations.tracks_on(it))
            .filter(|it| it.property == "process_mode" || it.property.starts_with("curve"));
        let changes = own.chain(inherited).filter(|it| it.effect != Effect::Moves);
        let track = changes.max_by_key(|it| it.effect == Effect::Reshapes)?;
        let mixer = self
            .builder
            .doubts
            .path_of(&animations.clips[track.clip].mixer.clone().upcast());
        let what = match track.property.as_str() {
            "" => "calls its methods".into(),
            property => format!("changes \"{property}\""),
        };
        self.motions.used_clips.insert(track.clip);
        Some((
            track.effect,
            format!("has an animation in \"{mixer}\" that {what}. {OR_IGNORE_IT}"),
        ))
    }

    /// Adds the shapes that `placement` moves. They belong to `node`.
    fn add(
        &mut self,
        node: &Gd<Node>,
        placement: &Placement,
        change: AnimatedChange,
        shapes_under: ShapesUnder,
    ) -> Interest {
        let present = self.motions.present(placement);
        let mut now = shapes_under(present, &mut self.builder.doubts);
        if now.parts.is_empty() && now.half_planes.is_empty() {
            return Interest::Empty;
        }
        let interest = match (&change, placement.is_animated()) {
            (Some(_), _) => Interest::Switched,
            (None, true) => Interest::Animated(placement.anchor()),
            (None, false) => Interest::Still,
        };
        let is_restless = self.restless.contains(&node.instance_id());
        let motion =
            match self
                .motions
                .motion_of(node, placement, self.scripts, &self.builder.doubts)
            {
                Motion::Free(why) => Motion::Free(why),
                _ if is_restless => Motion::Free(format!(
                    "is being moved, but not by a looping animation. {OR_IGNORE_IT}"
                )),
                motion => with_change(motion, change, present),
            };
        let builder = &mut self.builder;
        match motion {
            Motion::Still => builder.add_still(now),
            Motion::Loop(basis, poses) if now.half_planes.is_empty() => {
                let parts = shapes_under(basis, &mut builder.doubts).parts;
                builder.geometry.moving.push(MovingParts { parts, poses });
            }
            Motion::Bounded(transforms, why) if now.half_planes.is_empty() => {
                let places = transforms
                    .iter()
                    .filter_map(|&it| bounds_of(&shapes_under(it, &mut builder.doubts).parts));
                let area = places.reduce(Rect::union).unwrap_or_default();
                let doubt = builder.doubts.add(node, &why);
                builder.add_bounded(&now, area, doubt);
            }
            Motion::Loop(..) | Motion::Bounded(..) => {
                let doubt = builder.doubts.add(
                    node,
                    "has a world boundary that is animated. Use a rectangle.",
                );
                builder.add_free(&now, present.origin, doubt);
            }
            Motion::Free(why) => {
                let doubt = builder.doubts.add(node, &why);
                builder.add_free(&now, present.origin, doubt);
                let is_enemy = node.is_class("CharacterBody2D");
                let comes_and_goes = is_enemy || now.only_harm();
                if interest == Interest::Still && !is_restless && !is_enemy {
                    builder.geometry.loose_parts.append(&mut now.parts);
                }
                if comes_and_goes && interest != Interest::Switched {
                    return Interest::Doubt;
                }
            }
        }
        interest
    }
}

/// What is left of a known motion if an animation also changes the node in another way.
fn with_change(motion: Motion, change: AnimatedChange, present: Transform2D) -> Motion {
    match (motion, change) {
        (_, Some((Effect::Reshapes, why))) => Motion::Free(why),
        (Motion::Still, Some((_, why))) => Motion::Bounded(vec![present], why),
        (Motion::Loop(basis, poses), Some((_, why))) => {
            let places = poses
                .iter()
                .map(|it| basis.rotated(it.angle as f32).translated(vector(it.origin)));
            Motion::Bounded(places.collect(), why)
        }
        (motion, _) => motion,
    }
}
