//! Undo and redo.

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

    pub fn can_undo(&self) -> bool {
        self.place > 0
    }

    /// At the first state it stays there, as `redo` does at the last.
    pub fn undo(&mut self) {
        self.place = self.place.saturating_sub(1);
    }

    pub fn redo(&mut self) {
        self.place += usize::from(!self.is_at_end());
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

    /// The nearest earlier place whose state is wanted.
    pub fn earlier(&self, is_wanted: impl Fn(&T) -> bool) -> Option<usize> {
        self.states[..self.place].iter().rposition(is_wanted)
    }

    /// The nearest later place whose state is wanted, or else the last.
    pub fn later(&self, is_wanted: impl Fn(&T) -> bool) -> Option<usize> {
        let last = self.states.len() - 1;
        (self.place + 1..=last).find(|&place| place == last || is_wanted(&self.states[place]))
    }

    /// Stays where it is if there is no place to go to.
    pub fn go_to(&mut self, place: Option<usize>) {
        self.place = place.unwrap_or(self.place);
    }
}
