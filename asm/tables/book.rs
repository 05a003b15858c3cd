//! Makes CHESS.BK of the lines in `openings.txt` and the guides in `guides.txt`.

#[allow(dead_code, unused_imports)]
#[path = "../../src/games/chess/rules/mod.rs"]
pub mod rules;

use rules::book_format::{self, ENTRIES, Entry, GUIDE_SECTORS, Guide, SEAL, SECTORS};
use rules::notation::read_move;
use rules::{Move, Position, START, Setup};
use std::collections::BTreeMap;

pub static OPENINGS: &str = include_str!("openings.txt");

/// One move of a line.
pub struct Ply {
    /// The line's number, from 0, and the move as it stands there.
    #[allow(dead_code, reason = "the check of the book needs it")]
    pub line: usize,
    pub word: &'static str,
    pub before: Position,
    pub mv: Move,
    pub after: Position,
    name: String,
}

/// Where a line ends.
#[derive(Clone)]
struct Branch {
    position: Position,
    family: String,
    name: String,
}

/// Every move of every line.
pub fn plies() -> Vec<Ply> {
    let (mut setup, mut position) = (Setup::BLANK, Position::BLANK);
    setup.read(START.as_bytes()).and_then(|()| position.set(&setup)).expect("the start");
    let mut branches = vec![Branch { position, family: String::new(), name: String::new() }];
    let mut plies = Vec::new();
    for (line, text) in OPENINGS.lines().enumerate().filter(|(_, text)| !text.starts_with('#')) {
        let depth = text.len() - text.trim_start().len();
        let fail = |reason: &str| -> ! { panic!("openings.txt, line {}: {reason}", line + 1) };
        let mut branch = branches.get(depth).unwrap_or_else(|| fail("too many blanks")).clone();
        let (name, moves) = text.trim().split_once(':').unwrap_or(("", text));
        if name.starts_with(',') {
            branch.name = format!("{}{name}", branch.family);
        } else if !name.is_empty() {
            (branch.family, branch.name) = (name.into(), name.into());
        }
        for word in moves.split_whitespace() {
            let before = branch.position.clone();
            let mv = read_move(&mut branch.position, word.as_bytes());
            let mv = mv.unwrap_or_else(|reason| fail(&format!("{word}: {reason}")));
            branch.position.play(mv);
            let (after, name) = (branch.position.clone(), branch.name.clone());
            plies.push(Ply { line, word, before, mv, after, name });
        }
        branches.truncate(depth + 1);
        branches.push(branch);
    }
    plies
}

/// The moves of each position.
type Tree<'a> = BTreeMap<[u16; 2], Vec<&'a Ply>>;

/// The moves that lie behind one, itself included. No line of the book returns to a position.
fn weight(tree: &Tree, ply: &Ply) -> usize {
    let replies = tree.get(&book_format::key(&ply.after)).into_iter().flatten();
    1 + replies.map(|reply| weight(tree, reply)).sum::<usize>()
}

fn height(position: &Position) -> (u16, u8) {
    (position.move_number, position.side)
}

fn liking(ply: &Ply, weight: usize, greatest: usize) -> u8 {
    match weight * 100 / greatest {
        _ if ply.word.ends_with('?') => 0,
        _ if ply.word.ends_with("?!") => 1,
        50.. => 3,
        15.. => 2,
        _ => 1,
    }
}

/// The guides for mating a bare king.
pub fn guides() -> Vec<Guide> {
    let lines = include_str!("guides.txt").lines().filter(|line| !line.starts_with('#'));
    let byte =
        |line: &str, at: usize| u8::from_str_radix(&line[at * 2..][..2], 16).expect("hexadecimal");
    let rows: Vec<_> = lines.map(|line| std::array::from_fn(|at| byte(line, at))).collect();
    rows.as_chunks().0.to_vec()
}

/// The book, by its name.
pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let (plies, mut tree) = (plies(), Tree::new());
    // A position that several lines reach has the name of the one that goes on longest from it.
    let mut names: BTreeMap<[u16; 2], (usize, &str)> = BTreeMap::new();
    for (index, ply) in plies.iter().enumerate() {
        let moves = tree.entry(book_format::key(&ply.before)).or_default();
        if moves.iter().all(|known| known.mv != ply.mv) {
            moves.push(ply);
        }
        let later =
            plies[index + 1..].iter().take_while(|it| height(&it.before) >= height(&ply.after));
        let named = names.entry(book_format::key(&ply.after)).or_insert((0, &ply.name));
        *named = (later.count(), ply.name.as_str()).max(*named);
    }
    let (mut sectors, mut heap) = (vec![vec![[0; 4]]; SECTORS.into()], Vec::new());
    let mut offsets = BTreeMap::new();
    for (&key, moves) in &tree {
        let weights: Vec<usize> = moves.iter().map(|ply| weight(&tree, ply)).collect();
        let greatest = weights.iter().copied().max().unwrap_or(1);
        for (ply, &weight) in moves.iter().zip(&weights) {
            let name = names[&book_format::key(&ply.after)].1;
            let offset = *offsets.entry(name).or_insert_with(|| {
                heap.extend(name.bytes().chain([0]));
                (heap.len() - name.len() - 1) as u16
            });
            let packed = book_format::pack(ply.mv, liking(ply, weight, greatest));
            sectors[usize::from(book_format::sector(key))].push([key[0], key[1], packed, offset]);
        }
    }
    let guides = guides().into_iter().flat_map(|guide| {
        let mut bytes = [guide.as_flattened(), &book_format::guide_sum(&guide)].concat();
        bytes.resize(usize::from(GUIDE_SECTORS) * 512, 0);
        bytes
    });
    vec![("CHESS.BK", sectors.into_iter().flat_map(sealed).chain(guides).chain(heap).collect())]
}

fn sealed(mut entries: Vec<Entry>) -> Vec<u8> {
    assert!(entries.len() <= ENTRIES, "the book needs more sectors");
    entries.resize(ENTRIES, [0; 4]);
    entries[0][3] = entries.as_flattened().iter().fold(SEAL, |rest, &word| rest.wrapping_sub(word));
    entries.as_flattened().iter().flat_map(|word| word.to_le_bytes()).collect()
}
