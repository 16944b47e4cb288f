//! Numbers as people type them.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

use crate::puzzle::{DiskCount, MoveCount};

/// Scrambled positions are each remembered, so that none comes twice.
const MAX_POSITIONS: MoveCount = 1_000_000;

pub fn disk_count(text: &str) -> Result<DiskCount> {
    let count = text.trim().parse().ok().and_then(DiskCount::new);
    count
        .with_context(|| format!("give a whole number of disks from 0 to {}", DiskCount::MAX.get()))
}

pub fn moves(text: &str) -> Result<MoveCount> {
    let text = text.trim();
    let number = match text.strip_prefix("2^").or(text.strip_prefix("2**")) {
        Some(power) => power_of_two(power),
        None => grouped(text.strip_prefix('+').unwrap_or(text)),
    };
    number.context(
        "give a whole number from 0 to 2^128-1, written like \
         1000000, 1_000_000, 1,000,000, 2^63, 2**63 or 2^63-1",
    )
}

/// `10`, or `10..15` with both ends included.
pub fn move_range(text: &str) -> Result<RangeInclusive<MoveCount>> {
    let (least, most) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let end = |text| {
        moves(text).ok().context("give a number of moves such as 10, or a range such as 10..15")
    };
    let range = end(least)?..=end(most)?;
    ensure!(!range.is_empty(), "put the smaller number first, as in {most}..{least}");
    Ok(range)
}

/// A place in a solution.
#[derive(Clone, Copy, Debug)]
pub enum At {
    Move(MoveCount),
    End,
}

pub fn at(text: &str) -> Result<At> {
    if text.trim().eq_ignore_ascii_case("end") {
        return Ok(At::End);
    }
    let number = moves(text).ok().map(At::Move);
    number.context("give a number of moves such as 0, 5 or 2^63, or end for the goal")
}

/// How many positions to scramble.
pub fn positions(text: &str) -> Result<usize> {
    let count = moves(text).ok().filter(|&count| count <= MAX_POSITIONS);
    count.map(|count| count as usize).context("give a whole number from 0 to 1,000,000")
}

/// Which of a file's lists is meant.
pub fn list(text: &str) -> Result<NonZeroUsize> {
    text.trim().parse().ok().context("give the number of a list, where the first is 1")
}

pub fn seed(text: &str) -> Result<u64> {
    let seed = moves(text).ok().and_then(|seed| seed.try_into().ok());
    seed.context("give a whole number from 0 to 2^64-1")
}

/// Reads what follows `2^` or `2**`: an exponent, and perhaps a number to add or take away.
fn power_of_two(text: &str) -> Option<MoveCount> {
    let (exponent, offset) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let exponent: u32 = exponent.trim().parse().ok()?;
    // Count from 2^exponent - 1, since 2^128 itself doesn't fit.
    let one_less = MoveCount::MAX.unbounded_shr(128_u32.checked_sub(exponent)?);
    let Some((sign, number)) = offset.split_at_checked(1) else {
        return one_less.checked_add(1);
    };
    let number = grouped(number.trim())?;
    if sign == "-" && number > 0 {
        one_less.checked_sub(number - 1)
    } else {
        one_less.checked_add(1)?.checked_add(number)
    }
}

fn grouped(text: &str) -> Option<MoveCount> {
    let all_digits = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    // Commas must mark thousands, or `1,5` would pass for 15.
    let thousands = text.find(',').is_none_or(|first| first <= 3)
        && text.split(',').skip(1).all(|group| group.len() == 3);
    if thousands && text.split([',', '_']).all(all_digits) {
        text.replace([',', '_'], "").parse().ok()
    } else {
        None
    }
}

/// Moves a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(pub f64);

impl Speed {
    pub const SLOWEST: f64 = 0.01;
    pub const FASTEST: f64 = 1e9;
}

pub fn speed(text: &str) -> Result<Speed> {
    let allowed = Speed::SLOWEST..=Speed::FASTEST;
    let speed = text.trim().parse().ok().filter(|speed| allowed.contains(speed));
    speed.map(Speed).with_context(|| {
        format!("give a number of moves a second from {} to {}", allowed.start(), allowed.end())
    })
}

pub fn depth(text: &str) -> Result<NonZeroUsize> {
    text.trim().parse().ok().context("give a whole number of levels, 1 or more")
}
