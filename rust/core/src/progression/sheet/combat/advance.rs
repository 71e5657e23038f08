//! Moves time. Whatever is due in a step happens at its own moment, and in order of time across all
//! the sheets, so the result does not depend on the size of the steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Combat, SheetId};
use crate::Error;
use crate::progression::sheet::clock::{Due, MAX_WORK_IN_A_STEP, Ticks};
use crate::progression::sheet::{Outlook, Step};

/// When something is due, counted from the step's start, and the sheet's place in the step.
type Appointment = (Ticks, Due, usize, SheetId);

impl Combat<'_> {
    /// Moves the time of some sheets together.
    pub fn advance(&mut self, sheets: &[SheetId], seconds: f64) -> Result<(), Error> {
        let (mut step, mut busy) = (Step::new(seconds)?, Vec::new());
        for &id in sheets {
            self.sheet(id)?.check_step(&step)?;
        }
        for &id in sheets {
            if self.sheet(id)?.begin(&mut step) == Outlook::Busy {
                busy.push(id);
            }
        }
        self.finish(&step, &busy);
        Ok(())
    }

    /// Does all that is due in `step`, for the sheets whose [`begin`](crate::Sheet::begin) said so.
    pub fn finish(&mut self, step: &Step, busy: &[SheetId]) {
        let mut reached = busy.to_vec();
        let mut queue: BinaryHeap<_> = busy.iter().filter_map(|&id| self.appointment(id)).collect();
        // Statuses that apply themselves again could otherwise go on for ever.
        let limit = self.work + 4 * MAX_WORK_IN_A_STEP + 1000 * busy.len() as u64;
        while let Some(next) = queue.pop() {
            let Reverse((offset, due, _, id)) = next;
            // A sheet whose plans have changed has a newer entry in the queue.
            if self.appointment(id) != Some(next) {
                continue;
            }
            self.moment = Some((step.id, offset));
            if self.work > limit {
                self.report(
                    id,
                    "too much happens in this step, so it ended early; use shorter steps".into(),
                );
                self.stop_at(offset, &reached);
                break;
            }
            self.work += 1;
            let done = match due {
                Due::Period => self.end_periods(id),
                Due::Expiry => self.expire(id),
                Due::TimedModifier => self.sheet(id).map(drop),
                Due::Recharge => self.sheet(id).map(|sheet| sheet.collect_charges()),
                Due::Cast => self.end_cast(id),
            };
            if let Err(cause) = done {
                self.report(id, cause.to_string());
            }
            let mut touched = std::mem::take(&mut self.touched);
            touched.sort_unstable();
            touched.dedup();
            queue.extend(touched.iter().filter_map(|&it| self.appointment(it)));
            reached.extend(touched.drain(..).filter(|&it| it != id));
            self.touched = touched;
        }
        self.moment = None;
        for id in reached {
            self.sheets
                .get(id)
                .into_iter()
                .for_each(|sheet| sheet.end_step());
        }
    }

    fn appointment(&mut self, id: SheetId) -> Option<Reverse<Appointment>> {
        let sheet = self.sheets.get(id)?;
        let ((time, due), (start, end)) = (sheet.next_due()?, sheet.clock.span);
        (time <= end).then_some(Reverse(((time - start).max(0), due, sheet.clock.place, id)))
    }

    fn stop_at(&mut self, offset: Ticks, sheets: &[SheetId]) {
        for &id in sheets {
            if let Some(clock) = self.sheets.get(id).map(|it| &mut it.clock) {
                clock.span.1 = clock.span.1.min(clock.span.0 + offset);
            }
        }
    }
}
