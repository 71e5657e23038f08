//! What a dungeon can be built from. All of it follows from the settings, before any room is placed.

use super::explorer::{Upgrades, profiles_with};
use super::gate::{Gate, GateFinder};
use super::room_proof::{Flaw, RoomView};
use super::scale::Scale;
use super::settings::MAX_SCREEN_SIDE;
use super::{DungeonSettings, RoomRole, Template};
use crate::Error;
use crate::level::MovementProfile;
use crate::level::generator::fair_slack;
use crate::random::Random;

/// A *stage* is the number of upgrades that have been found.
pub(super) struct Kit {
    pub settings: DungeonSettings,
    /// It suits every character in every stage.
    pub scale: Scale,
    pub screen: (i32, i32),
    pub slack: u32,
    /// The designer's templates, padded to whole screens.
    pub templates: Vec<Template>,
    /// For each template that has been checked, the first stage from which it can be crossed.
    pub first_stages: Vec<usize>,
    /// The gate that leads out of each stage.
    pub gates: Vec<Gate>,
}

impl Kit {
    pub fn new(mut settings: DungeonSettings) -> Result<Self, Error> {
        let slack = fair_slack(settings.difficulty);
        Scale::of(&profiles_with(&settings.characters, [0]), slack)?;
        for (index, id) in settings.upgrades.iter().enumerate() {
            Scale::of(&profiles_with(&settings.characters, [1 << index]), slack)
                .map_err(|error| Error::Impossible(format!("upgrades: with \"{id}\", {error}")))?;
        }
        let singles = (0..settings.upgrades.len()).map(|it| 1 << it);
        let sets = singles.chain([0, Upgrades::MAX]);
        let profiles = profiles_with(&settings.characters, sets);
        let scale = Scale::of(&profiles, slack)?;
        profiles
            .iter()
            .try_for_each(|it| check_landing(it, &scale))?;
        let screen = screen_size(&settings, &scale)?;
        limit_room_sizes(&mut settings, screen)?;
        settings
            .templates
            .iter()
            .try_for_each(|it| check_doors(it, &scale))?;
        Ok(Self {
            templates: settings
                .templates
                .iter()
                .map(|it| it.padded(screen))
                .collect(),
            first_stages: Vec::new(),
            gates: Vec::new(),
            settings,
            scale,
            screen,
            slack,
        })
    }

    pub fn tile(&self) -> f64 {
        self.settings.characters[0].with(0).tile()
    }

    pub fn find_gates(&mut self, random: &mut Random) -> Result<(), Error> {
        let finder = GateFinder {
            settings: &self.settings,
            templates: &self.templates,
            scale: &self.scale,
            screen: self.screen,
            random,
            failures: Vec::new(),
        };
        self.gates = finder.find_all()?;
        Ok(())
    }

    /// Every way in which a character moves in these stages. The gates must have been found.
    pub fn profiles(&self, stages: impl IntoIterator<Item = usize>) -> Vec<MovementProfile> {
        let set = |stage: usize| self.gates[..stage].iter().map(|it| 1 << it.upgrade).sum();
        profiles_with(&self.settings.characters, stages.into_iter().map(set))
    }

    pub fn profiles_from(&self, stage: usize) -> Vec<MovementProfile> {
        self.profiles(stage..=self.gates.len())
    }

    /// The sizes for a room that is first entered in `stage`. Its jumps may need the upgrades so far.
    pub fn scale_from(&self, stage: usize) -> Scale {
        let scale = |profiles: Vec<_>| Scale::of(&profiles, self.slack).unwrap_or(self.scale);
        let later = scale(self.profiles_from(stage));
        Scale {
            rise: later.rise,
            gap: later.gap,
            rising_gap: later.rising_gap,
            highest_jump: scale(self.profiles([stage])).highest_jump,
            ..self.scale
        }
    }

    /// Finds out from which stage on the next template can be used. It is an error if it never can.
    pub fn check_next_template(&mut self) -> Result<(), Error> {
        let template = &self.templates[self.first_stages.len()];
        let room = template.opened(&template.doorways, &self.scale);
        let view = RoomView::alone(&room, &self.scale, self.tile());
        let flaw_in = |stage: usize| {
            self.profiles([stage])
                .iter()
                .find_map(|profile| match &view {
                    Some(view) => template
                        .prove(&room, view, profile, (&self.scale, self.slack))
                        .err(),
                    None => Some(Flaw::Door(0)),
                })
        };
        let last = self.gates.len();
        let first = match flaw_in(last) {
            _ if template.roles == [RoomRole::Gate] => last,
            Some(flaw) => return Err(template.explain(flaw, &template.doorways)),
            None => (0..last)
                .rfind(|&it| flaw_in(it).is_some())
                .map_or(0, |it| it + 1),
        };
        self.first_stages.push(first);
        Ok(())
    }
}

fn screen_size(settings: &DungeonSettings, scale: &Scale) -> Result<(i32, i32), Error> {
    let least = scale.smallest_screen();
    let sizes = settings.templates.iter().map(Template::size);
    let smallest = sizes.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)));
    let fitting = smallest.map_or(scale.usual_screen(), |it| {
        (it.0.max(least.0), it.1.max(least.1))
    });
    let capped = (
        fitting.0.min(MAX_SCREEN_SIDE),
        fitting.1.min(MAX_SCREEN_SIDE),
    );
    let (width, height) = settings.screen_size.unwrap_or(capped);
    if width < least.0 || height < least.1 || width.max(height) > MAX_SCREEN_SIDE {
        let expected = format!(
            "at least {} by {} tiles for this movement, and at most {MAX_SCREEN_SIDE} by {MAX_SCREEN_SIDE}",
            least.0, least.1
        );
        return Err(Error::invalid(
            "screen_size",
            expected,
            format!("{width} by {height}"),
        ));
    }
    Ok((width, height))
}

/// The default sizes leave out those that are too large for the screen. A designer's own are refused.
fn limit_room_sizes(settings: &mut DungeonSettings, screen: (i32, i32)) -> Result<(), Error> {
    let limit = MAX_SCREEN_SIDE * MAX_SCREEN_SIDE;
    let fits = |&((columns, rows), weight): &((i32, i32), f64)| {
        weight == 0.0 || columns * screen.0 * rows * screen.1 <= limit
    };
    if settings.room_sizes == DungeonSettings::default().room_sizes {
        settings.room_sizes.retain(fits);
    }
    match settings.room_sizes.iter().find(|it| !fits(it)) {
        Some(((columns, rows), _)) => Err(Error::Impossible(format!(
            "room_sizes: a room of {columns} by {rows} screens exceeds the limit of {limit} tiles; lower it, or screen_size"
        ))),
        None => Ok(()),
    }
}

/// With steps of one tile, platforms are right above each other. A jump must clearly end on one.
fn check_landing(profile: &MovementProfile, scale: &Scale) -> Result<(), Error> {
    // The engine lifts a body onto a platform from one pixel below it.
    let (height, limit) = (profile.jump_height(), 2.0 * profile.tile() - 1.0);
    if scale.rise > 1 || profile.can_cut_jump() || (height - limit).abs() > profile.margin() + 0.1 {
        return Ok(());
    }
    Err(Error::Impossible(format!(
        "jump_speed {:.1} rises {height:.1} px, so it is not certain whether a jump lands one or two tiles of {} higher. Make the jump a few pixels higher or lower",
        profile.jump_speed, profile.tile_size
    )))
}

fn check_doors(template: &Template, scale: &Scale) -> Result<(), Error> {
    let fault = |message: String| Err(Error::Impossible(format!("{}: {message}", template.name)));
    for doorway in &template.doorways {
        let opening = doorway.opening;
        let (size, least, word) = match doorway.side.is_wall() {
            true => (opening.height, scale.body_rows, "high"),
            false => (opening.width, 2 * scale.body_columns, "wide"),
        };
        if size < least {
            let (x, y) = (opening.x, opening.y);
            return fault(format!(
                "the door at cell ({x}, {y}) must be at least {least} tiles {word} for this body_size"
            ));
        }
    }
    let has_two_wall_doors =
        matches!(template.doorways[..], [a, b] if a.side.is_wall() && b.side.is_wall());
    match template.roles.contains(&RoomRole::Gate) && !has_two_wall_doors {
        true => fault("a gate must have exactly two doors, both in its walls".into()),
        false => Ok(()),
    }
}
