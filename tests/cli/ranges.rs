//! `count`, `--skip` and `--take`, out to the edges of 64 and 128 bits.

use crate::support::{assert_refused, hanoi, printed};

#[test]
fn counts_are_those_of_oeis_a000225() {
    for (disks, count) in [
        (0, "0"),
        (3, "7"),
        (5, "31"),
        (8, "255"),
        (16, "65535"),
        (20, "1048575"),
        (32, "4294967295"),
        (64, "18446744073709551615"),
        (65, "36893488147419103231"),
        (127, "170141183460469231731687303715884105727"),
        (128, "340282366920938463463374607431768211455"),
    ] {
        assert_eq!(printed(&format!("count {disks}")), format!("{count}\n"));
    }
}

#[test]
fn the_middle_and_last_moves_are_reached_where_steps_overflow() {
    for disks in [64, 65, 127, 128] {
        let last = u128::MAX >> (128 - disks);
        let rest = |skip: &str| printed(&format!("{disks} -f csv --no-header --skip {skip}"));
        let middle = rest(&format!("2^{}-1 --take 1", disks - 1));
        assert_eq!(middle, format!("{},{disks},A,C\n", last / 2 + 1));
        let from = if disks % 2 == 0 { 'B' } else { 'A' };
        assert_eq!(rest(&format!("2^{disks}-2")), format!("{last},1,{from},C\n"));
        assert_eq!(rest(&format!("2^{disks}-1")), "");
        assert_eq!(rest("2^128-1 --take 2^128-1"), "");
    }
}

#[test]
fn steps_count_on_where_they_gain_a_digit_or_a_bit() {
    let edges = [10_u128.pow(5), 10_u128.pow(19), 1 << 64, 10_u128.pow(38), u128::MAX - 9000];
    for edge in edges {
        let steps = printed(&format!("128 -t {{step}} --skip {} --take 18000", edge - 9000));
        let steps = steps.lines().map(|step| step.parse::<u128>().unwrap());
        assert!(steps.eq(edge - 8999..=edge + 9000), "around {edge}");
    }
}

#[test]
fn adjacent_ranges_join_into_the_whole() {
    for format in ["text", "csv", "tsv", "jsonl"] {
        let all = format!("15 -f {format} --no-header");
        let part = |skip| printed(&format!("{all} --skip {skip} --take 9999"));
        assert!((0..40_000).step_by(9999).map(part).collect::<String>() == printed(&all));
    }
}

#[test]
fn a_move_number_has_several_spellings() {
    for number in ["1048575", "1_048_575", "1,048,575", "2^20-1", "2^19+524_287"] {
        assert_eq!(printed(&format!("30 -t {{step}} --take 1 --skip {number}")), "1048576\n");
    }
    assert_eq!(printed("30 -t {step} --take 2^0 --skip 2^3"), "9\n");
    let too_large = "340282366920938463463374607431768211456";
    for bad in ["-1", "1,5", "1.5", "1__0", "2^128", "2^129-1", "2^2-5", "2^", "x", too_large] {
        assert_refused(hanoi("3 --skip").arg(bad), &[bad, "2^128-1"]);
    }
}
