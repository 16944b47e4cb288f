//! A position as text: `3/2,1/` lists the rods left to right, each from the bottom up.

use anyhow::{Context, Result, bail, ensure};

use super::quote::quoted;
use crate::puzzle::{Disk, DiskCount, Position, Rod};

pub fn parse(text: &str, count: DiskCount) -> Result<Position> {
    let stacks: Vec<&str> = text.split('/').collect();
    ensure!(
        stacks.len() == 3,
        "a position lists three rods split by '/', as in 3,2/1/; this has {}",
        stacks.len()
    );
    let mut placed: Vec<(Disk, Rod)> = Vec::new();
    for (rod, stack) in Rod::ALL.into_iter().zip(stacks) {
        if stack.trim().is_empty() {
            continue;
        }
        for name in stack.split(',') {
            let disk = parse_disk(name.trim(), count)?;
            ensure!(
                placed.iter().all(|&(other, _)| other != disk),
                "disk {disk} is repeated: list each disk once"
            );
            if let Some(&(below, _)) = placed.last().filter(|&&(_, on)| on == rod) {
                ensure!(
                    disk < below,
                    "disk {disk} is above the smaller disk {below}: list each rod from the bottom up"
                );
            }
            placed.push((disk, rod));
        }
    }
    let is_missing = |disk: &Disk| placed.iter().all(|(other, _)| other != disk);
    if let Some(disk) = count.disks().rfind(is_missing) {
        bail!("disk {disk} is missing: list each of the disks 1 to {} once", count.get());
    }
    Ok(placed.into_iter().collect())
}

fn parse_disk(name: &str, count: DiskCount) -> Result<Disk> {
    let size = name.parse().ok();
    size.and_then(|size| count.disk(size)).with_context(|| {
        let name = size.map_or_else(|| quoted(name), |size| size.to_string());
        match count.get() {
            0 => format!("disk {name} is unknown: with no disks, the only position is //"),
            last => format!("disk {name} is unknown: use the disks 1 to {last}, split by commas"),
        }
    })
}

pub fn write(position: Position) -> String {
    let stack = |rod| Vec::from_iter(position.stack(rod).map(|disk| disk.to_string())).join(",");
    Rod::ALL.map(stack).join("/")
}
