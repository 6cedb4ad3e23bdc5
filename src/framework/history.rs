//! Undo and redo.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

/// A copy of the game state for each move, and the index of the current one.
pub struct History<T> {
    states: Vec<T>,
    place: usize,
}

impl<T> History<T> {
    pub fn new(first: T) -> Self {
        Self { states: vec![first], place: 0 }
    }

    pub fn now(&self) -> &T {
        &self.states[self.place]
    }

    pub fn now_mut(&mut self) -> &mut T {
        &mut self.states[self.place]
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn states(&self) -> &[T] {
        &self.states
    }

    pub fn is_at_end(&self) -> bool {
        self.place + 1 == self.states.len()
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        self.find(direction, |_| true).is_some()
    }

    /// Undoes or redoes one move, if there is one.
    pub fn go(&mut self, direction: Direction) {
        self.go_to(self.find(direction, |_| true));
    }

    /// Makes a new state current, and discards the undone states.
    pub fn push(&mut self, state: T) {
        self.clear_redo();
        self.place += 1;
        self.states.push(state);
    }

    pub fn clear_redo(&mut self) {
        self.states.truncate(self.place + 1);
    }

    /// Drops the oldest `count` states once twice that many can be undone.
    pub fn keep_latest(&mut self, count: usize) {
        if self.place >= 2 * count {
            self.states.drain(..count);
            self.place -= count;
        }
    }

    /// Finds the index of the nearest wanted state in a direction. Going forward, the last state always matches.
    pub fn find(&self, direction: Direction, is_wanted: impl Fn(&T) -> bool) -> Option<usize> {
        let last = self.states.len() - 1;
        match direction {
            Direction::Back => self.states[..self.place].iter().rposition(is_wanted),
            Direction::Forward => {
                (self.place + 1..=last).find(|&place| place == last || is_wanted(&self.states[place]))
            }
        }
    }

    /// Makes the state at this index current. `None` changes nothing.
    pub fn go_to(&mut self, place: Option<usize>) {
        self.place = place.unwrap_or(self.place);
    }
}
