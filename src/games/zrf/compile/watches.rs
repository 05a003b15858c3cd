//! Builds the lines of all `relative-config`s, and the watches over them, for an empty board.

use crate::games::zrf::lines::{BLOCKED, Lines, MAX_LENGTH, MAX_WATCHES, is_met, row_of, watch};
use crate::games::zrf::papers::Tag;
use crate::games::zrf::ruleset::{Cell, EMPTY, Ruleset};
use pilota::base::List;

/// The first bytes of a config's papers. Each element follows: its pattern's type and owner bits,
/// and the address of the map that leads on.
#[derive(Clone, Copy, PartialEq)]
pub struct Config {
    /// The owner bit of its player.
    pub owner: u8,
    /// Whether the second player shares it with the first.
    pub is_shared: bool,
    /// 1 if it wins, -1 if it loses, and 0 if it draws.
    pub sign: i8,
}

impl Config {
    pub fn to_bytes(self) -> [u8; 4] {
        [self.owner, self.is_shared.into(), self.sign.cast_unsigned(), 0]
    }

    fn from_bytes([owner, is_shared, sign, _]: [u8; 4]) -> Self {
        Self { owner, is_shared: is_shared != 0, sign: sign.cast_signed() }
    }
}

/// What tells watches apart: the config's first bytes, and a pattern.
type Keys = List<(Config, [u8; 2]), MAX_WATCHES>;

/// The watch of an element of a config, and the map to the next.
type Elements = List<(u8, u16), MAX_LENGTH>;

/// `None` if there is no room.
#[inline(never)]
pub fn build(rules: &mut Ruleset) -> Option<()> {
    let start = rules.pool_end;
    // Rows are longer only where several links lead to one square.
    [1, 4, 32].into_iter().find_map(|slack| {
        (rules.pool_end, rules.lines) = (start, Lines::EMPTY);
        build_with(rules, slack)
    })
}

/// The same, with room in a row for so many lines for each element.
#[inline(never)]
fn build_with(rules: &mut Ruleset, slack: u16) -> Option<()> {
    let mut keys = Keys::new((Config::from_bytes([0; 4]), [0; 2]));
    let mut elements = Elements::new((0, 0));
    let mut entry = 0;
    while let Some((next, _)) = rules.papers.next(Tag::Config, entry) {
        entry = next;
        read_config(rules, entry, &mut keys, &mut elements)?;
        for &(watch, _) in elements.iter() {
            rules.lines.watches[usize::from(watch)][watch::STRIDE] += slack;
        }
    }
    for (index, &(config, pattern)) in keys.iter().enumerate() {
        open_watch(rules, index, config, pattern)?;
    }
    (rules.lines.watch_count, rules.lines.favoured, entry) = (keys.len() as u8, 1, 0);
    while let Some((next, number)) = rules.papers.next(Tag::Config, entry) {
        entry = next;
        read_config(rules, entry, &mut keys, &mut elements)?;
        add_lines(rules, number, &elements)?;
    }
    Some(())
}

fn read_config(
    rules: &Ruleset,
    entry: u16,
    keys: &mut Keys,
    elements: &mut Elements,
) -> Option<()> {
    let mut bytes = [[0; 4]; MAX_LENGTH + 1];
    let length = usize::from(rules.papers.length(entry)) / 4;
    rules.papers.read(entry, bytes[..length].as_flattened_mut());
    elements.clear();
    for &[piece, owners, low, high] in &bytes[1..length] {
        let key = (Config::from_bytes(bytes[0]), [piece, owners]);
        let known = keys.iter().position(|&known| known == key);
        let watch = known.or_else(|| keys.push(key).then(|| keys.len() - 1))?;
        elements.push((watch as u8, u16::from_le_bytes([low, high])));
    }
    Some(())
}

/// Its stride so far is the most lines that can want it on one square.
fn open_watch(rules: &mut Ruleset, index: usize, config: Config, pattern: [u8; 2]) -> Option<()> {
    let needs = rules.allocate(u16::from(rules.last_cell()) + 1)?;
    for cell in 0..=rules.last_cell() {
        let owner = rules.owners[usize::from(cell)];
        // Where nobody shares a line, its second need is never met and has no worth.
        let second =
            if config.is_shared { need(rules, pattern, cell, owner ^ 0b11) } else { 1 + BLOCKED };
        let both = [need(rules, pattern, cell, owner), second];
        rules.pool.set(needs + u16::from(cell), u16::from_le_bytes(both));
    }
    let stride = rules.lines.watches[index][watch::STRIDE] + 1;
    let rows = rules.allocate_zeros(stride.checked_mul(rules.squares + 1)?)?;
    let sign = i16::from(config.sign).cast_unsigned();
    rules.lines.watches[index] = [needs, rows, stride, sign, config.owner.into()];
    Some(())
}

/// What a square adds to the need of a line that wants `pattern` there.
#[inline(never)]
fn need(rules: &Ruleset, [piece, owners]: [u8; 2], cell: Cell, owner: u8) -> u8 {
    let is_negated = owners & EMPTY != 0;
    let is_that = rules.types[usize::from(cell)] == piece && owner & owners & !EMPTY != 0;
    match cell {
        0 => (!is_negated).into(),
        _ if is_that != is_negated => 0,
        _ => 1 + BLOCKED,
    }
}

#[inline(never)]
fn add_lines(rules: &mut Ruleset, number: u8, elements: &[(u8, u16)]) -> Option<()> {
    let Ruleset { pool, lines, .. } = &*rules;
    let of_empty =
        |&(watch, _): &(u8, u16)| pool.get(lines.watches[usize::from(watch)][watch::NEEDS]);
    let needs = elements.iter().map(of_empty).sum();
    let first = rules.allocate(rules.squares)?;
    let (mut line, mut rows) = (first, [(0, 0); MAX_LENGTH]);
    let rows = &mut rows[..elements.len()];
    for start in 1..=rules.squares {
        if find_rows(rules, elements, start, rows) {
            rules.pool.store(line, needs);
            for &(row, stride) in rows.iter() {
                let count = rules.pool.fetch(row) + 1;
                (count < stride).then_some(())?;
                rules.pool.store(row, count);
                rules.pool.store(row + count, line);
            }
            line += 1;
        }
    }
    (rules.pool_end, rules.lines.ends[usize::from(number)]) = (line, line);
    if is_met(needs) && line != first {
        rules.lines.count_complete(first, needs, line - first);
    }
    Some(())
}

/// Finds the rows that a line from `square` would join, with their strides. Returns whether it stays on the board.
#[inline(always)]
fn find_rows(
    rules: &Ruleset,
    elements: &[(u8, u16)],
    mut square: u16,
    rows: &mut [(u16, u16)],
) -> bool {
    for (row, &(watch, map)) in rows.iter_mut().zip(elements) {
        if square == 0 {
            return false;
        }
        let watch = &rules.lines.watches[usize::from(watch) % MAX_WATCHES];
        *row = (row_of(watch, square), watch[watch::STRIDE]);
        square = rules.pool.fetch(map + square);
    }
    true
}
