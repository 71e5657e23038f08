//! The sizes, in tiles, from which rooms are built. They come from how the characters move.

use crate::Error;
use crate::level::MovementProfile;
use crate::level::design::JumpReach;

/// The rows of solid ground under a generated room.
pub(super) const FLOOR_ROWS: i32 = 2;

/// Sizes that suit every one of some profiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    /// The rows and the columns that the largest body needs.
    pub body_rows: i32,
    pub body_columns: i32,
    /// The highest step that all can jump onto.
    pub rise: i32,
    /// The widest gap that all can jump with fair timing: on one level, and onto a step of `rise`.
    pub gap: i32,
    pub rising_gap: i32,
    /// The shortest floor on which all can land and jump again.
    pub foothold: i32,
    /// The rows that the highest jump rises.
    pub highest_jump: i32,
}

impl Scale {
    /// `slack` is the number of ticks in which each jump can be started.
    pub fn of(profiles: &[MovementProfile], slack: u32) -> Result<Self, Error> {
        let reaches: Vec<_> = profiles
            .iter()
            .map(JumpReach::of)
            .collect::<Result<_, _>>()?;
        let most = |size: &dyn Fn(&JumpReach) -> i32| reaches.iter().map(size).max().unwrap_or(1);
        let least = |size: &dyn Fn(&JumpReach) -> i32| reaches.iter().map(size).min().unwrap_or(1);
        let body_rows = most(&|it| it.profile.body_rows());
        let body_columns = most(&JumpReach::narrowest_gap);
        // A character that jumps very far still needs rooms that fit on a screen.
        let rise = least(&|it| it.rise).min(body_rows + 3);
        let gap = least(&|it| it.widest_gap(0, slack)).clamp(1, 5 + body_columns);
        Ok(Self {
            body_rows,
            body_columns,
            rise,
            gap,
            rising_gap: least(&|it| it.widest_gap(rise, slack)).clamp(0, gap),
            foothold: most(&|it| it.foothold(slack)),
            highest_jump: most(&|it| it.headroom - it.profile.body_rows() + 1),
        })
    }

    /// The same, with lower steps and shorter gaps.
    pub fn easier(self) -> Self {
        let gap = (self.gap * 2 / 3).max(self.gap_columns()).min(self.gap);
        Self {
            rise: (self.rise * 2 / 3).max(2).min(self.rise),
            gap,
            rising_gap: self.rising_gap.min(gap),
            ..self
        }
    }

    /// The height of a door in a wall.
    pub fn door_rows(&self) -> i32 {
        (self.body_rows + 1).max(3)
    }

    /// The width of a door in a floor: a platform to climb onto, and a gap to fall through.
    pub fn hole_columns(&self) -> i32 {
        self.foothold.max(self.gap_columns()) + self.gap_columns()
    }

    /// The width of a gap that is easy to fall into, and that can be jumped over.
    pub fn gap_columns(&self) -> i32 {
        self.gap.clamp(self.body_columns, self.body_columns + 1)
    }

    /// The length of the floor in front of a door in a wall, with the wall.
    pub fn porch(&self) -> i32 {
        self.foothold + self.body_columns + 1
    }

    /// The rows from one solid floor to the next.
    pub fn storey(&self) -> i32 {
        let least = (self.body_rows + self.rise + 1).max(self.door_rows() + 1);
        (least + self.rise - 1) / self.rise * self.rise
    }

    /// How far a pit's banks are above its bottom.
    pub fn pit_depth(&self) -> i32 {
        self.rise.clamp(2, 3)
    }

    /// The smallest screen that has room for a door on each side.
    pub fn smallest_screen(&self) -> (i32, i32) {
        (
            2 * self.porch() + self.hole_columns() + 4,
            self.door_rows() + self.body_rows + self.rise + FLOOR_ROWS + 1,
        )
    }

    /// A screen with room for a few jumps.
    pub fn usual_screen(&self) -> (i32, i32) {
        let height = (self.body_rows + 3 * self.rise + 5).max(14);
        let (least_width, least_height) = self.smallest_screen();
        (
            (height * 7 / 4).max(least_width + 6),
            height.max(least_height),
        )
    }
}
