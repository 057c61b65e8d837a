//! Allocations that a thread keeps for its next module. Making them anew takes up to a tenth of a small module's time.

use std::cell::Cell;
use std::thread::LocalKey;

/// What a larger module or text has used is freed.
const MAX_WORDS_TO_KEEP: usize = 1 << 14;

pub type Spare<T> = Cell<Option<T>>;

thread_local! {
    pub static WORDS: Spare<Vec<u32>> = const { Cell::new(None) };
    pub static TEXT: Spare<Vec<u8>> = const { Cell::new(None) };
}

/// `word_count` is the size of the input that `used` grew for.
#[inline]
pub fn keep<T>(spare: &'static LocalKey<Spare<T>>, used: T, word_count: usize) {
    if word_count <= MAX_WORDS_TO_KEEP {
        spare.set(Some(used));
    }
}

/// An empty vector with room for `capacity` items.
#[inline]
pub fn vector<T>(spare: &'static LocalKey<Spare<Vec<T>>>, capacity: usize) -> Vec<T> {
    let mut items = spare.take().filter(|items| items.capacity() >= capacity);
    items.iter_mut().for_each(Vec::clear);
    items.unwrap_or_else(|| Vec::with_capacity(capacity))
}

/// Gives back a result of `assemble`, for the next call to use.
pub fn recycle_words(words: Vec<u32>) {
    let word_count = words.capacity();
    keep(&WORDS, words, word_count);
}

/// Gives back a result of `disassemble`, for the next call to use.
pub fn recycle_text(text: Vec<u8>) {
    let word_count = text.capacity() / size_of::<u32>();
    keep(&TEXT, text, word_count);
}
