//! Visits the nodes under a root that share its physics world. A walk can be spread over frames.

use godot::classes::node::ProcessMode;
use godot::classes::{CanvasItem, CharacterBody2D, Engine, Viewport};
use godot::prelude::*;

/// One node of a walk.
pub struct Visit {
    pub node: Gd<Node>,
    /// The process mode of it or of an ancestor has turned it off.
    pub is_disabled: bool,
}

pub struct Walk {
    root: InstanceId,
    /// Whether it also enters viewports that have a physics world of their own.
    enters_viewports: bool,
    waiting: Vec<(InstanceId, bool)>,
}

impl Walk {
    pub fn new(root: InstanceId, enters_viewports: bool) -> Self {
        Self {
            root,
            enters_viewports,
            waiting: vec![(root, false)],
        }
    }

    /// The next node, in the order of the tree. A body for which `leaves_out` is true is not
    /// returned, and neither is anything under it.
    pub fn next(
        &mut self,
        mut leaves_out: impl FnMut(&Gd<CharacterBody2D>) -> bool,
    ) -> Option<Visit> {
        loop {
            let (id, was_disabled) = self.waiting.pop()?;
            let Some(node) = node_of(id).filter(|it| !it.is_queued_for_deletion()) else {
                continue;
            };
            let node = match node.try_cast::<CharacterBody2D>() {
                Ok(body) if leaves_out(&body) => continue,
                Ok(body) => body.upcast(),
                Err(node) => node,
            };
            let children = children_of(&node);
            if id != self.root && !children.is_empty() && self.is_another_world(&node) {
                continue;
            }
            // A root that is turned off is a level that has not begun. It is read as it will be.
            let is_disabled = match node.get_process_mode() {
                ProcessMode::INHERIT => was_disabled,
                ProcessMode::DISABLED => id != self.root && !children.iter().any(is_enabler),
                _ => false,
            };
            let ids = children.iter().rev().map(Gd::instance_id_unchecked);
            self.waiting.extend(ids.map(|id| (id, is_disabled)));
            return Some(Visit { node, is_disabled });
        }
    }

    fn is_another_world(&self, node: &Gd<Node>) -> bool {
        let Ok(viewport) = node.clone().try_cast::<Viewport>() else {
            return false;
        };
        let outer = node.get_parent().and_then(|it| it.get_viewport());
        !self.enters_viewports
            && viewport.find_world_2d() != outer.and_then(|it| it.find_world_2d())
    }
}

/// Such a node turns its parent on again as soon as the player can see it.
fn is_enabler(node: &Gd<Node>) -> bool {
    node.is_class("VisibleOnScreenEnabler2D")
}

pub fn node_of(id: InstanceId) -> Option<Gd<Node>> {
    Gd::try_from_instance_id(id).ok()
}

/// Internal children count too: they hold the layers of a `TileMap`.
pub fn children_of(node: &Node) -> Vec<Gd<Node>> {
    let count = node.get_child_count_ex().include_internal(true).done();
    (0..count)
        .filter_map(|index| node.get_child_ex(index).include_internal(true).done())
        .collect()
}

/// The node, its parent, and so on.
pub fn lineage(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    std::iter::successors(Some(node.clone()), |it| it.get_parent())
}

/// Whether the node is a part of a game that is being played.
pub fn is_running(node: &Gd<Node>) -> bool {
    node.is_inside_tree() && !Engine::singleton().is_editor_hint()
}

/// The node whose transform this one inherits.
pub fn parent_item(item: &Gd<CanvasItem>) -> Option<Gd<CanvasItem>> {
    let parent = item.get_parent().filter(|_| !item.is_set_as_top_level());
    parent?.try_cast().ok()
}

/// Outside the tree, the engine does not keep global transforms up to date.
pub fn global_transform(item: &Gd<CanvasItem>) -> Transform2D {
    if item.is_inside_tree() {
        return item.get_global_transform();
    }
    let lineage = std::iter::successors(Some(item.clone()), parent_item);
    lineage.fold(Transform2D::IDENTITY, |inner, it| {
        it.get_transform() * inner
    })
}
