//! Madrigal's part of a record: the codes that the general layout keeps for it.

use super::{Coached, CoachedMove, Copies};
use crate::chapters::madrigal::ArgumentStep;
use crate::puzzle::Puzzle;
use crate::puzzle::game::Position;
use crate::puzzle::game::saved_game::bytes::{Reader, write_count};
use crate::puzzle::game::saved_game::layout::{self, Recordable};

// Moves. A copy is attached to its centre's square, as the number that its digits spell.
const KEEP_BOX: usize = 1;
const LEARN: usize = 2;

impl Recordable for Coached {
    fn recorded_puzzle(&self) -> Option<&Puzzle> {
        (!self.is_guided()).then(|| self.puzzle())
    }

    fn start_from(puzzle: Option<Puzzle>) -> Option<Self> {
        Some(puzzle.map_or_else(Self::guided, |puzzle| Position::new(puzzle).into()))
    }

    fn write_move(mv: &CoachedMove, bytes: &mut Vec<u8>) {
        match mv {
            CoachedMove::Board(mv, copies) => {
                let spelt = |centre| {
                    let digits = copies.get(&centre)?.digits();
                    Some(digits.iter().fold(0, |high, low| high * 10 + u32::from(low.get())))
                };
                layout::write_move(mv, spelt, bytes);
            }
            CoachedMove::KeepBox => write_count(bytes, KEEP_BOX),
            CoachedMove::Learn(step) => {
                write_count(bytes, LEARN);
                bytes.push(*step as u8);
            }
        }
    }

    fn read_move(code: usize, reader: &mut Reader) -> Option<CoachedMove> {
        Some(match code {
            KEEP_BOX => CoachedMove::KeepBox,
            LEARN => CoachedMove::Learn(*ArgumentStep::ALL.get(usize::from(reader.byte()?))?),
            _ => {
                let mut copies = Copies::new();
                let mv = layout::read_move(code, reader, |centre, spelt| {
                    copies.insert(centre, spelt.to_string().parse().ok()?);
                    Some(())
                })?;
                CoachedMove::Board(mv, copies)
            }
        })
    }
}
