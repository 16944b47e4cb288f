//! `svg`, `html` and `dot` on their way through other people's shells and programs.

use crate::check::record;
use crate::support::{assert_refused, hanoi, printed};

const PICTURES: [&str; 3] = ["show 2 -f svg", "scramble 2 -f html", "trace 2 -f dot"];

#[test]
fn each_picture_is_ascii_with_other_characters_as_references() {
    for picture in PICTURES {
        let text = printed(&format!("{picture} --rule cyclic --rods é,左,😀"));
        assert!(text.is_ascii(), "{text}");
        assert!(
            ["&#233;", "&#24038;", "&#128512;", "&#8594;"].iter().all(|sign| text.contains(sign))
        );
    }
}

#[test]
fn in_print_a_handout_shrinks_to_its_page_and_worksheets_ask_for_portrait() {
    let handout = printed("show 5 -f svg");
    let handout = roxmltree::Document::parse(&handout).unwrap();
    let style = handout.descendants().find(|node| node.has_tag_name("style")).unwrap();
    assert!(style.text().unwrap().starts_with("@media print{svg:root{max-width:100%;max-height"));
    assert!(printed("scramble 2 -f html").contains("@page { size: portrait;"));
}

#[test]
fn the_two_characters_that_xml_forbids_are_replaced() {
    for picture in PICTURES {
        let text = printed(&format!("{picture} --rods a\u{fffe},b\u{ffff},c"));
        assert!(text.contains("a&#65533;") && text.contains("b&#65533;"), "{text}");
        assert!(!text.contains("&#65534;") && !text.contains("&#65535;"));
    }
}

#[test]
fn right_to_left_labels_are_isolated_so_that_a_move_reads_forwards() {
    let [svg, html, dot] =
        PICTURES.map(|picture| printed(&format!("{picture} --rule cyclic --rods א,ב,ג")));
    let isolated = "&#8296;&#1489;&#8297; &#8594; &#8296;&#1490;&#8297;";
    assert!(svg.contains(isolated) && dot.contains(&format!("&#8206;{isolated}")));
    assert!(html.contains("<bdi>&#1489;</bdi> &#8594; <bdi>&#1490;</bdi></li>"));
    assert!(html.contains("</bdi> -&gt; <bdi>"));
}

#[test]
fn an_emoji_is_in_the_kind_of_label_that_graphviz_decodes_rightly() {
    let dot = printed("trace 1 -f dot --rods <😀>,b,c");
    assert!(
        dot.contains("label=<1. Disk 1<br/>&#8206;&#8296;&lt;&#128512;&gt;&#8297; &#8594; c>"),
        "{dot}"
    );
}

#[test]
fn check_reads_the_references_back() {
    for picture in ["show 3 -f svg", "trace 3 -f dot"] {
        let text = printed(&format!("{picture} --rods Süd,Ost,Côté"));
        assert_eq!(
            record(&["3", "--rods", "Süd,Ost,Côté"], text)["verdict"],
            "optimal",
            "{picture}"
        );
    }
}

#[test]
fn the_error_for_too_many_positions_counts_them_exactly() {
    assert_refused(&mut hanoi("show 128 -f svg"), &[&format!("first one and {} more", u128::MAX)]);
    assert_refused(&mut hanoi("show 9 -f svg --take 256"), &["first one and 256 more"]);
}
