//! Undo and redo.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

/// Copies of a game's state, one for each move, and a place among them.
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

    /// Moves on to a new state, and forgets those that were undone.
    pub fn push(&mut self, state: T) {
        self.forget_undone();
        self.place += 1;
        self.states.push(state);
    }

    pub fn forget_undone(&mut self) {
        self.states.truncate(self.place + 1);
    }

    /// Forgets the oldest states once there are twice as many as must be kept.
    pub fn keep_latest(&mut self, count: usize) {
        if self.place >= 2 * count {
            self.states.drain(..count);
            self.place -= count;
        }
    }

    /// The nearest place in a direction whose state is wanted. Going forward, the last place always counts.
    pub fn find(&self, direction: Direction, is_wanted: impl Fn(&T) -> bool) -> Option<usize> {
        let last = self.states.len() - 1;
        match direction {
            Direction::Back => self.states[..self.place].iter().rposition(is_wanted),
            Direction::Forward => {
                (self.place + 1..=last).find(|&place| place == last || is_wanted(&self.states[place]))
            }
        }
    }

    /// Stays where it is if there is no place to go to.
    pub fn go_to(&mut self, place: Option<usize>) {
        self.place = place.unwrap_or(self.place);
    }
}
