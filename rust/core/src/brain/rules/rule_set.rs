//! A set of rules, stored as the bits of one integer so that a decision allocates nothing for it.

/// One bit for each rule.
pub(in crate::brain) type RuleSet = u128;

pub(in crate::brain) fn rule_set_of(members: impl DoubleEndedIterator<Item = bool>) -> RuleSet {
    members.rfold(0, |set, is_in| set << 1 | RuleSet::from(is_in))
}

pub(in crate::brain) fn contains_rule(set: RuleSet, index: usize) -> bool {
    set >> index & 1 == 1
}

/// The indices in a set, from the lowest.
pub(in crate::brain) fn members(set: RuleSet) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    let rests = rests.take_while(|&rest| rest != 0);
    rests.map(|rest| rest.trailing_zeros() as usize)
}
