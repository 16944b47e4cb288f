//! A storyboard: one card for each scene. Each card brings its own background,
//! so the picture reads the same on a light page and a dark one.

use std::io::{self, Write};

use unicode_width::UnicodeWidthChar;

use super::{Caption, Phrases, Scene, Story, counted, palette};
use crate::notation::Labels;
use crate::notation::quote::{isolated, xml};
use crate::puzzle::{Disk, DiskCount, Move, MoveCount, Position, Rod};

pub const MAX_SCENES: MoveCount = 256;

const INK: &str = "#1f2937";
const MUTED: &str = "#57606a";
const WOOD: &str = "#8c959f";
const PAPER: &str = r##"rx="10" fill="#fcfcfa" stroke="#c4cad1""##;
/// A browser would cut off what is wider than the paper.
const FIT_THE_PAGE: &str = "@media print{svg:root{max-width:100%;max-height:100%;height:auto}}";
const BANNER_HEIGHT: usize = 36;
const GAP: usize = 12;
const PADDING: usize = 14;
/// The caption and the arrow lie above this line of a card.
const ROD_TOP: usize = 88;
const ROD_TOP_WITH_NO_CAPTION: usize = 20;
/// A storyboard is square if it can be, but a short one reads better in rows of four.
const MIN_CARDS_ACROSS: usize = 4;
/// The narrowest that a rod's room may be, so that a few disks still differ clearly in width.
const MIN_LANE: usize = 84;
/// A taller tower has thinner disks, to keep its card in proportion.
const MAX_THICK_DISKS: usize = 8;

pub fn storyboard(out: &mut impl Write, story: &Story, labels: &Labels) -> io::Result<()> {
    let mut scenes = Vec::new();
    story.tell(|scene| {
        scenes.push(scene);
        Ok(())
    })?;
    let count = story.solver.puzzle.disks().get();
    let card = Card::new(count, labels, &scenes);
    let across = scenes.len().isqrt().max(MIN_CARDS_ACROSS).min(scenes.len()).max(1);
    let step_x = card.width() + GAP;
    let step_y = card.height() + GAP;
    let rule = Phrases::new(&labels.map(isolated))
        .rule(story.solver.puzzle.rule)
        .map(|rule| format!("Rule: {rule}"));
    let top = if rule.is_some() { GAP + BANNER_HEIGHT + GAP } else { GAP };
    let for_the_rule = rule.as_ref().map_or(0, |rule| text_width(rule) + 2 * (PADDING + GAP));
    let width = for_the_rule.max(GAP + across * step_x);
    let height = top + scenes.len().div_ceil(across) * step_y;

    let disks = counted(count as MoveCount, "disk");
    begin(out, width, height, &format!("The Tower of Hanoi with {disks}"))?;
    writeln!(out, "<style>{FIT_THE_PAGE}</style>")?;
    if let Some(rule) = rule {
        banner(out, width, &rule)?;
    }
    for (place, scene) in scenes.iter().enumerate() {
        let x = GAP + place % across * step_x;
        let y = top + place / across * step_y;
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        card.draw(out, scene)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// One card with no caption.
pub fn picture(
    out: &mut impl Write,
    title: &str,
    position: Position,
    labels: &Labels,
) -> io::Result<()> {
    let card = Card::new(position.disks().get(), labels, &[]);
    begin(out, card.width(), card.height(), title)?;
    card.draw(out, &Scene { position, caption: None })?;
    writeln!(out, "</svg>")
}

/// In pixels.
pub fn picture_width(disks: DiskCount, labels: &Labels) -> usize {
    Card::new(disks.get(), labels, &[]).width()
}

fn begin(out: &mut impl Write, width: usize, height: usize, title: &str) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{INK}">"#
    )?;
    writeln!(out, "<title>{title}</title>")
}

/// A line of text across the top of a picture that is this wide.
fn banner(out: &mut impl Write, width: usize, text: &str) -> io::Result<()> {
    let inside = width - 2 * GAP;
    writeln!(out, r#"<g transform="translate({GAP} {GAP})">"#)?;
    writeln!(out, r#"<rect width="{inside}" height="{BANNER_HEIGHT}" {PAPER}/>"#)?;
    writeln!(out, r#"<text x="{PADDING}" y="23" font-weight="bold">{}</text>"#, xml(text))?;
    writeln!(out, "</g>")
}

/// Room for text in bold at 14 pixels. The viewer chooses the font, so this goes by a wide one.
fn text_width(text: &str) -> usize {
    let width = |c: char| match c {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 16,
        'a'..='z' | '0'..='9' => 10,
        ' ' => 5,
        '!'..='~' => 12,
        _ => [0, 19, 20][c.width().unwrap_or(0).min(2)],
    };
    text.chars().map(width).sum()
}

struct Card<'a> {
    labels: &'a Labels,
    count: usize,
    /// The width that each rod has to itself.
    lane: usize,
    thickness: usize,
    rod_top: usize,
}

impl<'a> Card<'a> {
    fn new(count: usize, labels: &'a Labels, scenes: &[Scene]) -> Card<'a> {
        let captions = scenes.iter().flat_map(|scene| &scene.caption);
        let widest_caption =
            captions.map(|words| text_width(&words.heading).max(text_width(&words.text))).max();
        let for_disks = 36 + 8 * count;
        let for_labels =
            labels.iter().map(|label| text_width(label) + GAP).fold(MIN_LANE, usize::max);
        let for_captions = widest_caption.unwrap_or(0).div_ceil(labels.rods().get());
        Card {
            labels,
            count,
            lane: for_disks.max(for_labels).max(for_captions),
            thickness: if count <= MAX_THICK_DISKS { 20 } else { 14 },
            rod_top: if widest_caption.is_some() { ROD_TOP } else { ROD_TOP_WITH_NO_CAPTION },
        }
    }

    fn width(&self) -> usize {
        self.labels.rods().get() * self.lane + 2 * PADDING
    }

    fn floor(&self) -> usize {
        self.rod_top + 10 + self.count * self.thickness
    }

    fn height(&self) -> usize {
        self.floor() + 36
    }

    fn middle_of(&self, rod: Rod) -> usize {
        PADDING + self.lane * rod.index() + self.lane / 2
    }

    fn draw(&self, out: &mut impl Write, scene: &Scene) -> io::Result<()> {
        let width = self.width();
        let height = self.height();
        let floor = self.floor();
        writeln!(out, r#"<rect width="{width}" height="{height}" {PAPER}/>"#)?;
        if let Some(Caption { heading, text, .. }) = &scene.caption {
            writeln!(out, r#"<text x="{PADDING}" y="25" font-weight="bold">{heading}</text>"#)?;
            writeln!(out, r#"<text x="{PADDING}" y="44" fill="{MUTED}">{}</text>"#, xml(text))?;
        }
        writeln!(out, r#"<g text-anchor="middle" font-weight="bold">"#)?;
        let moved = scene.caption.as_ref().and_then(|caption| caption.moved);
        for rod in self.labels.rods().iter() {
            self.rod(out, rod, scene.position, moved.map(|made| made.disk))?;
        }
        let base = width - 2 * PADDING;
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
        let x = self.middle_of(rod);
        let floor = self.floor();
        let thickness = self.thickness;
        writeln!(
            out,
            r#"<path d="M{x} {}V{floor}" stroke="{WOOD}" stroke-width="5" stroke-linecap="round"/>"#,
            self.rod_top
        )?;
        writeln!(out, r#"<text x="{x}" y="{}">{}</text>"#, floor + 25, xml(&self.labels[rod]))?;
        for (below, disk) in position.stack(rod).enumerate() {
            let reach = 8 + (self.lane / 2 - 11) * disk.size() / self.count;
            let left = x - reach;
            let top = floor - (below + 1) * thickness;
            let fill = palette::hex(disk);
            let outline = if moved == Some(disk) { 2.0 } else { 0.5 };
            writeln!(
                out,
                r#"<rect x="{left}" y="{top}" width="{}" height="{}" rx="6" fill="{fill}" stroke="{INK}" stroke-width="{outline}"/>"#,
                2 * reach,
                thickness - 1,
            )?;
            let baseline = top + thickness / 2 + 4;
            let size = thickness / 3 + 7;
            writeln!(
                out,
                r##"<text x="{x}" y="{baseline}" font-size="{size}" fill="#000">{disk}</text>"##
            )?;
        }
        Ok(())
    }

    /// The path that the disk took: up, across and down.
    fn arrow(&self, out: &mut impl Write, made: Move) -> io::Result<()> {
        let from = self.middle_of(made.from);
        let to = self.middle_of(made.to);
        let top = ROD_TOP - 30;
        let tip = ROD_TOP - 6;
        let turn: i32 = if from < to { 10 } else { -10 };
        let bend = to as i32 - turn;
        writeln!(
            out,
            r#"<path d="M{from} {tip}V{}q0 -10 {turn} -10H{bend}q{turn} 0 {turn} 10V{tip}m-5 -7l5 7l5 -7" fill="none" stroke="{INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>"#,
            top + 10
        )
    }
}
