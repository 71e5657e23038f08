//! Draws creatures that are not shaped like a person. Each has a few key stances (poses) and one
//! function that draws any stance. The frames between the key stances are blended.

mod bosses;
mod film;
mod sketch;
mod space;
mod specials;
mod stance;
mod wing;

use crate::sheet::Animation;

/// Each creature's name and animations.
pub fn all() -> impl Iterator<Item = (&'static str, Vec<Animation>)> {
    let specials = specials::ALL
        .iter()
        .map(|special| (special.look.name, special.animate()));
    specials.chain(
        bosses::ALL
            .iter()
            .map(|boss| (boss.look.name, boss.animate())),
    )
}
