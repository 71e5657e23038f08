//! Turns the properties of a `DungeonGenerator` into the core's settings.

use cripta_core::{DungeonSettings, Error, RoomRole, Style, within};
use cripta_support::convert::{number, type_name, whole_number};
use godot::prelude::*;

use super::dungeon_generator::DungeonGenerator;
use super::dungeon_template::{DungeonTemplate, TemplateOrigin};
use crate::level::movement_profile::MovementProfile;
use crate::level::upgrades::{Upgrades, name};

pub struct Request {
    pub settings: DungeonSettings,
    /// For each template.
    pub scenes: Vec<TemplateOrigin>,
}

impl Request {
    pub fn of(generator: &Gd<DungeonGenerator>) -> Result<Self, Error> {
        let mut settings = settings_of(&generator.bind())?;
        let templates: Vec<_> = generator.bind().templates.items().collect();
        let (tile_size, mut scenes) = (settings.characters[0].with(0).tile_size, Vec::new());
        // Reading a scene runs its scripts, so the generator must not be bound any more.
        for (index, template) in templates.iter().enumerate() {
            let place = format!("templates[{index}]");
            let (template, origin) =
                DungeonTemplate::read(&object(&place, template)?, &place, tile_size)?;
            settings.templates.push(template);
            scenes.push(origin);
        }
        Ok(Self { settings, scenes })
    }
}

/// `movement`, and then `other_movements`.
pub fn movements(it: &DungeonGenerator) -> Result<Vec<cripta_core::MovementProfile>, Error> {
    let mut all = vec![MovementProfile::or_stock(it.profile.lock().as_ref())];
    for (index, other) in it.other_movements.items().enumerate() {
        let place = format!("other_movements[{index}]");
        let profile = MovementProfile::or_stock(Some(&object(&place, &other)?));
        (profile.validate()).map_err(|error| Error::Impossible(format!("{place}: {error}")))?;
        all.push(profile);
        within(
            "the number of characters",
            all.len(),
            1,
            DungeonSettings::MAX_CHARACTERS,
        )?;
    }
    Ok(all)
}

fn settings_of(it: &DungeonGenerator) -> Result<DungeonSettings, Error> {
    let upgrades = Upgrades::read(&it.upgrades)?;
    let explorers = movements(it)?.into_iter().map(|it| upgrades.explorer(it));
    let characters = explorers.collect::<Result<_, _>>()?;
    let role = |what: &str, value: &Variant| name(what, value).map(|it| RoomRole::named(&it));
    let count = |(key, count): &(Variant, Variant)| {
        let role = role("a role in roles", key)?;
        let count = whole_number(&format!("roles[\"{}\"]", role.name()), count)?;
        Ok((role, count))
    };
    let size = |(size, weight): &(Variant, Variant)| {
        let wrong = |_| {
            Error::invalid(
                "a size in room_sizes",
                "a Vector2i",
                type_name(size.get_type()),
            )
        };
        let Vector2i { x, y } = size.try_to().map_err(wrong)?;
        Ok(((x, y), number("a weight in room_sizes", weight)?))
    };
    let style = |(key, weight): &(Variant, Variant)| {
        let key = name("a style in styles", key)?;
        let style = Style::ALL.into_iter().find(|it| it.name() == key);
        let style =
            style.ok_or_else(|| Error::unknown("style", &key, Style::ALL.map(Style::name)))?;
        Ok((style, number("a weight in styles", weight)?))
    };
    let sizes: Vec<_> = it
        .room_sizes
        .entries()
        .iter()
        .map(size)
        .collect::<Result<_, Error>>()?;
    Ok(DungeonSettings {
        characters,
        room_count: it.room_count,
        keys: it
            .keys
            .items()
            .map(|it| name("an id in keys", &it))
            .collect::<Result<_, _>>()?,
        upgrades: upgrades.ids(),
        roles: it
            .roles
            .entries()
            .iter()
            .map(count)
            .collect::<Result<_, Error>>()?,
        role_order: (it
            .role_order
            .items()
            .map(|it| role("a role in role_order", &it)))
        .collect::<Result<_, _>>()?,
        screen_size: (it.screen_size != Vector2i::ZERO).then_some(it.screen_size.to_tuple()),
        room_sizes: if sizes.is_empty() {
            DungeonSettings::default().room_sizes
        } else {
            sizes
        },
        styles: it
            .styles
            .entries()
            .iter()
            .map(style)
            .collect::<Result<_, Error>>()?,
        templates: Vec::new(),
        template_share: it.template_share,
        loop_chance: it.loop_chance,
        shortcuts: it.shortcuts,
        drops: it.drops,
        difficulty: it.difficulty,
        enemy_density: it.enemy_density,
    })
}

fn object<T: GodotClass>(place: &str, value: &Variant) -> Result<Gd<T>, Error> {
    value.try_to().map_err(|_| {
        let found = match value.get_type() {
            VariantType::NIL => "empty".into(),
            VariantType::OBJECT => "an object of another class".into(),
            other => type_name(other),
        };
        Error::invalid(place, format!("a {}", T::class_id()), found)
    })
}
