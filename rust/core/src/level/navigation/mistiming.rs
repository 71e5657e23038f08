//! Makes a running jump early or late on purpose, for a bot that should play like a person.

use super::map::Map;
use super::moves::{Input, Move, MoveKind, running};
use crate::level::Motion;

/// The time in which a jump can start is measured in steps of this many ticks, and up to this many
/// steps each way.
const STEP_TICKS: i32 = 2;
const STEPS: i32 = 9;

impl Map {
    /// If `moves` end with a run and a jump between two `ledges`, this makes the take-off `error` ticks
    /// later than the safest moment. It returns the ticks of the jump's move, up to and with the take-off.
    pub(super) fn mistime(
        &self,
        moves: &mut [Move],
        ledges: [usize; 2],
        error: i32,
    ) -> Option<u32> {
        let [.., run, jump] = moves else {
            return None;
        };
        (error != 0 && (run.kind, jump.kind) == (MoveKind::Walk, MoveKind::Jump)).then_some(())?;
        let direction = run.inputs.first()?.controls.direction;
        let room = |side: i32| {
            let delays = (1..=STEPS).map(|it| side * it * STEP_TICKS);
            let works = |&delay: &i32| self.can_save(jump, direction, ledges, delay) == Some(true);
            delays.take_while(works).last().unwrap_or(0)
        };
        let delay = error + (room(-1) + room(1)) / 2;
        run.to.x += direction * self.stride() * f64::from(delay.min(0));
        let (ticks, controls) = (delay.max(0).cast_unsigned(), running(direction));
        jump.inputs.insert(0, Input { ticks, controls });
        Some(ticks + 1)
    }

    /// Whether a jump that starts `delay` ticks late still gets there, with steering in the air.
    fn can_save(
        &self,
        jump: &Move,
        direction: f64,
        [from, to]: [usize; 2],
        delay: i32,
    ) -> Option<bool> {
        let x = jump.from.x + direction * self.stride() * f64::from(delay.min(0));
        (self.ledge(from).clamp(x) == x).then_some(())?;
        let mut body = self.stand(from, x, 0);
        body.motion = Motion::running(direction * self.profile().run_speed);
        (0..delay).try_for_each(|_| self.step(&mut body, running(direction)))?;
        if (self.play(body, &jump.inputs)).is_some_and(|it| it.ledge == to) {
            return Some(true);
        }
        self.step(&mut body, jump.inputs.first()?.controls)?;
        Some((self.landings(body, to).iter()).any(|it| it.landing.ledge == to))
    }
}
