//! Draws each brother with each weapon variant. A sheet has the animations of one weapon, by their
//! usual names, so the game only swaps the sheet.

mod models;
mod moves;

use super::bodies::{self, Body};
use super::pose::Move;
use super::rig::Rig;
use super::weapons::{Arms, Weapon};
use super::{feats, film, moves_with};
use crate::asset::Asset;
use crate::draw::Clay;
use crate::palette::{BLOOD, BONE, BRINE, FIRE, GOLD, MOSS, Ramp, SOUL, STEEL, VENOM};
use crate::sheet;
use Weapon::{Bow, Magic, Sword};

/// The item's id, its weapon, the colour of its light, its model, and the moves that it replaces.
struct Variant(
    &'static str,
    Weapon,
    Ramp,
    fn(&mut Clay, &Rig),
    fn() -> Vec<Move>,
);

const ALL: [Variant; 12] = [
    Variant("cleaver", Sword, BONE, models::cleaver, Vec::new),
    Variant("thorn_blade", Sword, MOSS, models::whip, moves::lashes),
    Variant("twin_fangs", Sword, BLOOD, models::daggers, moves::stabs),
    Variant("grave_pike", Sword, STEEL, models::pike, moves::thrusts),
    Variant("tide_bow", Bow, BRINE, models::tide_bow, moves::lobbing),
    Variant("gale_bow", Bow, GOLD, models::gale_bow, moves::recoil),
    Variant("wasp_crossbow", Bow, VENOM, models::crossbow, moves::volley),
    Variant("thunder_bow", Bow, GOLD, models::thunder_bow, Vec::new),
    Variant("ember_staff", Magic, FIRE, models::ember_staff, Vec::new),
    Variant("dragon_censer", Magic, FIRE, models::censer, moves::breath),
    Variant("rime_sceptre", Magic, BRINE, models::sceptre, Vec::new),
    Variant("wisp_lantern", Magic, SOUL, models::lantern, moves::beckon),
];

pub fn assets() -> Vec<Asset> {
    ALL.iter()
        .flat_map(|variant| {
            let [elder, younger, ..] = bodies::ALL;
            [elder, younger].map(|brother| sheet_of(brother, variant))
        })
        .flatten()
        .collect()
}

fn sheet_of(brother: Body, &Variant(id, weapon, light, model, own): &Variant) -> [Asset; 2] {
    let body = Body {
        arms: Arms {
            magic: light,
            slash: light,
            ..brother.arms
        },
        ..brother
    };
    let prefix = format!("{}_", weapon.name());
    let mut moves: Vec<_> = moves_with(&body, weapon)
        .into_iter()
        .map(|action| (prefix.as_str(), action))
        .collect();
    if weapon == Sword {
        moves.extend(feats::OF_THE_BROTHERS.iter().map(|feat| ("", feat())));
    }
    for action in own() {
        moves.retain(|(start, old)| {
            format!("{start}{}", old.name) != format!("{prefix}{}", action.name)
        });
        moves.push((&prefix, action));
    }
    let animations: Vec<_> = moves
        .into_iter()
        .map(|(start, action)| film(&body, start, weapon, action, model))
        .collect();
    sheet::pack_trimmed(&format!("characters/arms/{}_{id}", body.name), &animations)
}
