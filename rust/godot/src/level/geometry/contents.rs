//! Lists the nodes of a scene that have collision, and those that can move it.

use godot::classes::{
    AnimationMixer, CanvasItem, CharacterBody2D, CollisionObject2D, Marker2D, RemoteTransform2D,
    TileMapLayer,
};
use godot::prelude::*;

use super::character::{Character, CharacterKind};
use super::machines::MACHINES_GROUP;
use super::scripts::Scripts;
use super::tiles::{is_a_preview, scene_tiles};
use super::walk::{Visit, Walk, global_transform};

/// How deeply scene tiles may hold other scene tiles.
const MAX_NESTING: u32 = 4;

#[derive(Default)]
pub struct Contents {
    pub layers: Vec<Gd<TileMapLayer>>,
    /// The bodies and areas, and whether their process mode has turned them off.
    pub objects: Vec<(Gd<CollisionObject2D>, bool)>,
    pub mixers: Vec<Gd<AnimationMixer>>,
    pub remotes: Vec<Gd<RemoteTransform2D>>,
    pub machines: Vec<Gd<Node2D>>,
    pub characters: Vec<(Gd<CharacterBody2D>, CharacterKind)>,
    pub markers: Vec<Gd<Marker2D>>,
    /// Whether the level is inside a viewport under the root.
    pub is_in_a_viewport: bool,
    /// Outside the tree a layer has not made its scene tiles, so these hold copies of them.
    stand_ins: Vec<Gd<Node2D>>,
}

impl Contents {
    pub fn of(root: &Gd<Node>, character: &Character, scripts: &mut Scripts) -> Self {
        let mut contents = Self::default();
        contents.add_all(root, character, scripts, 0);
        if contents.layers.is_empty() && contents.objects.is_empty() {
            contents = Self::default();
            contents.is_in_a_viewport = true;
            contents.add_all(root, character, scripts, 0);
        }
        contents
    }

    /// Makes the scene tiles that were painted in this frame. A layer would wait until its end.
    pub fn finish_painting(root: &Gd<Node>) {
        let mut walk = Walk::new(root.instance_id(), true);
        while let Some(Visit { node, .. }) = walk.next(|_| false) {
            if let Ok(mut layer) = node.try_cast::<TileMapLayer>()
                && layer.is_inside_tree()
                && layer.is_node_ready()
                && !scene_tiles(&layer).is_empty()
            {
                layer.update_internals();
            }
        }
    }

    fn add_all(
        &mut self,
        root: &Gd<Node>,
        character: &Character,
        scripts: &mut Scripts,
        depth: u32,
    ) {
        let mut walk = Walk::new(root.instance_id(), self.is_in_a_viewport);
        while let Some(visit) = walk.next(|body| {
            let kind = character.kind_of(body, scripts);
            self.characters
                .extend(kind.map(|kind| (body.clone(), kind)));
            kind.is_some()
        }) {
            if let Some(holder) = self.add(visit).filter(|_| depth < MAX_NESTING) {
                self.add_all(&holder.upcast(), character, scripts, depth + 1);
            }
        }
    }

    /// Returns the holder of a layer's stand-ins, if it needs any.
    fn add(&mut self, Visit { node, is_disabled }: Visit) -> Option<Gd<Node2D>> {
        if node.is_in_group(MACHINES_GROUP) {
            self.machines.extend(node.clone().try_cast().ok());
        }
        match_class! { node,
            layer @ TileMapLayer => {
                if !is_a_preview(&layer) {
                    self.layers.push(layer.clone());
                    return self.add_stand_ins(&layer);
                }
            },
            object @ CollisionObject2D => self.objects.push((object, is_disabled)),
            mixer @ AnimationMixer => self.mixers.push(mixer),
            remote @ RemoteTransform2D => self.remotes.push(remote),
            marker @ Marker2D => self.markers.push(marker),
            _ => {},
        }
        None
    }

    fn add_stand_ins(&mut self, layer: &Gd<TileMapLayer>) -> Option<Gd<Node2D>> {
        if layer.is_inside_tree() {
            return None;
        }
        let tiles = scene_tiles(layer);
        let mut holder = (!tiles.is_empty()).then(Node2D::new_alloc)?;
        self.stand_ins.push(holder.clone());
        holder.set_name(&layer.get_name());
        holder.set_transform(global_transform(&layer.clone().upcast::<CanvasItem>()));
        for (position, scene) in tiles {
            let Some(tile) = scene.instantiate() else {
                continue;
            };
            if let Ok(mut tile) = tile.clone().try_cast::<Node2D>() {
                let moved = tile.get_position() + position;
                tile.set_position(moved);
            }
            holder.add_child_ex(&tile).force_readable_name(true).done();
        }
        Some(holder)
    }
}

impl Drop for Contents {
    fn drop(&mut self) {
        self.stand_ins.drain(..).for_each(Gd::free);
    }
}
