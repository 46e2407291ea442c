use super::*;
use crate::puzzle::PuzzleError;

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn a_cage_is_given_a_sum_grown_or_refused_by_what_is_selected() {
    let mut draft = Draft::new(Puzzle::madrigal());
    draft.change(Change::Cage(cells("r10c9"), Some(12))).unwrap();
    let pair = Cage { cells: BTreeSet::from_iter(cells("r10c9 r11c9")), sum: Some(12) };
    assert_eq!(draft.0.now().cages, [pair]);

    let overlap = draft.change(Change::Cage(cells("r10c9 r10c8"), None));
    assert_eq!(overlap, Err(PuzzleError::Overlap(Cell::new(9, 8))));
    assert!(matches!(draft.change(Change::Resize(10)), Err(PuzzleError::OffGrid { .. })));
    assert_eq!(draft.0.cursor(), 1);

    draft.change(Change::Cage(cells("r10c8 r10c9 r11c9"), None)).unwrap();
    assert_eq!(Vec::from_iter(draft.0.now().cages.iter().map(|cage| cage.cells.len())), [3]);
}

#[test]
fn erasing_takes_the_clue_first_and_then_the_cage() {
    let mut draft = Draft::new(Puzzle::madrigal());
    draft.change(Change::Toggle(cells("r10c9"), Clue::Filled)).unwrap();
    draft.change(Change::Erase(cells("r10c9"))).unwrap();
    assert!(crate::chapters::madrigal::hints::is_madrigal(draft.0.now()));
    assert_eq!(draft.0.now().author, "");
    draft.change(Change::Erase(cells("r10c9"))).unwrap();
    assert_eq!(draft.0.now().cages, []);
}

#[test]
fn a_save_keeps_the_puzzle_and_fifty_steps_of_undo_and_a_cut_one_is_refused() {
    let mut draft = Draft::new(Puzzle::blank(12));
    for cell in Cell::all(12).take(70) {
        draft.change(Change::Toggle(vec![cell], Clue::Empty)).unwrap();
    }
    draft.0.undo();
    let save = draft.save();
    let restored = Draft::restore(&save).unwrap().0;
    assert_eq!(restored.now(), draft.0.now());
    assert_eq!((restored.start().clues.len(), restored.can_redo()), (19, true));
    assert!(Draft::restore(&save[..save.len() - 1]).is_none());
}

#[test]
fn madrigal_with_other_clues_loses_its_own_names_and_keeps_the_setters() {
    for (naming, names) in [
        (Change::Title("Mine".into()), ["Mine", ""]),
        (Change::Author("Me".into()), ["After Madrigal", "Me"]),
    ] {
        let mut draft = Draft::new(Puzzle::madrigal());
        draft.change(naming).unwrap();
        draft.change(Change::Toggle(cells("r1c1"), Clue::Empty)).unwrap();
        assert_eq!([&draft.0.now().title, &draft.0.now().author], names);
    }
}
