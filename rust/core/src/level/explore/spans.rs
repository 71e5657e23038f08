//! Sets of horizontal positions, as sorted stretches that do not overlap.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub left: f64,
    pub right: f64,
}

impl Span {
    pub fn at(x: f64) -> Self {
        Self { left: x, right: x }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left <= other.right && other.left <= self.right
    }
}

/// Joins neighbours that have grown into each other.
pub(super) fn merge(spans: &mut Vec<Span>) {
    spans.dedup_by(|next, kept| {
        let joins = next.left <= kept.right;
        if joins {
            (kept.left, kept.right) = (kept.left.min(next.left), kept.right.max(next.right));
        }
        joins
    });
}

/// Adds `span` to `seen`, and returns the part of it that was not there already. A part that adds
/// less than `grain` counts as seen, so that a search cannot creep on for ever.
pub(super) fn claim(seen: &mut Vec<Span>, span: Span, grain: f64) -> Option<Span> {
    let first = seen.partition_point(|it| it.right + grain < span.left);
    let count = seen[first..]
        .iter()
        .take_while(|it| it.left - grain <= span.right)
        .count();
    let (mut fresh, mut joined) = (span, span);
    if let [head, ..] = seen[first..first + count] {
        let tail = seen[first + count - 1];
        if head.left - grain <= span.left {
            if span.right <= head.right + grain {
                return None;
            }
            fresh.left = span.left.max(head.right);
        }
        if span.right <= tail.right + grain {
            fresh.right = span.right.min(tail.left).max(fresh.left);
        }
        joined = Span {
            left: span.left.min(head.left),
            right: span.right.max(tail.right),
        };
    }
    seen.splice(first..first + count, [joined]);
    Some(fresh)
}
