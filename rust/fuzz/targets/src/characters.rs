//! Fuzzes character files and their saves.

use std::sync::Arc;

use cripta_core::{Combat, Formula, MAX_LEVEL, Sheet, SheetData, Source};

use crate::seeds::file;
use crate::{Choices, Target, source};

const FOLDER: &str = "tests/characters/fixtures";

/// The documents are a character file, a patch of it, a save and a formula.
pub const TARGET: Target = Target {
    name: "characters",
    documents: 4,
    run,
    samples: || {
        let [data, save] = ["character_1", "save_1"].map(|it| file(format!("{FOLDER}/{it}.json")));
        let formula = "if(has(venom) and not level > 2, -pow(might, .5), max(1, health % 3) / 7)";
        vec![vec![data.clone(), data, save, formula.into()]]
    },
};

fn run(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let read = |document| SheetData::read_one(source(document), MAX_LEVEL).map(Arc::new);
    let Ok(data) = read(documents[0]) else {
        return false;
    };
    let versions = [data.clone(), read(documents[1]).unwrap_or(data.clone())];
    let formula = Formula::new(&String::from_utf8_lossy(documents[3]));
    let mut sheets = vec![Sheet::new(data); 2];
    (sheets[0].nearby, sheets[1].nearby, sheets[1].name) = (vec![1], vec![0], "snake".into());
    _ = sheets[0].restore(&source(documents[2]));
    while let Some(call) = choices.call(14) {
        let [who, other] = [choices.below(2), choices.below(2)].map(|it| it as u64);
        let sheet = &mut sheets[who as usize];
        let data = sheet.data().clone();
        let nodes = data
            .trees()
            .iter()
            .flat_map(|it| it.nodes())
            .map(|it| &*it.id);
        let status = choices.pick(&Vec::from_iter(data.statuses.ids()));
        let ability = choices.pick(&Vec::from_iter(data.abilities.ids()));
        let item = choices.pick(&Vec::from_iter(data.items.ids()));
        let node = choices.pick(&Vec::from_iter(nodes));
        match call {
            0 => _ = sheet.equip(item),
            1 => _ = sheet.unequip(item),
            2 => _ = sheet.buy(node),
            3 => _ = sheet.respec(),
            4 => _ = sheet.evaluate(&formula),
            5 => _ = sheet.recharge(ability, Some(choices.number(3.0))),
            6 => _ = sheet.set_data(versions[other as usize].clone()),
            7 => {
                let saved = Source::from_value(&sheet.save());
                sheet.restore(&saved).expect("a sheet reads its own save");
            }
            8 => _ = Combat::new(&mut sheets).add_xp(who, choices.integer(200)),
            9 => {
                _ = Combat::new(&mut sheets).apply(
                    who,
                    status,
                    Some(other),
                    (choices.integer(4), None),
                )
            }
            10 => _ = Combat::new(&mut sheets).use_ability(who, ability, &[other]),
            11 => {
                _ = Combat::new(&mut sheets).deal_damage(
                    Some(who),
                    other,
                    choices.number(50.0),
                    &[],
                )
            }
            12 => {
                _ = Combat::new(&mut sheets).raise(
                    who,
                    "jump",
                    Some(other),
                    (choices.number(9.0), &[]),
                )
            }
            _ => _ = Combat::new(&mut sheets).advance(&[who, other], choices.number(3.0).min(60.0)),
        }
        sheets
            .iter_mut()
            .for_each(|sheet| drop(sheet.take_events()));
    }
    true
}
