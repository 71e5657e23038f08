//! Predicts where given inputs take a character, for bots that compare a few moves of their own.

use super::Navigation;
use super::moves::{Input, duration, each_tick};
use super::route::on_surface;
use crate::Error;
use crate::level::Vec2;

const LONGEST_PREDICTION: u32 = 100_000;

impl Navigation {
    /// The feet after each tick of `inputs`. The list ends early, with the tick in which the character
    /// touches a hazard or falls out of the level.
    pub fn predict(
        &self,
        feet: Vec2,
        velocity: Vec2,
        inputs: &[Input],
        tick: u64,
    ) -> Result<Vec<Vec2>, Error> {
        let ticks = duration(inputs);
        if ticks > LONGEST_PREDICTION {
            let expected = format!("at most {LONGEST_PREDICTION} ticks long");
            return Err(Error::invalid("inputs", expected, ticks));
        }
        let space = &self.bold_map().space;
        let snap = if velocity.y < 0.0 { 0.0 } else { 1.0 };
        let mut body = space.place_moving(feet, tick, snap);
        body.motion.velocity = velocity;
        body.motion.memory.jump_was_down =
            !body.contacts.on_floor && each_tick(inputs).next().is_some_and(|it| it.jump);
        let path = each_tick(inputs).map_while(|controls| {
            (!body.has_failed).then(|| {
                space.step(&mut body, controls);
                on_surface(body.feet)
            })
        });
        Ok(path.collect())
    }
}
