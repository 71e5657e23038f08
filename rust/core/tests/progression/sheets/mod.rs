//! Character sheets: their data, their rules, and what holds over any sequence of calls.

mod abilities;
mod damage;
mod loads;
mod patches;
mod problems;
mod properties;
mod random_data;
mod stats_and_gear;
mod statuses;

use std::sync::Arc;

use cripta_core::{Combat, Sheet, SheetData, SheetEvent, Source};
use serde_json::Value;

use crate::support::{LEVEL_CAP, messages, source};

fn read(text: &str) -> Result<Arc<SheetData>, Vec<String>> {
    let read = source(text).and_then(|source| SheetData::read_one(source, LEVEL_CAP));
    read.map(Arc::new).map_err(messages)
}

fn data(json: &Value) -> Arc<SheetData> {
    read(&json.to_string()).unwrap_or_else(|problems| panic!("{problems:#?} in {json}"))
}

/// Three characters with the same data, called "0", "1" and "2".
#[derive(Clone)]
struct World(Vec<Sheet>);

impl World {
    fn new(json: Value) -> Self {
        let data = data(&json);
        let named = |id: i64| {
            let mut sheet = Sheet::new(data.clone());
            sheet.name = id.to_string().into();
            sheet.set_seed(id);
            sheet
        };
        Self((0..3).map(named).collect())
    }

    fn combat(&mut self) -> Combat<'_> {
        Combat::new(&mut self.0)
    }

    fn advance(&mut self, seconds: f64) {
        self.combat().advance(&[0, 1, 2], seconds).unwrap();
    }

    fn apply(&mut self, bearer: u64, status: &str) -> bool {
        self.combat()
            .apply(bearer, status, None, (1, None))
            .unwrap()
    }

    /// The damage that character 0 deals to character 1.
    fn hit(&mut self, amount: f64, tags: &[&str]) -> f64 {
        let tags: Vec<_> = tags.iter().map(|it| it.to_string()).collect();
        self.combat()
            .deal_damage(Some(0), 1, amount, &tags)
            .unwrap()
            .damage
    }

    fn health(&self) -> [f64; 3] {
        [0, 1, 2].map(|it| self.0[it].amount("health").unwrap())
    }

    fn mistakes(&mut self) -> Vec<String> {
        let events = self.0.iter_mut().flat_map(Sheet::take_events);
        let mistakes = events.filter_map(|it| match it {
            SheetEvent::Mistake(message) => Some(message),
            _ => None,
        });
        mistakes.collect()
    }
}

fn value(sheet: &Sheet, stat: &str) -> f64 {
    sheet.stats.stat(stat).unwrap().value()
}

/// A new character with `data`, restored from `saved` as it comes out of a JSON file.
fn loaded(data: Arc<SheetData>, saved: &Value) -> (Sheet, Vec<String>) {
    let mut sheet = Sheet::new(data);
    let notes = sheet.restore(&Source::from_text("", saved.to_string()).unwrap());
    (sheet, messages(notes.unwrap()))
}
