//! The compiled copy of a rules file: `NAME.ZRC`, beside it.
//!
//! It begins with a mark, the build that wrote it, the file's contents and a sum of all its sources.
//! Sections follow, for games and for their pictures: a tag, a length, and what they hold. Each piece
//! ends in a checksum. Whatever is stale or damaged is made anew, and no failure here is an error.

use super::contents::{Contents, MAX_WARNINGS};
use super::fault::{Fault, Problem};
use super::lines::watch;
use super::pictures::Album;
use super::port::Port;
use super::ruleset::{MAPS, MAX_PLAYERS, Ruleset};
use super::sources::{MAX_INCLUDES, Source};
use crate::games::checksum::Checksum;
use core::slice::from_mut;
use pilota::base::{List, TextBuf, path};
use pilota::dos::{self, Error, File, Path, overlay};

const MARK: [u8; 8] = *b"PILOTAZ\x1A";
/// Added to a game's number, the tag of its pictures.
pub const PICTURES: u16 = 0x8000;
/// What is left free on a disk, for saved games.
const FREE_BYTES: u32 = 8 * 1024;

/// The copy of one rules file.
pub struct Cache {
    path: Path,
    /// Where the sections begin; 0 if the head is not to be trusted.
    start: u32,
    /// Where the next section is to be written.
    end: u32,
}

impl Cache {
    /// That of the rules file at `source`.
    #[inline(always)]
    pub fn of(source: &[u8]) -> Self {
        let mut cache = Self { path: Path::new(), start: 0, end: 0 };
        // A rules file with that very extension is foreign to the mark, and so is left alone.
        cache.path.add(path::without_extension(source)).add(".ZRC");
        cache
    }

    /// Whether the head has been read or written.
    pub fn is_fresh(&self) -> bool {
        self.start != 0
    }

    /// Reads the head into `contents` and `titles`, which are of no use unless it then is fresh.
    #[inline(never)]
    pub fn read_head(
        &mut self,
        source: &mut dyn Source,
        contents: &mut Contents,
        titles: &mut TextBuf,
    ) {
        if let Ok(file) = File::open(&self.path) {
            self.pass_head(&mut Port::new(file, false), source, contents, titles);
        }
    }

    /// Begins the file anew, unless something else has its name.
    #[inline(never)]
    pub fn write_head(
        &mut self,
        source: &mut dyn Source,
        contents: &mut Contents,
        titles: &mut TextBuf,
    ) {
        let mut mark = MARK;
        let is_ours = match File::open(&self.path) {
            Ok(mut file) => file.read(&mut mark).is_ok() && mark == MARK,
            Err(error) => error == Error::FILE_NOT_FOUND,
        };
        if let Some(Ok(file)) = (is_ours && self.has_room(64)).then(|| File::create(&self.path)) {
            self.pass_head(&mut Port::new(file, true), source, contents, titles);
        }
    }

    #[inline(never)]
    fn pass_head(
        &mut self,
        port: &mut Port,
        source: &mut dyn Source,
        contents: &mut Contents,
        titles: &mut TextBuf,
    ) {
        let Contents { games, main_game, includes, .. } = contents;
        // The checksum finds any other mark.
        port.bytes(&mut { MARK });
        port.constants(&overlay::seal());
        (*games, *main_game) = (port.word(*games), port.word(*main_game));
        port.text(titles);
        port.text(&mut includes.names);
        let count = port.word(includes.spans.len() as u16).min(MAX_INCLUDES as u16);
        includes.spans.set_len(count.into());
        port.words(includes.spans.as_flattened_mut(), 2 * count);
        // The names of the sources are used only once they are known to be whole.
        if port.seal()
            && let Some(sum) = (0..=count as u8)
                .try_fold(Checksum::NEW, |sum, file| add_file(source, includes.name(file), sum))
        {
            port.constants(&sum.0);
            self.start = if port.is_sound { port.file.position().unwrap_or(0) } else { 0 };
            self.end = self.start;
        }
    }

    /// Whether so many rows can be written.
    #[inline(never)]
    fn has_room(&self, rows: u16) -> bool {
        let mut whole = Path::new();
        let free = dos::absolute(&self.path, &mut whole)
            .and_then(|()| dos::free_space(*whole.first().unwrap_or(&0)));
        free.is_ok_and(|(free, _)| free >= FREE_BYTES + 16 * u32::from(rows))
    }

    /// The section with this tag, to be read. Whatever comes of that, it is the next to be written.
    #[inline(never)]
    pub fn find(&mut self, tag: u16) -> Option<Port> {
        let mut file = File::open(&self.path).ok().filter(|_| self.is_fresh())?;
        let size = file.size().ok()?;
        self.end = self.start;
        loop {
            let mut header = [0; 6];
            file.seek(self.end).and_then(|()| file.read(&mut header)).ok()?;
            let [low, high, end @ ..] = header;
            let end = Some(u32::from_le_bytes(end)).filter(|&end| end > self.end && end <= size)?;
            if [low, high] == tag.to_le_bytes() {
                let mut port = Port::new(file, false);
                port.constants(&[tag]);
                return Some(port);
            }
            self.end = end;
        }
    }

    /// A section of about so many rows, to be written where the last search ended.
    #[inline(never)]
    pub fn begin(&mut self, tag: u16, rows: u16) -> Option<Port> {
        (self.is_fresh() && self.has_room(rows)).then_some(())?;
        let mut file = File::open_read_write(&self.path).ok()?;
        file.seek(self.end).and_then(|()| file.write(&[0; 6])).ok()?;
        let mut port = Port::new(file, true);
        port.constants(&[tag]);
        Some(port)
    }

    /// Ends that section. Its header is written last, so one that was cut short has none.
    #[inline(never)]
    pub fn end(&mut self, mut port: Port, tag: u16) {
        let is_sound = port.seal();
        let mut file = port.file;
        let Ok(end) = (if is_sound { file.position() } else { Ok(self.end) }) else { return };
        let ([low, high], [a, b, c, d]) = (tag.to_le_bytes(), end.to_le_bytes());
        if file.seek(end).and_then(|()| file.truncate()).is_ok() && is_sound {
            _ = file.seek(self.end).and_then(|()| file.write(&[low, high, a, b, c, d]));
            self.end = end;
        }
    }
}

/// Adds a file's length and bytes to `sum`.
#[inline(never)]
fn add_file(source: &mut dyn Source, name: &[u8], mut sum: Checksum) -> Option<Checksum> {
    let (size, mut buffer) = (source.open(name)?, [0; 1024]);
    sum.add(&size.to_le_bytes());
    // No file that was compiled is longer.
    for kilobyte in 0..=(size / 1024).min(200) {
        let count = source.read_at(1024 * kilobyte, &mut buffer)?;
        sum.add(&buffer[..count]);
    }
    Some(sum)
}

/// Reads or writes a compiled game, and the warnings that it got.
#[inline(never)]
pub fn pass_game(port: &mut Port, rules: &mut Ruleset, warnings: &mut List<Fault, MAX_WARNINGS>) {
    warnings.set_len(port.word(warnings.len() as u16).into());
    for Fault { problem, token } in warnings.iter_mut() {
        *problem = *Problem::WARNINGS
            .get(usize::from(port.word(*problem as u16)))
            .unwrap_or(&Problem::None);
        *token = port.word(*token);
    }
    let Ruleset {
        squares, pool_end, identity, focus, setup, reserves, conditions, last_block, ..
    } = rules;
    for word in [squares, pool_end, identity, focus, setup, reserves, conditions, last_block] {
        *word = port.word(*word);
    }
    let Ruleset { events, pieces, players, priorities, random, neutral, rivals, lines, .. } = rules;
    let (seat_count, turn_count, repeat_from) =
        (&mut rules.seat_count, &mut rules.turn_count, &mut rules.repeat_from);
    for byte in [
        events,
        pieces,
        players,
        priorities,
        random,
        neutral,
        rivals,
        seat_count,
        turn_count,
        repeat_from,
        &mut rules.labelling,
        &mut lines.watch_count,
        &mut lines.favoured,
    ] {
        port.bytes(from_mut(byte));
    }
    let (cells, squares) =
        (u16::from(rules.players.wrapping_mul(rules.pieces)) + 1, rules.squares.wrapping_add(1));
    let Ruleset { seats, features, questions, directions, size, labels, .. } = rules;
    for bytes in [
        &mut seats[..],
        features,
        questions.as_flattened_mut(),
        directions,
        size,
        labels.as_flattened_mut().as_flattened_mut(),
    ] {
        port.bytes(bytes);
    }
    port.some_bytes(rules.turns.as_flattened_mut(), 3 * u16::from(rules.turn_count));
    let Ruleset { types, owners, roles, attributes, letters, figures, .. } = rules;
    for by_cell in [types, owners, roles, attributes, letters, figures] {
        port.some_bytes(by_cell, cells);
    }
    for by_cell in [&mut rules.move_blocks, &mut rules.values, &mut rules.shapes] {
        port.words(by_cell, cells);
    }
    let (own_maps, plain_maps) = rules.maps.split_at_mut(MAPS * usize::from(MAX_PLAYERS));
    port.words(own_maps, MAPS as u16 * u16::from(rules.players));
    port.words(plain_maps, MAPS as u16);
    port.words(&mut rules.drop_blocks, rules.players.into());
    port.some_bytes(&mut rules.targets, squares);
    port.text(&mut rules.title);
    port.text(&mut rules.player_names);

    let lines = &mut rules.lines;
    if lines.exist() {
        port.words(
            lines.watches.as_flattened_mut(),
            watch::WORDS as u16 * u16::from(lines.watch_count),
        );
        let configs = lines.ends.iter().rposition(|&end| end != 0).map_or(0, |last| last + 1);
        let configs = port.word(configs as u16);
        port.words(&mut lines.ends, configs);
        port.words(&mut lines.complete, configs.saturating_mul(2));
        lines.marks = port.word(lines.marks);
        lines.complete_in_all = port.word(lines.complete_in_all);
        lines.promise = port.word(lines.promise.cast_unsigned()).cast_signed();
        port.some_bytes(&mut lines.seen, squares);
    }
    rules.papers.end = port.word(rules.papers.end);
    port.rows(&mut rules.papers.block, rules.papers.end / 16 + 1);
    let near_words = rules.pool_end.min(rules.pool.near.len() as u16);
    port.some_bytes(rules.pool.near.as_flattened_mut(), 2 * near_words);
    let far_rows = port.word(rules.pool.far_rows());
    port.rows(&mut rules.pool.spill.0, far_rows);
}

/// Reads or writes the pictures that were made for this canvas from files with this `stamp`.
#[inline(never)]
pub fn pass_album(port: &mut Port, album: &mut Album, stamp: Checksum) {
    let canvas = album.canvas;
    let kind = u16::from_le_bytes([canvas.planes, canvas.is_two_tone.into()]);
    port.constants(&[stamp.0[0], stamp.0[1], canvas.size[0], canvas.size[1], kind]);
    port.words(&mut album.ground, 4);
    port.words(&mut album.board, 2);
    port.words(&mut album.reach, 2);
    album.rows = port.word(album.rows);
    port.rows(&mut album.block, album.rows);
}
