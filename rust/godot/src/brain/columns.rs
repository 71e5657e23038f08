//! Reads the situations of many enemies from one dictionary. Each key holds either one value for
//! all enemies, or a column: an array with one value for each enemy.

use cripta_core::{Error, Rules, Situation};
use cripta_support::convert::elements;
use godot::prelude::*;

use super::context::{Slot, each_entry};

pub struct Columns {
    shared: Situation,
    columns: Vec<(Slot, Vec<f64>)>,
}

impl Columns {
    pub fn read(facts: &AnyDictionary, rules: &Rules, rows: usize) -> Result<Self, Error> {
        let (mut shared, mut columns) = (Situation::default(), Vec::new());
        each_entry(facts, |key, value| {
            let Some(slot) = Slot::of(key, rules) else {
                return Ok(());
            };
            match column(slot, key, value).transpose()? {
                None => slot.fill(&mut shared, slot.read(key, value)?),
                Some(values) if values.len() == rows => columns.push((slot, values)),
                Some(values) => {
                    let expected = format!("one value, or one for each of the {rows} brains");
                    return Err(Error::invalid(key, expected, values.len()));
                }
            }
            Ok(())
        })?;
        Ok(Self { shared, columns })
    }

    pub fn row(&self, row: usize) -> Situation {
        let mut seen = self.shared.clone();
        for (slot, values) in &self.columns {
            slot.fill(&mut seen, values[row]);
        }
        seen
    }
}

/// `None` if `value` is no array.
fn column(slot: Slot, key: &str, value: &Variant) -> Option<Result<Vec<f64>, Error>> {
    fn widen<T: Copy + Into<f64>>(values: &[T]) -> Vec<f64> {
        values.iter().map(|&value| value.into()).collect()
    }
    Some(Ok(match (value.get_type(), slot.is_flag()) {
        (VariantType::PACKED_FLOAT32_ARRAY, false) => {
            widen(value.to::<PackedFloat32Array>().as_slice())
        }
        (VariantType::PACKED_FLOAT64_ARRAY, false) => value.to::<PackedFloat64Array>().to_vec(),
        (VariantType::PACKED_BYTE_ARRAY, true) => {
            let bytes = value.to::<PackedByteArray>();
            bytes
                .as_slice()
                .iter()
                .map(|&byte| f64::from(byte != 0))
                .collect()
        }
        _ => {
            return Some(
                elements(value)?
                    .iter_shared()
                    .map(|it| slot.read(key, &it))
                    .collect(),
            );
        }
    }))
}
