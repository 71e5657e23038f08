//! Finds the parts of a goal that one purchase may not move, such as `health >= 500` or a factor that
//! starts at 0. A search that looks only at the next gain would never get past them.

use super::puzzle::Puzzle;
use super::score::Calculation;
use crate::formula::Function;

const MOST_HURDLES: usize = 8;
/// A hurdle is passed once it has reached this.
const PASSED: f64 = 1e-6;

/// The hurdles that a character has not passed. Each rises as it gets nearer, and then stays level.
pub(super) fn hurdles(puzzle: &Puzzle) -> Vec<Calculation> {
    let totals = vec![0.0; puzzle.score.total_count];
    let (values, mut hurdles) = (puzzle.score.values(&totals), Vec::new());
    let mut pending: Vec<_> = puzzle.score.stats.iter().map(|it| &it.base).collect();
    pending.push(&puzzle.goal);
    while let Some(calculation) = pending.pop().filter(|_| hurdles.len() < MOST_HURDLES) {
        let Calculation::Call(function, arguments) = calculation else {
            continue;
        };
        pending.extend(arguments);
        let result = |it: &Calculation| it.result(&values, &totals);
        let lead = |a: usize| {
            Calculation::Call(
                Function::Subtract,
                vec![arguments[a].clone(), arguments[1 - a].clone()],
            )
        };
        let margins = match function {
            _ if result(calculation) != Ok(0.0) => continue,
            Function::AtLeast | Function::Greater => vec![lead(0)],
            Function::AtMost | Function::Less => vec![lead(1)],
            Function::Multiply | Function::Min => {
                let stats = arguments
                    .iter()
                    .filter(|it| matches!(it, Calculation::Stat(_)));
                stats.filter(|it| result(it) == Ok(0.0)).cloned().collect()
            }
            _ => continue,
        };
        let level =
            |margin| Calculation::Call(Function::Min, vec![margin, Calculation::Number(PASSED)]);
        hurdles.extend(margins.into_iter().map(level));
    }
    hurdles
}
