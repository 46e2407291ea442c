//! Small sets as bits: the values of a cell, or the places of a box.

pub use crate::puzzle::rules::Values;

/// The value of a cell that lies in no box.
pub const EMPTY: Values = 1;

/// The members, from the least.
pub fn members(mut set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(least)
    })
}

pub fn set_of(members: impl IntoIterator<Item = usize>) -> u16 {
    members.into_iter().fold(0, |set, member| set | 1 << member)
}

/// The one member, if there is just one.
pub fn single(set: u16) -> Option<usize> {
    set.is_power_of_two().then(|| set.trailing_zeros() as usize)
}

/// The first two or three of `items` for which `found` gives something. Pairs come before triples.
pub fn find_in_subsets<T>(items: &[usize], found: impl Fn(&[usize]) -> Option<T>) -> Option<T> {
    let after = |at: usize| at + 1..items.len();
    let mut pairs = (0..items.len()).flat_map(|a| after(a).map(move |b| (a, b)));
    pairs.clone().find_map(|(a, b)| found(&[items[a], items[b]])).or_else(|| {
        pairs.find_map(|(a, b)| after(b).find_map(|c| found(&[items[a], items[b], items[c]])))
    })
}
