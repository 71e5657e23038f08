//! Converts the report of a map's check to dictionaries for scripts.

use cripta_core::{Finding, FindingKind, Leg, MapReport, Reachability, Subject};
use cripta_support::convert::{strings, vector};
use godot::prelude::*;

use super::loading::LoadedMap;
use crate::level::platformer_navigation::verdict;
use crate::level::route;

pub fn report(report: &MapReport, error: &str) -> VarDictionary {
    let count = report.places.last().map_or(1, |it| it.character + 1);
    let characters: Array<VarDictionary> = (0..count).map(|it| character(report, it)).collect();
    let mut described = characters.front().unwrap_or_default().duplicate_shallow();
    described.set("error", error);
    described.set(
        "findings",
        &report.findings.iter().map(finding).collect::<Array<_>>(),
    );
    described.set("characters", &characters);
    described
}

pub fn rooms(loaded: &LoadedMap) -> VarDictionary {
    let rooms = loaded
        .map
        .origins()
        .enumerate()
        .map(|(index, (id, origin))| {
            let (scene, line) = loaded
                .sources
                .get(index)
                .map_or(("", 1), |it| (&it.0, it.1));
            let room =
                vdict! { "origin" => vector(origin), "scene" => scene, "line" => line as i64 };
            (id.to_variant(), room.to_variant())
        });
    rooms.collect()
}

fn character(report: &MapReport, index: usize) -> VarDictionary {
    let all = |subject| {
        let places = report.places.iter();
        places.filter(move |it| it.character == index && it.subject == subject)
    };
    let by_id = |subject| {
        let entries = all(subject).map(|it| (it.id.to_variant(), reachability(it).to_variant()));
        entries.collect::<VarDictionary>()
    };
    vdict! {
        "rooms" => &by_id(Subject::Room),
        "items" => &by_id(Subject::Item),
        "exit" => &all(Subject::Exit).next().map(reachability).unwrap_or_default(),
    }
}

fn reachability(it: &Reachability) -> VarDictionary {
    vdict! {
        "verdict" => verdict(it.answer),
        "needs" => &it.needs.iter().map(|set| strings(set).to_variant()).collect::<VarArray>(),
        "surely_needs" => &strings(&it.surely_needs),
        "is_exact" => it.is_exact,
        "route" => &it.route.iter().map(leg).collect::<Array<_>>(),
    }
}

fn finding(it: &Finding) -> VarDictionary {
    vdict! {
        "kind" => match it.kind {
            FindingKind::Unreachable => "unreachable",
            FindingKind::SoftLock => "soft_lock",
            FindingKind::SequenceBreak => "sequence_break",
        },
        "is_certain" => it.doubts.is_empty(),
        "message" => it.message.as_str(),
        "doubts" => &strings(&it.doubts),
        "character" => it.character as i64,
        "id" => it.id.as_str(),
        "room" => it.room.as_str(),
        "position" => vector(it.position),
        "held" => &strings(&it.held),
        "route" => &it.route.iter().map(leg).collect::<Array<_>>(),
    }
}

fn leg(it: &Leg) -> VarDictionary {
    vdict! {
        "rooms" => &strings(&it.rooms),
        "held" => &strings(&it.held),
        "moves" => &route::describe(&it.moves),
        "line" => &it.line.iter().copied().map(vector).collect::<PackedVector2Array>(),
        "takes" => it.takes.as_deref().unwrap_or_default(),
        "door" => it.door.as_ref().map_or("", |door| door.0.as_str()),
        "arrival" => it.door.as_ref().map_or(Vector2::INF, |door| vector(door.1)),
    }
}
