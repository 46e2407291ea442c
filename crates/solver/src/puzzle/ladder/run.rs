//! Applying techniques to a state, and looking again only where something has changed.

use super::Level;
use super::board::Board;
use super::region::Region;
use super::state::{Change, State};
use super::technique::{EASY, MEDIUM, Technique, Use};

/// A technique at a site, with what it finds there.
pub type Found = (Use, Vec<Change>);

pub struct Run<'a> {
    pub board: &'a Board<'a>,
    pub state: State,
    /// What has changed since each of the easy and the medium techniques last found nothing.
    unread: [Region; 2],
}

impl<'a> Run<'a> {
    pub fn new(board: &'a Board<'a>, state: State) -> Self {
        Self { board, state, unread: [Region::NONE; 2] }
    }

    /// Every step of that level that the state allows, which is `Easy` or `Medium`. The caller is
    /// to take them all.
    pub fn all(&mut self, level: Level) -> Vec<Found> {
        let found = self.scan(level).collect();
        self.unread[level as usize] = Region::NONE;
        found
    }

    /// For a caller that has not taken all the medium steps after all.
    pub fn reread(&mut self) {
        self.unread[Level::Medium as usize] = self.board.all;
    }

    /// The first such step.
    pub fn first(&mut self, level: Level) -> Option<Found> {
        let found = self.scan(level).next();
        if found.is_none() {
            self.unread[level as usize] = Region::NONE;
        }
        found
    }

    fn scan(&mut self, level: Level) -> impl Iterator<Item = Found> {
        let changed = std::mem::take(&mut self.state.changed);
        self.unread.iter_mut().for_each(|unread| *unread |= changed);
        let (board, state, unread) = (self.board, &self.state, self.unread[level as usize]);
        let techniques: &'static [Technique] = if level == Level::Easy { EASY } else { MEDIUM };
        let uses = techniques.iter().flat_map(move |technique| {
            let sites = technique.sites.near(board, state, unread);
            sites.into_iter().map(move |site| Use { technique, site })
        });
        uses.map(move |it| (it, it.find(board, state))).filter(|(_, changes)| !changes.is_empty())
    }

    /// The steps to take next: all the easy ones, or else one medium one if `level` allows it.
    /// Each is to be found afresh at its turn, since those before it change the state.
    pub fn round(&mut self, level: Level) -> Vec<Use> {
        let mut found = self.all(Level::Easy);
        if found.is_empty() && level > Level::Easy {
            found.extend(self.first(Level::Medium));
        }
        found.into_iter().map(|(it, _)| it).collect()
    }
}
