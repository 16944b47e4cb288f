//! No input causes a panic. What lists should read as is tested from the command line.

use proptest::prelude::*;

use super::Reader;
use crate::puzzle::Puzzle;
use crate::testing::{config, puzzles};

/// Scraps of real lists, which reach further into the reader than random bytes do.
const SCRAPS: &str = concat!(
    r#"([ABCabc0-4]| |, ?|\n|\r|\t|[\[\](){}":;=#|\\-]|->|<-|to|from|disk|disks|source|\.\.\.|"#,
    r#"-1|99999999999999999999|\[\[1,0,2\],|Disk 1 moved from A to C\n|step,disk,from,to\n|"#,
    r#""from":"A","to":|左|İ|K|é|\x1b\[|１|－|＼|/\*|//){0,120}"#
);

fn judge(
    puzzle: Puzzle,
    labels: &str,
    template: Option<&str>,
    input: &[u8],
) -> Result<(), TestCaseError> {
    let template = template.map(|template| template.parse().unwrap());
    let reader = Reader::new(puzzle, &labels.parse().unwrap(), template.as_ref()).unwrap();
    let outcome = reader.judge(input);
    prop_assert!(outcome.referee.moves <= input.len() as u128);
    Ok(())
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn arbitrary_bytes_get_a_verdict(
        puzzle in puzzles(0..=3),
        start in prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]),
        bytes in prop::collection::vec(prop_oneof![1 => any::<u8>(), 9 => 32..=255_u8], 0..200),
    ) {
        judge(puzzle, "A,B,C", None, &[start, &bytes].concat())?;
    }

    #[test]
    fn jumbled_scraps_of_lists_get_a_verdict(
        puzzle in puzzles(0..=4),
        labels in prop::sample::select(&["A,B,C", "A,B,C", "1,2,3", "左,İ,to", "[,\",-1"][..]),
        template in prop::option::weighted(0.2, r"[a-z(\[ ]{0,2}(\{disk\})?\{from\}(\\n|[ >-]{0,2})\{to\}"),
        text in SCRAPS,
    ) {
        judge(puzzle, labels, template.as_deref(), text.as_bytes())?;
    }
}
