//! The memory that generation and navigation use is proportional to the level's length.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Arc;

use cripta_core::{Geometry, LevelSettings, Navigation};

thread_local! {
    /// The bytes in use and their peak, on this thread alone, since other tests run beside this one.
    static BYTES: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(change: isize) {
    let (now, peak) = BYTES.get();
    BYTES.set((now + change, peak.max(now + change)));
}

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size().cast_signed());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-layout.size().cast_signed());
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn ten_times_the_length_takes_at_most_twelve_times_the_memory() {
    let mean_peak = |length| {
        let peaks = (0..10).map(|seed| {
            BYTES.set((0, 0));
            LevelSettings {
                length,
                ..Default::default()
            }
            .generate(seed)
            .unwrap();
            BYTES.get().1
        });
        peaks.sum::<isize>() / 10
    };
    let (short, long) = (mean_peak(300), mean_peak(3000));
    println!("peak bytes: {short} for 300 columns, {long} for 3,000");
    assert!(short > 0 && long <= 12 * short);
}

#[test]
fn navigation_for_ten_times_the_length_takes_at_most_twelve_times_the_memory() {
    let mean_peak = |length| {
        let settings = LevelSettings {
            length,
            ..Default::default()
        };
        let peaks = (0..5).map(|seed| {
            let layout = settings.generate(seed).unwrap();
            BYTES.set((0, 0));
            let geometry = Geometry::from_tiles(&layout.grid, &layout.machines, 32.0).unwrap();
            Navigation::new(Arc::new(geometry), &settings.movement, true)
                .unwrap()
                .prepare();
            BYTES.get().1
        });
        peaks.sum::<isize>() / 5
    };
    let (short, long) = (mean_peak(300), mean_peak(3000));
    println!("navigation's peak bytes: {short} for 300 columns, {long} for 3,000");
    assert!(short > 0 && long <= 12 * short);
}
