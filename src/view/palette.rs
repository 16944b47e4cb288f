//! A colour for each disk, light enough to carry a black number.

use std::sync::LazyLock;

use anstyle::{Ansi256Color, Style};

use crate::puzzle::Disk;

/// Red, green and blue from 0 to 5: a place in a terminal's cube of 216 colours.
type Cube = [u8; 3];

/// The sizes that a class sees run through the rainbow.
#[rustfmt::skip]
const RAINBOW: [Cube; 10] = [
    [5, 1, 1], [5, 3, 0], [5, 5, 1], [2, 4, 1], [1, 4, 4],
    [1, 3, 5], [3, 2, 5], [5, 2, 4], [4, 3, 2], [3, 5, 4],
];

/// Out of 50, with red, green and blue weighed as the eye does. Black is lost on anything darker.
const MIN_BRIGHTNESS: u8 = 18;

static PALETTE: LazyLock<Vec<Cube>> = LazyLock::new(|| {
    // A stride with no factor of 216 meets every colour once, and keeps neighbours unlike.
    let cube = (0..216_u32).map(|n| (n * 89 % 216) as u8).map(|n| [n / 36, n / 6 % 6, n % 6]);
    let is_light = |&[red, green, blue]: &Cube| 3 * red + 6 * green + blue >= MIN_BRIGHTNESS;
    let others = cube.filter(|colour| is_light(colour) && !RAINBOW.contains(colour));
    RAINBOW.into_iter().chain(others).collect()
});

fn code([red, green, blue]: Cube) -> Ansi256Color {
    Ansi256Color(16 + 36 * red + 6 * green + blue)
}

/// For block characters. The background fills the seams that some fonts leave between them.
pub fn solid(disk: Disk) -> Style {
    let colour = code(PALETTE[disk.size() - 1]);
    colour.on(colour)
}

/// For the disk's number.
pub fn inked(disk: Disk) -> Style {
    solid(disk).fg_color(Some(code([0, 0, 0]).into()))
}

pub fn hex(disk: Disk) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = PALETTE[disk.size() - 1].map(level);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
#[test]
fn each_of_the_128_disks_has_a_colour_of_its_own() {
    let disks = crate::puzzle::DiskCount::MAX.iter();
    assert_eq!(disks.map(hex).collect::<std::collections::HashSet<_>>().len(), 128);
}
