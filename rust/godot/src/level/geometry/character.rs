//! Describes the character that a scene is read for, and recognises characters inside the scene.
//! A character is not a part of the level, and neither is anything under it.

use godot::classes::{Area2D, CharacterBody2D};
use godot::prelude::*;

use super::scripts::Scripts;
use super::walk::children_of;

/// Why a body counts as a character.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CharacterKind {
    /// It was named as the character, or it looks like the player's.
    Player,
    /// It is a `ProfileBody2D`, or an agent drives it.
    Driven,
}

#[derive(Clone)]
pub struct Character {
    /// The physics layers that block it.
    pub mask: u32,
    /// The layers that it is on. If it is not known, that could be any layer.
    pub layers: u32,
    /// The layers that its own areas detect, as a hurt box does.
    pub sensors: u32,
    /// The bodies that it passes through, whatever their layer.
    pub exceptions: Vec<InstanceId>,
    body: Option<InstanceId>,
}

impl Character {
    pub fn with_mask(mask: u32) -> Self {
        Self {
            mask,
            layers: u32::MAX,
            sensors: 0,
            exceptions: Vec::new(),
            body: None,
        }
    }

    pub fn of(body: &Gd<CharacterBody2D>) -> Self {
        let mut character = Self {
            layers: body.get_collision_layer(),
            body: Some(body.instance_id()),
            ..Self::with_mask(body.get_collision_mask())
        };
        // A body that has been freed stays in this list, as null.
        let exceptions = body.clone().call("get_collision_exceptions", &[]);
        if let Ok(exceptions) = exceptions.try_to::<AnyArray>() {
            character.exceptions = exceptions
                .iter_shared()
                .filter_map(|it| it.object_id())
                .collect();
        }
        character.add_areas_of(body);
        character
    }

    /// Notes what the areas under `body` detect, and what can detect them.
    pub fn add_areas_of(&mut self, body: &Gd<CharacterBody2D>) {
        let mut waiting = children_of(body.upcast_ref());
        while let Some(node) = waiting.pop() {
            waiting.extend(children_of(&node));
            if let Ok(area) = node.try_cast::<Area2D>() {
                self.sensors |= area.get_collision_mask();
                self.layers |= area.get_collision_layer();
            }
        }
    }

    pub fn kind_of(
        &self,
        body: &Gd<CharacterBody2D>,
        scripts: &mut Scripts,
    ) -> Option<CharacterKind> {
        let is_player = self.body == Some(body.instance_id())
            || body.is_in_group("player")
            || (body.get_collision_mask() == self.mask && looks_like_a_player(body, scripts));
        if is_player {
            return Some(CharacterKind::Player);
        }
        let node = body.clone().upcast();
        let is_driven = scripts.is_a(&node, "ProfileBody2D")
            || children_of(&node)
                .iter()
                .any(|it| scripts.is_a(it, "PlatformerAgent") || scripts.is_a(it, "EnemyAgent"));
        is_driven.then_some(CharacterKind::Driven)
    }
}

/// The body under `root` that is most likely the player's.
pub fn find_player(root: &Gd<Node>) -> Option<Gd<CharacterBody2D>> {
    let (mut scripts, mut waiting, mut found) =
        (Scripts::default(), vec![root.clone()], Vec::new());
    while let Some(node) = waiting.pop() {
        waiting.extend(children_of(&node).into_iter().rev());
        if let Ok(body) = node.try_cast::<CharacterBody2D>() {
            let kind = Character::with_mask(body.get_collision_mask()).kind_of(&body, &mut scripts);
            found.extend(kind.map(|kind| ((!body.is_in_group("player"), kind), body)));
        }
    }
    found.into_iter().min_by_key(|it| it.0).map(|it| it.1)
}

fn looks_like_a_player(body: &Gd<CharacterBody2D>, scripts: &mut Scripts) -> bool {
    let node = body.clone().upcast::<Node>();
    node.get_name()
        .to_string()
        .to_lowercase()
        .starts_with("player")
        || scripts.of(&node).is_some_and(|it| it.reads_input)
        || children_of(&node).iter().any(|it| it.is_class("Camera2D"))
}
