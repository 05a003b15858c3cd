//! How far an entry's text reaches.

use core::ops::Range;

use super::document::Document;
use super::lines::Lines;
use super::syntax::Kind;
use super::value::hash;

/// Where the last key of the section at `start` ends, and a hash of its lines up to there.
#[inline(never)]
pub fn keys(document: &Document, start: u32) -> (u32, u16) {
    let (mut lines, mut found, mut sum) = (Lines::new(document, start), (start, 0), 0u16);
    while lines.advance() {
        let kind = lines.parse().0;
        if kind.is_section() && found.0 > start {
            break;
        }
        sum = sum.rotate_left(1) ^ hash(lines.line());
        if !matches!(kind, Kind::Blank | Kind::Comment) {
            found = (lines.end(), sum);
        }
    }
    found
}

/// The lines of the entry at `title`, which follows that at `from`: from the comments just above its title to the last line that is
/// neither empty nor such a comment of the next section. The file's opening comment is nobody's.
#[inline(never)]
pub fn block(document: &Document, from: u32, title: u32) -> Range<u32> {
    let mut lines = Lines::new(document, from);
    let (mut block, mut comments) = (title..title, None);
    let mut last_text = title;
    while lines.advance() {
        let (kind, start) = (lines.parse().0, lines.start());
        if start == title {
            block.start = comments.filter(|&first| first > from).unwrap_or(title);
        } else if start > title && kind.is_section() {
            return block;
        }
        if kind != Kind::Blank {
            last_text = lines.end();
        }
        if kind == Kind::Comment {
            comments.get_or_insert(start);
        } else {
            (comments, block.end) = (None, last_text);
        }
    }
    block.start..last_text
}
