//! Converts a route to and from the dictionaries that scripts see.

use cripta_core::{Controls, Error, Input, Move, MoveKind, Vec2};
use cripta_support::convert::{core_vector, elements, number, type_name, vector, whole_number};
use cripta_support::text::ToText;
use godot::prelude::*;

/// The kinds of move, apart from a wait.
const KINDS: [(&str, MoveKind); 7] = [
    ("walk", MoveKind::Walk),
    ("brake", MoveKind::Brake),
    ("drop", MoveKind::Drop),
    ("jump", MoveKind::Jump),
    ("climb", MoveKind::Climb),
    ("step", MoveKind::Step),
    ("reach", MoveKind::Reach),
];
const WAIT: &str = "wait";
/// Arrays that all hold the same inner array take little memory, but here each is a copy.
const MAX_INPUTS: usize = 1_000_000;

pub fn describe(route: &[Move]) -> Array<VarDictionary> {
    // Making the keys takes longer than anything else, so it is done only once.
    let move_keys = ["kind", "from", "to", "inputs", "slack"].map(|it| it.to_variant());
    let input_keys = ["ticks", "direction", "vertical", "jump", "dash"].map(|it| it.to_variant());
    let kinds = KINDS.map(|it| it.0.to_variant());
    let entries = |keys: &[Variant; 5], values: [Variant; 5]| {
        let mut dictionary = VarDictionary::new();
        keys.iter()
            .zip(&values)
            .for_each(|(key, value)| dictionary.set(key, value));
        dictionary
    };
    let input = |Input { ticks, controls }: &Input| {
        let values = [
            ticks.to_variant(),
            (controls.direction as i64).to_variant(),
            (controls.vertical as i64).to_variant(),
            controls.jump.to_variant(),
            controls.dash.to_variant(),
        ];
        entries(&input_keys, values)
    };
    let describe_move = |it: &Move| {
        let kind = KINDS.iter().position(|kind| kind.1 == it.kind);
        let values = [
            kind.map_or_else(|| WAIT.to_variant(), |index| kinds[index].clone()),
            vector(it.from).to_variant(),
            vector(it.to).to_variant(),
            it.inputs
                .iter()
                .map(input)
                .collect::<Array<_>>()
                .to_variant(),
            it.slack.to_variant(),
        ];
        let mut described = entries(&move_keys, values);
        if let MoveKind::Wait { period, phase } = it.kind {
            described.set("period", period);
            described.set("phase", phase);
        }
        described
    };
    route.iter().map(describe_move).collect()
}

pub fn read(route: &AnyArray) -> Result<Vec<Move>, Error> {
    let mut inputs = 0;
    let moves = route.iter_shared().enumerate().map(|(index, value)| {
        let read =
            read_move(&value).map_err(|it| Error::Impossible(format!("move {index}: {it}")))?;
        inputs += read.inputs.len();
        match inputs <= MAX_INPUTS {
            true => Ok(read),
            false => Err(Error::Impossible(format!(
                "the route has over {MAX_INPUTS} inputs"
            ))),
        }
    });
    moves.collect()
}

fn read_move(value: &Variant) -> Result<Move, Error> {
    let it = dictionary("a move", value)?;
    let name = it.get("kind").unwrap_or_default().to_text();
    let kind = match KINDS.iter().find(|kind| kind.0 == name) {
        Some(kind) => kind.1,
        None if name == WAIT => MoveKind::Wait {
            period: count(&it, "period", 1)?,
            phase: count(&it, "phase", 0)?,
        },
        None => {
            return Err(Error::unknown(
                "kind",
                &name,
                KINDS.iter().map(|it| it.0).chain([WAIT]),
            ));
        }
    };
    let inputs = it.get("inputs").unwrap_or_default();
    let inputs = elements(&inputs)
        .ok_or_else(|| Error::invalid("inputs", "an array", type_name(inputs.get_type())))?;
    Ok(Move {
        kind,
        from: position(&it, "from")?,
        to: position(&it, "to")?,
        inputs: read_inputs(&inputs)?,
        slack: if it.contains_key("slack") {
            count(&it, "slack", 0)?
        } else {
            1
        },
    })
}

/// Reads a list in the form of a move's `inputs`.
pub fn read_inputs(inputs: &AnyArray) -> Result<Vec<Input>, Error> {
    inputs.iter_shared().map(|it| read_input(&it)).collect()
}

fn read_input(value: &Variant) -> Result<Input, Error> {
    let it = dictionary("an input", value)?;
    let axis = |key| match it.get(key).map_or(Ok(0.0), |value| number(key, &value))? {
        axis if (-1.0..=1.0).contains(&axis) => Ok(axis),
        axis => Err(Error::invalid(key, "from -1 to 1", axis)),
    };
    let button = |key| it.get(key).is_some_and(|value| value.booleanize());
    Ok(Input {
        ticks: count(&it, "ticks", 0)?,
        controls: Controls {
            direction: axis("direction")?,
            vertical: axis("vertical")?,
            jump: button("jump"),
            dash: button("dash"),
        },
    })
}

fn dictionary(name: &str, value: &Variant) -> Result<AnyDictionary, Error> {
    match value.get_type() {
        VariantType::DICTIONARY => Ok(value.to()),
        other => Err(Error::invalid(name, "a dictionary", type_name(other))),
    }
}

fn count(it: &AnyDictionary, key: &str, least: u32) -> Result<u32, Error> {
    let count = whole_number(key, &it.get(key).unwrap_or_default())?;
    let valid = u32::try_from(count).ok().filter(|&it| it >= least);
    valid.ok_or_else(|| Error::invalid(key, format!("from {least} to {}", u32::MAX), count))
}

fn position(it: &AnyDictionary, key: &str) -> Result<Vec2, Error> {
    let value = it.get(key).unwrap_or_default();
    match value.get_type() {
        VariantType::VECTOR2 => point(key, value.to()),
        other => Err(Error::invalid(key, "a Vector2", type_name(other))),
    }
}

/// Refuses an argument called `name` that is not a position.
pub fn point(name: &str, value: Vector2) -> Result<Vec2, Error> {
    match value.is_finite() {
        true => Ok(core_vector(value)),
        false => Err(Error::invalid(name, "finite", value)),
    }
}
