//! One tab's history of addresses.

#[derive(Clone)]
pub struct History {
    entries: Vec<String>,
    current: usize,
}

impl History {
    pub fn new(address: &str) -> History {
        History { entries: vec![address.into()], current: 0 }
    }

    pub fn address(&self) -> &str {
        &self.entries[self.current]
    }

    pub fn entries(&self) -> &[String] {
        &self.entries
    }

    /// A new entry takes the place of all that Forward would have led to.
    pub fn push(&mut self, address: &str) {
        self.current += 1;
        self.entries.truncate(self.current);
        self.entries.push(address.into());
    }

    pub fn replace(&mut self, address: &str) {
        self.entries[self.current] = address.into();
    }

    /// Moves by so many entries, and returns whether there was one to move to.
    pub fn go(&mut self, steps: isize) -> bool {
        let target = self.current.checked_add_signed(steps).filter(|&it| it < self.entries.len());
        self.current = target.unwrap_or(self.current);
        target.is_some()
    }
}
