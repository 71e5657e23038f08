//! Calculates a node's global transform at any time of its animations, without changing the node.

use godot::classes::{CanvasItem, Curve2D, Path2D, PathFollow2D, RemoteTransform2D};
use godot::prelude::*;
use rustc_hash::FxHashMap;

use super::animation::{Animations, Effect, Track};
use super::shapes::inverse;
use super::walk::parent_item;

/// The most nodes that may take part in placing one node. It also ends a circle of remote transforms.
const MAX_NODES: usize = 200;

/// The `RemoteTransform2D` that moves each node.
pub struct Remotes(FxHashMap<InstanceId, Gd<RemoteTransform2D>>);

impl Remotes {
    pub fn of(remotes: &[Gd<RemoteTransform2D>]) -> Self {
        let with_target = |remote: &Gd<RemoteTransform2D>| {
            let path = remote.get_remote_node();
            let target = (!path.is_absolute() || remote.is_inside_tree())
                .then(|| remote.get_node_or_null(&path))??;
            let is_related = target.is_ancestor_of(remote) || remote.is_ancestor_of(&target);
            (!is_related).then(|| (target.instance_id(), remote.clone()))
        };
        Self(remotes.iter().filter_map(with_target).collect())
    }
}

/// Everything that decides where one node is.
pub struct Placement {
    pub node: Gd<CanvasItem>,
    pub tracks: Vec<Track>,
    pub parent: Option<Box<Self>>,
    pub remote: Option<(Gd<RemoteTransform2D>, Box<Self>)>,
    local: Transform2D,
    /// The curve that it follows.
    path: Option<(Gd<PathFollow2D>, Gd<Curve2D>)>,
}

/// Gives the time of a clip, or `None` if its tracks should be left out.
pub type ClipTimes<'a> = &'a dyn Fn(usize) -> Option<f64>;

impl Placement {
    pub fn of(node: Gd<CanvasItem>, animations: &Animations, remotes: &Remotes) -> Self {
        Self::build(node, animations, remotes, &mut 0)
    }

    fn build(
        node: Gd<CanvasItem>,
        animations: &Animations,
        remotes: &Remotes,
        count: &mut usize,
    ) -> Self {
        *count += 1;
        let mut build = |node| {
            (*count < MAX_NODES).then(|| Box::new(Self::build(node, animations, remotes, count)))
        };
        let parent = parent_item(&node).and_then(&mut build);
        let remote = remotes.0.get(&node.instance_id());
        let tracks = animations.tracks_on(node.instance_id()).iter();
        let curve = node
            .get_parent()
            .and_then(|it| it.try_cast::<Path2D>().ok()?.get_curve());
        Self {
            tracks: tracks
                .filter(|it| it.effect == Effect::Moves)
                .cloned()
                .collect(),
            parent,
            remote: remote.and_then(|it| Some((it.clone(), build(it.clone().upcast())?))),
            local: node.get_transform(),
            path: node
                .clone()
                .try_cast()
                .ok()
                .zip(curve.filter(|it| it.get_baked_length() > 0.0)),
            node,
        }
    }

    /// It and all the nodes that it depends on.
    pub fn all(&self) -> Vec<&Self> {
        let others = self.parent.iter().chain(self.remote.iter().map(|it| &it.1));
        [self]
            .into_iter()
            .chain(others.flat_map(|it| it.all()))
            .collect()
    }

    pub fn is_animated(&self) -> bool {
        self.all().iter().any(|it| !it.tracks.is_empty())
    }

    /// The nearest ancestor that no animation moves.
    pub fn anchor(&self) -> Option<InstanceId> {
        let mut ancestors = std::iter::successors(Some(self), |it| it.parent.as_deref());
        ancestors
            .find(|it| !it.is_animated())
            .map(|it| it.node.instance_id())
    }

    pub fn follows_a_path(&self) -> bool {
        self.path.is_some()
    }

    /// `scratch` is a spare node, on which the engine applies the tracks.
    pub fn global_at(&self, times: ClipTimes, scratch: &mut Gd<Node2D>) -> Transform2D {
        let (parent, local) = self.at(times, scratch);
        parent * local
    }

    /// The parent's global transform, and the local one.
    fn at(&self, times: ClipTimes, scratch: &mut Gd<Node2D>) -> (Transform2D, Transform2D) {
        let parent = self
            .parent
            .as_ref()
            .map_or(Transform2D::IDENTITY, |it| it.global_at(times, scratch));
        let values = self
            .tracks
            .iter()
            .filter_map(|it| Some((it.property.as_str(), it.value_at(times(it.clip)?))));
        let values: Vec<_> = values.filter(|it| !it.1.is_nil()).collect();
        let mut local = self.local;
        if !values.is_empty() {
            // A transform does not say which axis is mirrored, so the node's own values are copied.
            for property in ["position", "rotation", "scale", "skew"] {
                scratch.set(property, &self.node.get(property));
            }
            for (property, value) in &values {
                apply(scratch, property, value, parent);
            }
            local = scratch.get_transform();
        }
        if let Some((follower, curve)) = &self.path {
            local = on_path(local, follower, curve, &values);
        }
        if let Some((remote, source)) = &self.remote {
            let (source_parent, source) = source.at(times, scratch);
            local = match remote.get_use_global_coordinates() {
                true => inverse(parent) * copied(remote, source_parent * source, parent * local),
                false => copied(remote, source, local),
            };
        }
        (parent, local)
    }
}

fn apply(scratch: &mut Gd<Node2D>, property: &str, value: &Variant, parent: Transform2D) {
    let Some(property) = property.strip_prefix("global_") else {
        return scratch.set_indexed(property, value);
    };
    let global = parent * scratch.get_transform();
    scratch.set_transform(global);
    scratch.set_indexed(property, value);
    let local = inverse(parent) * scratch.get_transform();
    scratch.set_transform(local);
}

/// The local transform of a `PathFollow2D` whose properties have these values.
fn on_path(
    local: Transform2D,
    follower: &PathFollow2D,
    curve: &Curve2D,
    values: &[(&str, Variant)],
) -> Transform2D {
    let value = |name| {
        values
            .iter()
            .rfind(|it| it.0 == name)
            .and_then(|it| it.1.try_to_relaxed::<f32>().ok())
    };
    let length = curve.get_baked_length();
    let progress = value("progress").or(value("progress_ratio").map(|it| it * length));
    let progress = match progress
        .filter(|it| it.is_finite())
        .unwrap_or(follower.get_progress())
    {
        progress if (0.0..=length).contains(&progress) => progress,
        progress if follower.has_loop() => progress.rem_euclid(length),
        progress => progress.max(0.0).min(length),
    };
    let offset = Vector2::new(
        value("h_offset").unwrap_or(follower.get_h_offset()),
        value("v_offset").unwrap_or(follower.get_v_offset()),
    );
    let on_curve = curve
        .sample_baked_with_rotation_ex()
        .offset(progress)
        .cubic(follower.get_cubic_interpolation())
        .done();
    match follower.is_rotating() {
        true => Transform2D {
            origin: on_curve * offset,
            ..local.rotated(on_curve.rotation() - local.rotation())
        },
        false => Transform2D {
            origin: on_curve.origin + offset,
            ..local
        },
    }
}

/// The target's transform after `remote` has copied the parts that it updates from `source`.
fn copied(remote: &RemoteTransform2D, source: Transform2D, target: Transform2D) -> Transform2D {
    if remote.get_update_position() && remote.get_update_rotation() && remote.get_update_scale() {
        return source;
    }
    let pick = |is_updated| if is_updated { source } else { target };
    let turned = pick(remote.get_update_rotation());
    let scale = pick(remote.get_update_scale()).scale();
    Transform2D {
        a: turned.a.normalized_or_zero() * scale.x,
        b: turned.b.normalized_or_zero() * scale.y,
        origin: pick(remote.get_update_position()).origin,
    }
}
