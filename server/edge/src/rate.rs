//! Limits how many times each visitor may do something in any minute. Addresses are held in memory only.

use std::{
    collections::{HashMap, VecDeque},
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::Visitor;

const WINDOW: Duration = Duration::from_secs(60);

pub struct RateLimit {
    /// Zero is no limit.
    per_minute: u32,
    window: Mutex<Window>,
}

/// The uses of the last minute, and nothing older.
#[derive(Default)]
struct Window {
    oldest_first: VecDeque<IpAddr>,
    by_visitor: HashMap<IpAddr, VecDeque<Instant>>,
}

/// How long until the next use is allowed: the value of `Retry-After`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub seconds: u32,
}

impl RateLimit {
    pub fn per_minute(per_minute: u32) -> Self {
        Self { per_minute, window: Mutex::default() }
    }

    /// Counts one use, unless the visitor is at the limit. A refusal doesn't lengthen the wait.
    pub fn take(&self, visitor: Visitor, now: Instant) -> Result<(), Wait> {
        self.admit(visitor, now, true)
    }

    /// Like [`Self::take`], but the use is free unless it `counts`.
    pub fn admit(&self, visitor: Visitor, now: Instant, counts: bool) -> Result<(), Wait> {
        if self.per_minute == 0 {
            return Ok(());
        }
        let (mut window, network) = (self.window(now), visitor.network());
        let full = window.by_visitor.get(&network).filter(|uses| uses.len() >= self.per_minute as usize);
        if let Some(&oldest) = full.and_then(VecDeque::front) {
            let left = WINDOW.saturating_sub(now.saturating_duration_since(oldest));
            return Err(Wait { seconds: (left.as_secs_f64().ceil() as u32).max(1) });
        }
        if counts {
            window.by_visitor.entry(network).or_default().push_back(now);
            window.oldest_first.push_back(network);
        }
        Ok(())
    }

    fn window(&self, now: Instant) -> MutexGuard<'_, Window> {
        let mut window = self.window.lock().unwrap_or_else(PoisonError::into_inner);
        let Window { oldest_first, by_visitor } = &mut *window;
        while let Some(network) = oldest_first.front()
            && let Some(uses) = by_visitor.get_mut(network)
            && uses.pop_front_if(|used| now.saturating_duration_since(*used) >= WINDOW).is_some()
        {
            if uses.is_empty() {
                by_visitor.remove(network);
            }
            oldest_first.pop_front();
        }
        window
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from(address: &str) -> Visitor {
        Visitor { address: address.parse().unwrap(), via_trusted_proxy: false }
    }

    #[test]
    fn a_visitor_waits_until_their_oldest_use_is_a_minute_old() {
        let (limit, start) = (RateLimit::per_minute(2), Instant::now());
        let take = |ms| limit.take(from("192.0.2.1"), start + Duration::from_millis(ms));

        assert_eq!([take(0), take(20_000)], [Ok(()), Ok(())]);
        assert_eq!([take(30_500), take(59_999)], [Err(Wait { seconds: 30 }), Err(Wait { seconds: 1 })]);
        assert_eq!([take(60_000), take(60_000)], [Ok(()), Err(Wait { seconds: 20 })]);
    }

    #[test]
    fn an_ipv6_network_is_one_visitor() {
        let (limit, now) = (RateLimit::per_minute(1), Instant::now());
        let passed = ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "192.0.2.1", "192.0.2.2"]
            .map(|address| limit.take(from(address), now).is_ok());
        assert_eq!(passed, [true, false, true, true, true]);
    }

    #[test]
    fn old_addresses_are_forgotten() {
        let (limit, start) = (RateLimit::per_minute(1), Instant::now());
        (1..=200).for_each(|n| limit.take(from(&format!("192.0.2.{n}")), start).unwrap());
        assert!(limit.window(start + WINDOW).by_visitor.is_empty());
    }

    #[test]
    fn a_free_use_is_not_counted_but_is_refused_at_the_limit() {
        let (limit, now) = (RateLimit::per_minute(1), Instant::now());
        let passed = [false, false, true, false].map(|counts| limit.admit(from("192.0.2.1"), now, counts).is_ok());
        assert_eq!(passed, [true, true, true, false]);
    }

    #[test]
    fn zero_is_no_limit() {
        let (limit, now) = (RateLimit::per_minute(0), Instant::now());
        assert!((0..1000).all(|_| limit.take(from("192.0.2.1"), now).is_ok()));
    }
}
