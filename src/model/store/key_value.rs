/// The storage is full, or the browser denies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// Texts by key. The browser's is local storage, and the tests' is a map.
pub trait KeyValueStore {
    /// Returns false if the browser denies storage altogether.
    fn is_available(&self) -> bool;
    /// Returns the keys in order.
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom>;
    fn remove(&self, key: &str);

    fn entries(&self) -> Vec<(String, String)> {
        let entry = |key: String| self.get(&key).map(|text| (key, text));
        self.keys().into_iter().filter_map(entry).collect()
    }

    fn clear(&self) {
        self.keys().iter().for_each(|key| self.remove(key));
    }
}
