//! Defines `DungeonTemplate`, a room that a designer has made, and reads its text or its scene.

use cripta_core::{Error, RoomRole, SceneMarkers, Template, Vec2, within};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::core_vector;
use cripta_support::report::OrLog;
use cripta_support::signals::free_after_call;
use cripta_support::text::ToText;
use godot::prelude::*;

use crate::containers::OpenArray;
use crate::level::geometry::read_once;
use crate::level::upgrades::name;

/// A room that you have made yourself, for `DungeonGenerator.templates`. It is either `text` or a
/// `scene`.
///
/// The generator opens the doors that it needs, and leaves the others solid. It proves that your
/// character can get from each door to every other. If that takes an upgrade, the room is used only
/// after that upgrade has been found.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct DungeonTemplate {
    /// The room, in the symbols of a `LevelLayout`. `D` marks the cells of a door in the border, `e` an
    /// enemy, `p` a pickup, and `*` the room's spot: the place for its item, chest, start or exit.
    #[export(multiline)]
    text: GString,
    /// The room as a scene, whose collision shapes must fill whole tiles. A `Node2D` in the group
    /// "dungeon_door" marks each opening in its border. Those in "dungeon_enemy", "dungeon_pickup" and
    /// "dungeon_spot" mark the same places as in `text`.
    #[export]
    #[var(set)]
    scene: Option<Gd<PackedScene>>,
    /// The physics layers of `scene` that the character collides with.
    #[export(flags_2d_physics)]
    #[init(val = 1)]
    collision_mask: i64,
    /// The roles that the room may have. If it is empty, it may have any built-in role except "gate".
    /// A role of your own, such as "boss", can then be used in `DungeonGenerator.roles`.
    #[export]
    #[var(set)]
    roles: OpenArray<GString>,
    /// How likely the room is, compared with the other templates.
    #[export(range = (0.01, 10.0, 0.01, or_greater))]
    #[init(val = 1.0)]
    weight: f64,
    base: Base<Resource>,
}

/// What a dungeon needs to know in order to show a template's own scene.
pub struct TemplateOrigin {
    pub size: (i32, i32),
    pub scene: Option<Gd<PackedScene>>,
    /// Where the room's top left corner is in that scene, in tiles.
    pub corner: Vec2,
}

#[godot_api]
impl DungeonTemplate {
    /// Returns a template with this `text`, or `null` if the text is not a valid room.
    #[func]
    fn from_text(text: GString) -> Option<Gd<Self>> {
        Template::parse(&text.to_text()).or_log("DungeonTemplate.from_text")?;
        let mut template = Self::new_gd();
        template.bind_mut().text = text;
        Some(template)
    }

    /// Returns the room as the generator reads it, with tiles of `tile_size` pixels. Use it to see what
    /// was found in a `scene`. It returns an empty string if the room is not valid.
    #[func(gd_self)]
    fn to_text(this: Gd<Self>, tile_size: i64) -> GString {
        let read = within("tile_size", tile_size, 4, 1024)
            .and_then(|it| Self::read(&this, "the template", it));
        let text = read
            .or_log("DungeonTemplate.to_text")
            .map(|it| it.0.to_text());
        GString::from(&text.unwrap_or_default())
    }

    #[func]
    fn set_scene(&mut self, scene: Option<Gd<PackedScene>>) {
        free_after_call(&self.scene);
        self.scene = scene;
    }

    #[func]
    fn set_roles(&mut self, roles: OpenArray<GString>) {
        self.roles.assign(roles);
    }
}

impl DungeonTemplate {
    /// `place` says where the template is in the settings. Nothing may be bound, as this runs the
    /// scene's scripts.
    pub(super) fn read(
        this: &Gd<Self>,
        place: &str,
        tile_size: i64,
    ) -> Result<(Template, TemplateOrigin), Error> {
        let (text, scene, mask) = {
            let it = this.bind();
            (it.text.to_text(), it.scene.clone(), it.collision_mask)
        };
        let labels = [this.get_name(), this.get_path()]
            .into_iter()
            .chain(scene.as_ref().map(|it| it.get_path()));
        let label = labels
            .map(|it| it.to_text())
            .find(|it| !it.is_empty() && !it.contains("::"));
        let label = label.map_or(place.into(), |it| format!("{place} ({it})"));
        let read = match (&scene, text.trim().is_empty()) {
            (None, false) => Template::parse(&text).map(|it| (it, Vec2::ZERO)),
            (Some(scene), true) => unlocked(|| read_scene(scene, mask, tile_size as f64)),
            _ => Err(Error::Impossible(
                "it must have either a text or a scene".into(),
            )),
        };
        let role = |it| name("a role", &it).map(|it| RoomRole::named(&it));
        let roles: Result<Vec<_>, _> = this.bind().roles.items().map(role).collect();
        let ((mut template, corner), roles) = (read.and_then(|it| Ok((it, roles?))))
            .map_err(|error| Error::Impossible(format!("{label}: {error}")))?;
        (template.name, template.roles, template.weight) = (label, roles, this.bind().weight);
        let origin = TemplateOrigin {
            size: template.size(),
            scene,
            corner: corner * (1.0 / tile_size as f64),
        };
        Ok((template, origin))
    }
}

fn read_scene(
    scene: &Gd<PackedScene>,
    mask: i64,
    tile_size: f64,
) -> Result<(Template, Vec2), Error> {
    let mask = u32::try_from(mask)
        .map_err(|_| Error::invalid("collision_mask", "a mask of 32 bits", mask))?;
    let root = scene
        .can_instantiate()
        .then(|| scene.instantiate())
        .flatten();
    let root = root.ok_or_else(|| Error::Impossible("its scene cannot be instantiated".into()))?;
    let (geometry, mut markers) = (read_once(&root, mask), SceneMarkers::default());
    find_markers(&root, Transform2D::IDENTITY, &mut markers);
    root.free();
    Template::from_scene(&geometry, &markers, tile_size)
}

fn find_markers(node: &Gd<Node>, parent: Transform2D, markers: &mut SceneMarkers) {
    // Like the engine, it starts again under a node that has no position.
    let transform = (node.clone().try_cast::<Node2D>())
        .map_or(Transform2D::IDENTITY, |it| parent * it.get_transform());
    for (group, list) in [
        ("dungeon_door", &mut markers.doors),
        ("dungeon_enemy", &mut markers.enemies),
        ("dungeon_pickup", &mut markers.pickups),
        ("dungeon_spot", &mut markers.spots),
    ] {
        list.extend(
            node.is_in_group(group)
                .then(|| core_vector(transform.origin)),
        );
    }
    for child in node.get_children().iter_shared() {
        find_markers(&child, transform, markers);
    }
}
