//! Defines `BuildSolver`, which finds the best skills to buy for a goal.

use cripta_core::{BestBuild, Error, MAX_AMOUNT, Solver, SolverSettings, within};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::{dictionary, strings, whole_number};
use cripta_support::report::OrLog;
use cripta_support::text::ToText;
use godot::prelude::*;

use super::copy_of;
use crate::character::OptionalArray;

/// The most levels that a survey takes.
const MOST_LEVELS: usize = 1000;

/// Finds the skills that make a goal formula as high as it can be.
///
/// It keeps every rule of the trees, and says whether it has proved that no build is better. It
/// works on a copy, so the character never changes. You may call it from a thread.
///
/// ```gdscript
/// var solver := BuildSolver.create(hero)
/// solver.keep_build = true
/// for node in solver.solve("might * speed").purchases:
///     hero.buy(node)
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct BuildSolver {
    /// The `CharacterSheet` or `ArbolHabilidades` to solve for. Each search reads it again.
    #[var(set)]
    character: Option<Gd<RefCounted>>,
    /// If `true`, the character keeps its skills, and only its unspent points are used. Otherwise the
    /// search starts as if after a respec.
    #[var]
    keep_build: bool,
    /// The points to spend in any branch. With -1, they are those that the character would have.
    #[var(set)]
    #[init(val = -1)]
    points: i64,
    /// The work after which a search returns its best build so far. It counts steps and not time, so
    /// the answer is the same on every machine.
    #[var(set)]
    #[init(val = SolverSettings::DEFAULT_STEPS as i64)]
    max_steps: i64,
    /// Why the last `solve`, `survey` or `value_of` failed. It is empty if that worked.
    #[var(no_set)]
    error: GString,
}

#[godot_api]
impl BuildSolver {
    /// Creates a solver for a `CharacterSheet` or an `ArbolHabilidades`.
    #[func]
    fn create(character: Option<Gd<RefCounted>>) -> Option<Gd<Self>> {
        solver_of(&character).or_log("BuildSolver.create")?;
        let mut solver = Self::new_gd();
        solver.bind_mut().character = character;
        Some(solver)
    }

    /// Returns the goals in the character's data: the text of each formula, by name.
    #[func]
    fn goals(&self) -> VarDictionary {
        let solver = solver_of(&self.character).ok();
        let goals = solver.iter().flat_map(Solver::goals);
        dictionary(goals.map(|(name, goal)| (name, GString::from(goal.text()))))
    }

    /// Returns the value of `goal` for the character as it is now. If it fails, it returns `NAN` and
    /// sets `error`.
    #[func(gd_self)]
    fn value_of(this: Gd<Self>, goal: GString) -> f64 {
        let goal = goal.to_text();
        Self::search(this, |solver| solver.value_of(&solver.goal(&goal)?)).unwrap_or(f64::NAN)
    }

    /// Finds the best build at `level`, or at the character's own level if that is 0. `goal` is the
    /// name of a goal in the data, or a formula. If it fails, it returns an empty dictionary and sets
    /// `error`.
    ///
    /// The key `purchases` has a node id for each rank to buy, in an order that works, and `value` is
    /// the goal's value after them. `exact` is `true` if no build is better. No build passes
    /// `upper_bound`. The other keys are `ranks`, `level`, `start_value`, `spent`, `points_left`,
    /// `point_values` and `steps`.
    #[func(gd_self)]
    fn solve(this: Gd<Self>, goal: GString, #[opt(default = 0)] level: i64) -> VarDictionary {
        let goal = goal.to_text();
        let best = Self::search(this, |solver| {
            let level = if level == 0 { solver.level() } else { level };
            solver.solve(&solver.goal(&goal)?, level)
        });
        best.as_ref().map(describe).unwrap_or_default()
    }

    /// Solves each of `goals` at each of `levels`. By default it takes every goal in the data, and
    /// every level, or 100 of them if there are more. If it fails, it returns an empty dictionary and
    /// sets `error`.
    ///
    /// The key `builds` has an array of results like those of `solve` for each goal. `never_bought`
    /// has the ids of the nodes that are in none of them. `exact` is `true` if all of them are exact.
    #[func(gd_self)]
    fn survey(
        this: Gd<Self>,
        #[opt(default = OptionalArray::empty())] goals: OptionalArray,
        #[opt(default = OptionalArray::empty())] levels: OptionalArray,
    ) -> VarDictionary {
        let names = goals.texts("goals");
        let levels: Result<Vec<_>, _> = levels
            .0
            .iter_shared()
            .map(|it| whole_number("a level", &it))
            .collect();
        let surveyed = Self::search(this, |solver| {
            let (mut names, mut levels) = (names?, levels?);
            within("the number of levels", levels.len(), 0, MOST_LEVELS)?;
            if names.is_empty() {
                names.extend(solver.goals().keys().cloned());
            }
            if levels.is_empty() {
                levels = solver.levels();
            }
            let goals: Result<Vec<_>, _> = names.iter().map(|it| solver.goal(it)).collect();
            Ok((solver.survey(&goals?, &levels)?, names))
        });
        let Some((survey, names)) = surveyed else {
            return VarDictionary::new();
        };
        let builds = survey
            .builds
            .iter()
            .map(|it| Array::<VarDictionary>::from_iter(it.iter().map(describe)));
        vdict! {
            "builds" => &dictionary(names.iter().zip(builds)),
            "never_bought" => &strings(survey.never_bought.iter().map(|it| &it.id)),
            "exact" => survey.is_exact,
        }
    }

    #[func]
    fn set_character(&mut self, character: Option<Gd<RefCounted>>) {
        if character.is_none() || solver_of(&character).or_log("BuildSolver").is_some() {
            let old = std::mem::replace(&mut self.character, character);
            cripta_support::signals::free_after_call(&old);
        }
    }

    #[func]
    fn set_points(&mut self, points: i64) {
        let checked = within("points", points, -1, MAX_AMOUNT);
        self.points = checked.or_log("BuildSolver").unwrap_or(self.points);
    }

    #[func]
    fn set_max_steps(&mut self, max_steps: i64) {
        let checked = within("max_steps", max_steps, 1, MAX_AMOUNT);
        self.max_steps = checked.or_log("BuildSolver").unwrap_or(self.max_steps);
    }
}

impl BuildSolver {
    /// Runs `search` while other threads may use Cripta, and sets `error`.
    fn search<R>(
        mut this: Gd<Self>,
        search: impl FnOnce(&Solver) -> Result<R, Error>,
    ) -> Option<R> {
        let solver = this.bind().solver();
        let result = unlocked(|| search(&solver?));
        let message = result.as_ref().err().map(Error::to_string);
        this.bind_mut().error = GString::from(&message.unwrap_or_default());
        result.ok()
    }

    fn solver(&self) -> Result<Solver, Error> {
        let mut solver = solver_of(&self.character)?;
        solver.settings = SolverSettings {
            keeps_build: self.keep_build,
            points: Some(self.points).filter(|&it| it >= 0),
            steps: self.max_steps as u64,
        };
        Ok(solver)
    }
}

fn solver_of(character: &Option<Gd<RefCounted>>) -> Result<Solver, Error> {
    let wrong = |found| {
        Error::invalid(
            "character",
            "a CharacterSheet or an ArbolHabilidades",
            found,
        )
    };
    Ok(copy_of(&character.to_variant()).map_err(wrong)?.solver())
}

fn describe(build: &BestBuild) -> VarDictionary {
    vdict! {
        "level" => build.level,
        "value" => build.value,
        "start_value" => build.start_value,
        "exact" => build.is_exact,
        "upper_bound" => build.upper_bound,
        "purchases" => &strings(build.purchases.iter().map(|it| &it.id)),
        "ranks" => &dictionary(build.ranks.iter().map(|(node, &rank)| (&node.id, i64::from(rank)))),
        "spent" => build.spent,
        "points_left" => build.points_left,
        "point_values" => &dictionary(build.point_values.iter().map(|(node, value)| (&node.id, *value))),
        "steps" => build.steps as i64,
    }
}
