//! What every set that is packed into one integer can do.

/// The places of a word's ones, rising.
#[inline]
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = word.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

/// Gives a newtype over `$bits`, which has `ALL` and `only`, the operations of a set of `$member`.
macro_rules! bit_set {
    ($set:ident, $bits:ty, $member:ty) => {
        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);

            /// One bit for each member, the least first.
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            pub const fn contains(self, member: $member) -> bool {
                self.intersects(Self::only(member))
            }

            /// Whether the two share a member.
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether every member is in `other` too.
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Adds `member`.
            pub const fn insert(&mut self, member: $member) {
                self.0 |= Self::only(member).0;
            }

            /// Takes `member` out.
            pub const fn remove(&mut self, member: $member) {
                self.0 &= !Self::only(member).0;
            }

            #[inline]
            fn positions(self) -> impl Iterator<Item = usize> + Clone {
                let mut rest = self.0;
                std::iter::from_fn(move || {
                    let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                    rest &= rest - 1;
                    Some(lowest)
                })
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        crate::base::bit_set::bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        crate::base::bit_set::bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        crate::base::bit_set::bit_set!(@operator $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        crate::base::bit_set::bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use bit_set;
