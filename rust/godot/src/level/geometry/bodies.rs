//! Finds what a body or an area does to the character, and reads its shapes.

use cripta_core::{Material, Part, Vec2};
use godot::classes::area_2d::SpaceOverride;
use godot::classes::collision_object_2d::DisableMode;
use godot::classes::{Area2D, CollisionObject2D, StaticBody2D};
use godot::prelude::*;

use super::character::Character;
use super::doubts::Doubts;
use super::machines::MOVING_FLOOR_GROUP;
use super::shapes::{Outline, around, one_way, outline_of};

/// What an object does to the character.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Solid,
    /// It is solid, and pushes what stands on it.
    Conveyor,
    Hazard,
    Ladder,
    PossibleHazard,
    /// An area that changes gravity.
    Gravity,
}

/// The shapes of one node.
#[derive(Default)]
pub struct Shapes {
    pub parts: Vec<Part>,
    /// The endless ones: a point on the edge, the normal and the material.
    pub half_planes: Vec<(Vec2, Vec2, Material)>,
}

impl Shapes {
    /// Such shapes can never help the character, wherever they are.
    pub fn only_harm(&self) -> bool {
        let endless = self.half_planes.iter().map(|it| it.2);
        let mut materials = self.parts.iter().map(|it| it.material).chain(endless);
        materials.all(|it| matches!(it, Material::Hazard | Material::PossibleHazard(_)))
    }
}

/// `None` if the object does nothing to the character.
pub fn role_of(
    object: &Gd<CollisionObject2D>,
    is_disabled: bool,
    character: &Character,
) -> Option<Role> {
    if object.is_in_group("harmless")
        || (is_disabled && object.get_disable_mode() == DisableMode::REMOVE)
    {
        return None;
    }
    if object.is_in_group("hazard") {
        return Some(Role::Hazard);
    }
    let layer = object.get_collision_layer();
    let is_sensed = layer & character.sensors != 0;
    let Ok(area) = object.clone().try_cast::<Area2D>() else {
        return match layer & character.mask != 0
            && !character.exceptions.contains(&object.instance_id())
        {
            true if object.is_in_group(MOVING_FLOOR_GROUP) => None,
            true if is_conveyor(object) => Some(Role::Conveyor),
            true => Some(Role::Solid),
            false => is_sensed.then_some(Role::PossibleHazard),
        };
    };
    let covers_character = area.get_collision_mask() & character.layers != 0;
    if area.is_in_group("ladder") {
        Some(Role::Ladder)
    } else if covers_character && area.get_gravity_space_override_mode() != SpaceOverride::DISABLED
    {
        Some(Role::Gravity)
    } else {
        let is_noticed =
            (covers_character && area.is_monitoring()) || (is_sensed && area.is_monitorable());
        is_noticed.then_some(Role::PossibleHazard)
    }
}

/// The role that an object has while it is switched on.
pub fn role_when_on(object: &Gd<CollisionObject2D>) -> Option<Role> {
    let role = if object.is_class("Area2D") {
        Role::PossibleHazard
    } else {
        Role::Solid
    };
    (!object.is_in_group("harmless")).then_some(role)
}

fn is_conveyor(object: &Gd<CollisionObject2D>) -> bool {
    object.clone().try_cast::<StaticBody2D>().is_ok_and(|body| {
        body.get_constant_linear_velocity() != Vector2::ZERO
            || body.get_constant_angular_velocity() != 0.0
    })
}

/// A `CollisionShape2D` or a `CollisionPolygon2D`, or shapes that a script has added.
pub struct ShapeOwner {
    pub id: u32,
    pub node: Option<Gd<Node2D>>,
}

pub fn owners_of(object: &Gd<CollisionObject2D>) -> Vec<ShapeOwner> {
    let ids = object.clone().get_shape_owners();
    let owner = |id: u32| {
        let node = object
            .shape_owner_get_owner(id)
            .and_then(|it| it.try_cast::<Node2D>().ok());
        let is_shape =
            |it: &Gd<Node2D>| it.is_class("CollisionShape2D") || it.is_class("CollisionPolygon2D");
        ShapeOwner {
            id,
            node: node.filter(is_shape),
        }
    };
    ids.as_slice()
        .iter()
        .map(|it| owner(it.cast_unsigned()))
        .collect()
}

impl ShapeOwner {
    /// Outside the tree, the object's own copy of this may be out of date.
    pub fn transform(&self, object: &Gd<CollisionObject2D>) -> Transform2D {
        let node = self.node.as_ref();
        node.map_or_else(
            || object.shape_owner_get_transform(self.id),
            |it| it.get_transform(),
        )
    }

    /// Adds its shapes, as they are when its global transform is `transform`.
    pub fn read(
        &self,
        object: &Gd<CollisionObject2D>,
        role: Role,
        transform: Transform2D,
        doubts: &mut Doubts,
        found: &mut Shapes,
    ) {
        let material = self.material(object, role, transform, doubts);
        let is_harmful = matches!(role, Role::Hazard | Role::PossibleHazard);
        let count = object.shape_owner_get_shape_count(self.id);
        for shape in (0..count).filter_map(|index| object.shape_owner_get_shape(self.id, index)) {
            let push = (role == Role::Conveyor).then(|| {
                let text = "has a constant velocity, which pushes the character. Set it to zero to get an answer.";
                Material::Unknown(doubts.add(object, text))
            });
            let outline = outline_of(shape, transform);
            if let Outline::Larger(shape, _) = &outline {
                found.parts.push(Part {
                    shape: shape.clone(),
                    material,
                });
            }
            match outline {
                Outline::Exact(shapes) => {
                    for shape in shapes {
                        found.parts.extend(push.map(|material| Part {
                            shape: around(&shape),
                            material,
                        }));
                        found.parts.push(Part { shape, material });
                    }
                }
                Outline::HalfPlane(point, normal) => {
                    found
                        .half_planes
                        .extend(push.map(|it| (point + normal, normal, it)));
                    found.half_planes.push((point, normal, material));
                }
                Outline::Unclear(shape, why) | Outline::Larger(shape, why) => {
                    let doubt = doubts.add(object, why);
                    let material = if is_harmful {
                        Material::PossibleHazard(doubt)
                    } else {
                        Material::Unknown(doubt)
                    };
                    found.parts.push(Part {
                        shape: around(&shape),
                        material,
                    });
                }
            }
        }
    }

    fn material(
        &self,
        object: &Gd<CollisionObject2D>,
        role: Role,
        transform: Transform2D,
        doubts: &mut Doubts,
    ) -> Material {
        match role {
            Role::Solid | Role::Conveyor
                if object.is_shape_owner_one_way_collision_enabled(self.id) =>
            {
                // Godot 4.6 does not have this property yet.
                let down = self
                    .node
                    .as_ref()
                    .and_then(|it| it.get("one_way_collision_direction").try_to().ok());
                let margin = object.get_shape_owner_one_way_collision_margin(self.id);
                one_way(transform.basis_xform(down.unwrap_or(Vector2::DOWN)), margin)
            }
            Role::Solid | Role::Conveyor => Material::Solid,
            Role::Hazard => Material::Hazard,
            Role::Ladder => Material::Ladder,
            Role::PossibleHazard => Material::PossibleHazard(doubts.add(
                object,
                "might be a hazard. Put it in the group \"hazard\" or \"harmless\".",
            )),
            Role::Gravity => Material::Unknown(doubts.add(
                object,
                "changes gravity. If the character ignores that, put it in the group \"harmless\".",
            )),
        }
    }
}
