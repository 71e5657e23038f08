//! Finds the characters in a save, wherever the game has put them.

use cripta_support::text::ToText;
use godot::prelude::*;

/// A save that is deeper, or holds more containers, probably contains itself.
const DEEPEST: usize = 60;
const MOST_CONTAINERS: usize = 1_000_000;

/// Each character in the form of `CharacterSheet.to_dict`, with the keys that lead to it.
pub fn saved_characters(save: &Variant) -> Result<Vec<(String, Variant)>, String> {
    let (mut found, mut pending) = (Vec::new(), vec![(String::new(), 0, save.clone())]);
    let mut count = 0;
    while count < MOST_CONTAINERS {
        let Some((place, depth, value)) = pending.pop() else {
            return match found.is_empty() {
                true => Err("it holds no dictionary of a CharacterSheet or a Progresion".into()),
                false => Ok(found),
            };
        };
        if depth > DEEPEST {
            break;
        }
        let mut entries = containers_in(&value);
        count += entries.len();
        if has_keys(&value, &["format", "progression"]) {
            found.push((place, value));
            continue;
        }
        if let Some(character) = take_plain_character(&value, &mut entries) {
            found.push((place.clone(), character));
        }
        let slash = if place.is_empty() { "" } else { "/" };
        let inner = entries.into_iter().rev();
        pending.extend(inner.map(|(key, it)| (format!("{place}{slash}{key}"), depth + 1, it)));
    }
    Err("it is too large or too deep to search".into())
}

fn containers_in(value: &Variant) -> Vec<(String, Variant)> {
    let is_container =
        |it: &Variant| matches!(it.get_type(), VariantType::DICTIONARY | VariantType::ARRAY);
    if let Ok(dictionary) = value.try_to::<AnyDictionary>() {
        let entries = dictionary.iter_shared().filter(|it| is_container(&it.1));
        return entries.map(|(key, it)| (name_of(&key), it)).collect();
    }
    let items = Vec::from_iter(
        value
            .try_to::<AnyArray>()
            .iter()
            .flat_map(AnyArray::iter_shared),
    );
    let entries = items
        .into_iter()
        .enumerate()
        .filter(|it| is_container(&it.1));
    entries.map(|(index, it)| (index.to_string(), it)).collect()
}

fn name_of(key: &Variant) -> String {
    match key.get_type() {
        VariantType::STRING | VariantType::STRING_NAME | VariantType::INT => key.to_text(),
        _ => "?".into(),
    }
}

fn has_keys(value: &Variant, keys: &[&str]) -> bool {
    let dictionary = value.try_to::<AnyDictionary>();
    dictionary.is_ok_and(|it| keys.iter().all(|key| it.get(&key.to_variant()).is_some()))
}

/// Joins the dictionary of a `Progresion` with those of the trees and the stats that lie beside it.
fn take_plain_character(value: &Variant, entries: &mut Vec<(String, Variant)>) -> Option<Variant> {
    let is_progression = |it: &Variant| has_keys(it, &["xp", "puntos", "desbloqueos"]);
    let is_tree = |it: &Variant| has_keys(it, &["formato", "arbol", "rangos"]);
    if is_progression(value) {
        return Some(vdict! { "format" => 1, "progression" => value }.to_variant());
    }
    let places = Vec::from_iter((0..entries.len()).filter(|&it| is_progression(&entries[it].1)));
    let [place] = places[..] else {
        return None;
    };
    let progression = entries.remove(place).1;
    let lists = entries
        .iter()
        .filter(|it| it.1.get_type() == VariantType::ARRAY);
    let in_lists = lists.flat_map(|it| containers_in(&it.1)).map(|it| it.1);
    let mut trees = VarArray::from_iter(entries.iter().map(|it| it.1.clone()).filter(is_tree));
    if trees.is_empty() {
        trees = in_lists.filter(is_tree).collect();
    }
    let is_stats =
        |it: &&(String, Variant)| it.0 == "stats" && it.1.get_type() == VariantType::DICTIONARY;
    let stats = entries
        .iter()
        .find(is_stats)
        .map_or(vdict! {}.to_variant(), |it| it.1.clone());
    let character = vdict! { "format" => 1, "progression" => &progression, "trees" => &trees, "stats" => &stats };
    Some(character.to_variant())
}
