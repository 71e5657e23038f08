//! Writes the route that ends with a [`Touch`].

use super::graph::{Graph, Place};
use super::links::kind_of;
use super::moves::{Input, Move, MoveKind, each_tick};
use super::route::{RouteWriter, on_surface};
use super::touching::Touch;
use super::trip::{Entry, MAX_DETOURS};
use crate::level::Vec2;

impl Graph {
    /// The moves, by the known links, that take a body that is still at `from` at `tick` through
    /// `touch`. They come with the feet and the tick at their end.
    pub fn route_through(
        &mut self,
        (from, tick): (Vec2, u64),
        touch: &Touch,
    ) -> Option<(Vec<Move>, (Vec2, u64))> {
        let entries = self.map.entries(from, tick);
        let starts: Vec<_> = entries.iter().map(Entry::start).collect();
        let ledge = self.map.ledge_under(touch.start)?;
        let x = touch.start.x - self.map.ledge(ledge).origin(&self.map.space, 0).x;
        let (mut banned, mut end) = (Vec::new(), (from, tick));
        while banned.len() <= MAX_DETOURS {
            let path = self.path(&starts, Some(Place { ledge, x }), touch.start, &banned);
            let path = path.filter(|it| it.is_complete)?;
            let finish = |writer: &mut RouteWriter| {
                writer.go_to(x)?;
                touch.timing.map_or(Some(()), |it| writer.wait(it, 1))?;
                if touch.end.is_none() {
                    writer.leave(&touch.inputs);
                } else if !touch.inputs.is_empty() {
                    writer.play(kind_of(&touch.inputs, true), &touch.inputs, 1)?;
                    writer.land()?;
                }
                end = (writer.body.feet, writer.body.tick);
                Some(())
            };
            match self.write(&entries[path.start], &path, finish) {
                Ok(moves) => return Some((moves, end)),
                Err(link) => banned.push(link?),
            }
        }
        None
    }
}

impl RouteWriter<'_> {
    /// Plays the last move of a route, which need not end well.
    fn leave(&mut self, inputs: &[Input]) {
        let from = on_surface(self.body.feet);
        each_tick(inputs).for_each(|it| self.map.space.step(&mut self.body, it));
        self.moves.push(Move {
            kind: MoveKind::Reach,
            from,
            to: on_surface(self.body.feet),
            inputs: inputs.to_vec(),
            slack: 1,
        });
    }
}
