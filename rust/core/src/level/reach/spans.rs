//! Sets of positions: a range of x, several such ranges, and those of many rows.

use std::collections::BTreeMap;

/// A range of x, with both its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::level) struct Span {
    pub left: f64,
    pub right: f64,
}

impl Span {
    /// Wider than any level.
    pub const ALL: Self = Self::new(-1e12, 1e12);

    pub const fn new(left: f64, right: f64) -> Self {
        Self { left, right }
    }

    pub fn grown(self, distance: f64) -> Self {
        Self::new(self.left - distance, self.right + distance)
    }

    /// What is in both.
    pub fn common(self, other: Self) -> Option<Self> {
        let common = Self::new(self.left.max(other.left), self.right.min(other.right));
        (common.left <= common.right).then_some(common)
    }
}

/// Spans that do not touch each other, from left to right.
#[derive(Clone, Debug, Default)]
pub(in crate::level) struct Spans(Vec<Span>);

impl Spans {
    pub fn all(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    fn range(&self, span: Span) -> std::ops::Range<usize> {
        let first = self.0.partition_point(|it| it.right < span.left);
        let rest = self.0[first..].iter();
        first..first + rest.take_while(|it| it.left <= span.right).count()
    }

    #[inline]
    pub fn touching(&self, span: Span) -> &[Span] {
        &self.0[self.range(span)]
    }

    pub fn touches(&self, span: Span) -> bool {
        !self.range(span).is_empty()
    }

    /// Where a body in `span` can be after it has moved up to `distance` without leaving this set.
    #[inline]
    pub fn spread(&self, span: Span, distance: f64) -> impl Iterator<Item = Span> {
        let grown = span.grown(distance);
        (self.touching(span).iter()).filter_map(move |it| it.common(grown))
    }

    /// The parts of `span` that are not in this set.
    #[inline]
    pub fn outside(&self, span: Span, mut each: impl FnMut(Span)) {
        let touching = self.touching(span);
        let mut left = span.left;
        for taken in touching {
            if left < taken.left {
                each(Span::new(left, taken.left));
            }
            left = taken.right;
        }
        if left < span.right || touching.is_empty() {
            each(Span::new(left, span.right));
        }
    }

    #[inline]
    pub fn add(&mut self, span: Span) {
        let range = self.range(span);
        if range.is_empty() {
            return self.0.insert(range.start, span);
        }
        self.0[range.start] = Span::new(
            span.left.min(self.0[range.start].left),
            span.right.max(self.0[range.end - 1].right),
        );
        if range.len() > 1 {
            self.0.drain(range.start + 1..range.end);
        }
    }
}

impl Extend<Span> for Spans {
    fn extend<T: IntoIterator<Item = Span>>(&mut self, spans: T) {
        spans.into_iter().for_each(|span| self.add(span));
    }
}

impl FromIterator<Span> for Spans {
    fn from_iter<T: IntoIterator<Item = Span>>(spans: T) -> Self {
        let mut spans: Vec<_> = spans.into_iter().collect();
        spans.sort_by(|a, b| a.left.total_cmp(&b.left));
        spans.dedup_by(|next, kept| {
            let joins = next.left <= kept.right;
            if joins {
                kept.right = kept.right.max(next.right);
            }
            joins
        });
        Self(spans)
    }
}

/// The spans of each row that has any.
#[derive(Clone, Debug, Default)]
pub(super) struct Region(pub BTreeMap<i64, Spans>);

impl Region {
    pub fn add(&mut self, row: i64, spans: impl IntoIterator<Item = Span>) {
        let mut spans = spans.into_iter().peekable();
        if spans.peek().is_some() {
            self.0.entry(row).or_default().extend(spans);
        }
    }

    /// Adds `other`, moved down by `rows`.
    pub fn join(&mut self, other: &Self, rows: i64) {
        for (row, spans) in &other.0 {
            self.add(row + rows, spans.all().iter().copied());
        }
    }

    pub fn at(&self, row: i64) -> &[Span] {
        self.0.get(&row).map_or(&[], Spans::all)
    }

    pub fn size(&self) -> usize {
        self.0.values().map(|it| it.0.len()).sum()
    }
}
