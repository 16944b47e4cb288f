//! A storyboard: one card for each scene. Each card brings its own background,
//! so the picture reads the same on a light page and a dark one.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Phrases, Scene, Story, counted, palette};
use crate::notation::quote::xml;
use crate::puzzle::{Disk, DiskCount, Move, MoveCount, Position, Rod};

pub const MAX_SCENES: MoveCount = 256;

const INK: &str = "#1f2937";
const MUTED: &str = "#57606a";
const WOOD: &str = "#8c959f";
const GAP: usize = 12;
const PADDING: usize = 14;
/// Room for a column of text in any likely font.
const LETTER_WIDTH: usize = 9;
/// The caption and the arrow lie above this line of a card.
const ROD_TOP: usize = 88;

pub fn storyboard(
    out: &mut impl Write,
    story: &Story,
    count: DiskCount,
    phrases: &Phrases,
) -> io::Result<()> {
    let mut scenes = Vec::new();
    story.tell(|scene| {
        scenes.push((scene, story.caption(scene, phrases)));
        Ok(())
    })?;
    let captions = scenes.iter().flat_map(|(_, caption)| caption);
    let card = Card::new(count, phrases, captions.map(|text| text.width()).max().unwrap_or(0));
    let across = scenes.len().isqrt().max(4).min(scenes.len()).max(1);
    let (step_x, step_y) = (card.width() + GAP, card.height() + GAP);
    let (width, height) = (GAP + across * step_x, GAP + scenes.len().div_ceil(across) * step_y);

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{INK}">"#
    )?;
    let disks = counted(count.get() as MoveCount, "disk");
    writeln!(out, "<title>The Tower of Hanoi with {disks}, move by move</title>")?;
    for (place, (scene, caption)) in scenes.iter().enumerate() {
        let (x, y) = (GAP + place % across * step_x, GAP + place / across * step_y);
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        card.draw(out, *scene, caption)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

struct Card<'a> {
    phrases: &'a Phrases,
    count: usize,
    /// The width that each rod has to itself.
    lane: usize,
    thickness: usize,
}

impl Card<'_> {
    fn new(count: DiskCount, phrases: &Phrases, caption_columns: usize) -> Card<'_> {
        let count = count.get();
        let lane = (36 + 8 * count)
            .max((phrases.labels().widest() + 1) * (LETTER_WIDTH + 1))
            .max((caption_columns * LETTER_WIDTH).div_ceil(3))
            .max(84);
        Card { phrases, count, lane, thickness: if count <= 8 { 20 } else { 14 } }
    }

    fn width(&self) -> usize {
        3 * self.lane + 2 * PADDING
    }

    fn floor(&self) -> usize {
        ROD_TOP + 10 + self.count * self.thickness
    }

    fn height(&self) -> usize {
        self.floor() + 36
    }

    fn middle_of(&self, rod: Rod) -> usize {
        PADDING + self.lane * rod.index() + self.lane / 2
    }

    fn draw(
        &self,
        out: &mut impl Write,
        scene: Scene,
        [heading, what]: &[String; 2],
    ) -> io::Result<()> {
        let (width, height, floor) = (self.width(), self.height(), self.floor());
        writeln!(
            out,
            r##"<rect width="{width}" height="{height}" rx="10" fill="#fcfcfa" stroke="#c4cad1"/>"##
        )?;
        writeln!(out, r#"<text x="{PADDING}" y="25" font-weight="bold">{heading}</text>"#)?;
        writeln!(out, r#"<text x="{PADDING}" y="44" fill="{MUTED}">{}</text>"#, xml(what))?;
        writeln!(out, r#"<g text-anchor="middle" font-weight="bold">"#)?;
        let moved = scene.last.map(|(_, made)| made);
        for rod in Rod::ALL {
            self.rod(out, rod, scene.position, moved.map(|made| made.disk))?;
        }
        let base = 3 * self.lane;
        writeln!(
            out,
            r#"<rect x="{PADDING}" y="{floor}" width="{base}" height="6" rx="3" fill="{WOOD}"/>"#
        )?;
        writeln!(out, "</g>")?;
        moved.map_or(Ok(()), |made| self.arrow(out, made))
    }

    fn rod(
        &self,
        out: &mut impl Write,
        rod: Rod,
        position: Position,
        moved: Option<Disk>,
    ) -> io::Result<()> {
        let (x, floor, thickness) = (self.middle_of(rod), self.floor(), self.thickness);
        writeln!(
            out,
            r#"<path d="M{x} {ROD_TOP}V{floor}" stroke="{WOOD}" stroke-width="5" stroke-linecap="round"/>"#
        )?;
        writeln!(out, r#"<text x="{x}" y="{}">{}</text>"#, floor + 25, xml(self.phrases.rod(rod)))?;
        for (below, disk) in position.stack(rod).enumerate() {
            let reach = 8 + (self.lane / 2 - 11) * disk.size() / self.count;
            let (left, top) = (x - reach, floor - (below + 1) * thickness);
            let (fill, outline) = (palette::hex(disk), if moved == Some(disk) { 2.0 } else { 0.5 });
            writeln!(
                out,
                r#"<rect x="{left}" y="{top}" width="{}" height="{}" rx="6" fill="{fill}" stroke="{INK}" stroke-width="{outline}"/>"#,
                2 * reach,
                thickness - 1,
            )?;
            let (baseline, size) = (top + thickness / 2 + 4, thickness / 3 + 7);
            writeln!(
                out,
                r##"<text x="{x}" y="{baseline}" font-size="{size}" fill="#000">{disk}</text>"##
            )?;
        }
        Ok(())
    }

    /// The path that the disk took: up, across and down.
    fn arrow(&self, out: &mut impl Write, made: Move) -> io::Result<()> {
        let (from, to) = (self.middle_of(made.from), self.middle_of(made.to));
        let (top, tip) = (ROD_TOP - 30, ROD_TOP - 6);
        let turn: i32 = if from < to { 10 } else { -10 };
        let bend = to as i32 - turn;
        writeln!(
            out,
            r#"<path d="M{from} {tip}V{}q0 -10 {turn} -10H{bend}q{turn} 0 {turn} 10V{tip}m-5 -7l5 7l5 -7" fill="none" stroke="{INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>"#,
            top + 10
        )
    }
}
