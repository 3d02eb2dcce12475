//! A whole class may ask for the same set, Study book or recording at once. Such requests share one copy in memory.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use axum::body::Bytes;

/// A reply no larger than this fits in its connection's buffers.
const SMALL_BYTES: usize = 64 << 10;

static BEING_SENT: Mutex<Vec<(u64, Weak<Bytes>)>> = Mutex::new(Vec::new());

struct Shared(Arc<Bytes>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// The same bytes, from an equal reply if one is still being sent.
pub fn share(reply: Bytes) -> Bytes {
    if reply.len() <= SMALL_BYTES {
        return reply;
    }
    let hash = xxhash_rust::xxh64::xxh64(&reply, 0);
    let mut sent = BEING_SENT.lock().unwrap_or_else(PoisonError::into_inner);
    sent.retain(|(_, other)| other.strong_count() > 0);
    let alike = sent.iter().filter(|(other, _)| *other == hash);
    let equal = alike.filter_map(|(_, other)| other.upgrade()).find(|other| **other == reply);
    let copy = equal.unwrap_or_else(|| {
        let copy = Arc::new(reply);
        sent.push((hash, Arc::downgrade(&copy)));
        copy
    });
    Bytes::from_owner(Shared(copy))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_replies_take_the_memory_of_one() {
        let [first, other, second] = [1u8, 2, 1].map(|byte| share(vec![byte; 2 * SMALL_BYTES].into()));
        assert_eq!(first.as_ptr(), second.as_ptr());
        assert_eq!((first[0], other[0]), (1, 2));
    }
}
