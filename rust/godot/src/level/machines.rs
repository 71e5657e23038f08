//! Converts machines (moving platforms, crumbling floors and traps) to and from the dictionaries
//! that a `LevelLayout` stores.

use cripta_core::{Cell, Crumble, Error, Mover, Trap};
use cripta_support::convert::{cell, whole_number};
use cripta_support::text::ToText;
use godot::prelude::*;

const MAX_TILES: i64 = 1000;
const MAX_TICKS: i64 = 100_000_000;
const MAX_COORDINATE: i32 = 1_000_000;

pub fn describe_mover(it: &Mover) -> VarDictionary {
    vdict! { "from" => cell(it.from), "to" => cell(it.to), "width" => it.width, "dwell" => it.dwell, "travel" => it.travel }
}

pub fn describe_trap(it: &Trap) -> VarDictionary {
    vdict! { "cell" => cell(it.cell), "width" => it.width, "height" => it.height, "safe" => it.safe, "deadly" => it.deadly }
}

pub fn describe_crumble(it: &Crumble) -> VarDictionary {
    vdict! { "cell" => cell(it.cell), "width" => it.width, "delay" => it.delay, "absence" => it.absence }
}

pub fn read_mover(it: AnyDictionary) -> Result<Mover, Error> {
    let (from, to) = (place(&it, "from")?, place(&it, "to")?);
    Ok(Mover {
        from,
        to,
        width: tiles(&it, "width")?,
        dwell: ticks(&it, "dwell")?,
        travel: ticks(&it, "travel")?,
    })
}

pub fn read_trap(it: AnyDictionary) -> Result<Trap, Error> {
    let (width, height) = (tiles(&it, "width")?, tiles(&it, "height")?);
    Ok(Trap {
        cell: place(&it, "cell")?,
        width,
        height,
        safe: ticks(&it, "safe")?,
        deadly: ticks(&it, "deadly")?,
    })
}

pub fn read_crumble(it: AnyDictionary) -> Result<Crumble, Error> {
    Ok(Crumble {
        cell: place(&it, "cell")?,
        width: tiles(&it, "width")?,
        delay: ticks(&it, "delay")?,
        absence: ticks(&it, "absence")?,
    })
}

fn place(machine: &AnyDictionary, key: &str) -> Result<Cell, Error> {
    let value = machine.get(key).unwrap_or_default();
    let is_near = |it: &Vector2i| {
        [it.x, it.y]
            .iter()
            .all(|n| (-MAX_COORDINATE..MAX_COORDINATE).contains(n))
    };
    let place = (value.get_type() == VariantType::VECTOR2I)
        .then(|| value.to())
        .filter(is_near);
    place
        .map(|Vector2i { x, y }| Cell { x, y })
        .ok_or_else(|| Error::invalid(key, "a cell", value.to_text()))
}

fn count(machine: &AnyDictionary, key: &str, most: i64) -> Result<i64, Error> {
    match whole_number(key, &machine.get(key).unwrap_or_default())? {
        count if (1..=most).contains(&count) => Ok(count),
        count => Err(Error::invalid(key, format!("from 1 to {most}"), count)),
    }
}

fn tiles(machine: &AnyDictionary, key: &str) -> Result<i32, Error> {
    count(machine, key, MAX_TILES).map(|count| count as i32)
}

fn ticks(machine: &AnyDictionary, key: &str) -> Result<u32, Error> {
    count(machine, key, MAX_TICKS).map(|count| count as u32)
}
