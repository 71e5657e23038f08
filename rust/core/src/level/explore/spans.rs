//! Spans, which are ranges of x. A set of positions is a sorted list of spans that do not overlap.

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

/// Adds `span` to `seen`, and returns the part of it that is new. A part that is shorter than
/// `resolution` counts as seen, so that the search cannot continue for ever in tiny steps.
pub(super) fn add_unseen(seen: &mut Vec<Span>, span: Span, resolution: f64) -> Option<Span> {
    let first = seen.partition_point(|it| it.right + resolution < span.left);
    let count = seen[first..]
        .iter()
        .take_while(|it| it.left - resolution <= span.right)
        .count();
    let (mut fresh, mut joined) = (span, span);
    if let [head, ..] = seen[first..first + count] {
        let tail = seen[first + count - 1];
        if head.left - resolution <= span.left {
            if span.right <= head.right + resolution {
                return None;
            }
            fresh.left = span.left.max(head.right);
        }
        if span.right <= tail.right + resolution {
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
