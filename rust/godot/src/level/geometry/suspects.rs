//! Finds what, other than an animation, might move a body or an area: the physics engine, a script
//! or a tween. We cannot know what a script does, so this goes by where the script is.

use godot::classes::{RigidBody2D, TileMapLayer};
use godot::prelude::*;
use rustc_hash::FxHashSet;

use super::contents::Contents;
use super::doubts::{Doubts, OR_IGNORE_IT};
use super::placement::Placement;
use super::scripts::Scripts;
use super::walk::{children_of, is_running, lineage};

pub struct Suspects {
    root: InstanceId,
    /// The nodes that hold a whole level. A `_process` there seldom moves what is under it.
    levels: FxHashSet<InstanceId>,
}

impl Suspects {
    pub fn new(root: InstanceId, contents: &Contents) -> Self {
        let layers = contents
            .layers
            .iter()
            .filter(|it| it.is_collision_enabled());
        let machines = contents
            .machines
            .iter()
            .map(|it| it.clone().upcast::<Node>());
        let holders = layers.map(|it| it.clone().upcast()).chain(machines);
        let levels = holders
            .flat_map(|it| lineage(&it))
            .map(|it| it.instance_id());
        Self {
            root,
            levels: levels.chain([root]).collect(),
        }
    }

    /// The sentence for a doubt, or `None` if only animations move the object.
    pub fn why_it_might_move(
        &self,
        object: &Gd<Node>,
        placement: &Placement,
        scripts: &mut Scripts,
        doubts: &Doubts,
    ) -> Option<String> {
        if object.is_in_group("still") {
            return None;
        }
        if object
            .clone()
            .try_cast::<RigidBody2D>()
            .is_ok_and(|it| !it.is_freeze_enabled())
        {
            return Some(format!(
                "is a rigid body, and can be pushed anywhere. {OR_IGNORE_IT}"
            ));
        }
        let is_made_to_move =
            is_kinematic(object) || placement.all().iter().any(|it| it.follows_a_path());
        if object.is_class("TileMapLayer") && !is_made_to_move {
            return None;
        }
        // Any script can start a tween. That is likely only if nothing else moves a node that is made to move.
        let is_unexplained = is_made_to_move && !placement.is_animated();
        let mut nodes = if is_made_to_move {
            children_of(object)
        } else {
            Vec::new()
        };
        nodes.extend(self.nodes_above(placement));
        let mover = nodes
            .iter()
            .filter(|it| !it.is_in_group("still"))
            .find(|&it| {
                let is_level = it != object && self.levels.contains(&it.instance_id());
                let runs = scripts
                    .of(it)
                    .map(|facts| facts.runs_each_frame && !is_level);
                runs.is_some_and(|runs| {
                    runs || is_unexplained || scripts.is_a(it, "LevelMovingPlatform")
                })
            });
        let has_tweens =
            || is_running(object) && !object.get_tree().get_processed_tweens().is_empty();
        let cause = match mover {
            Some(mover) if mover == object => "its script".into(),
            Some(mover) => format!("the script of \"{}\"", doubts.path_of(mover)),
            None if is_unexplained && has_tweens() => "a tween".into(),
            None => return None,
        };
        Some(format!(
            "might be moved by {cause}. If it is not, put it in the group \"still\". {OR_IGNORE_IT}"
        ))
    }

    /// The placed node and its ancestors up to the root, and the same for each remote transform.
    fn nodes_above(&self, placement: &Placement) -> Vec<Gd<Node>> {
        let remotes = placement
            .all()
            .into_iter()
            .filter_map(|it| Some(&*it.remote.as_ref()?.1));
        let mut nodes = Vec::new();
        for start in [placement].into_iter().chain(remotes) {
            for node in lineage(&start.node.clone().upcast()) {
                nodes.push(node.clone());
                if node.instance_id() == self.root {
                    break;
                }
            }
        }
        nodes
    }
}

/// Whether the engine gives the node a velocity when it is moved, which carries a rider along.
pub fn is_kinematic(node: &Gd<Node>) -> bool {
    node.is_class("AnimatableBody2D")
        || node.is_class("CharacterBody2D")
        || node
            .clone()
            .try_cast::<TileMapLayer>()
            .is_ok_and(|it| it.is_using_kinematic_bodies())
}
