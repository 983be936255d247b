/// Seconds since 1970, by the clock on the wall where it was taken. The default is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamp(pub u32);

impl Timestamp {
    /// Whole days since the first of 1970.
    pub fn days(self) -> u32 {
        self.0 / 86_400
    }
}
