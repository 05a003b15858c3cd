//! Reading a picture's rows with one check for them all.

use super::shapes::Rows;

/// Rows that begin `step` bytes apart, the first of them at the start of `bytes`.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub bytes: &'a [u8],
    pub step: u16,
}

impl Source<'_> {
    /// Gives `draw` the place of each of `rows`, with the first `N` bytes of a row of the picture.
    #[inline(always)]
    pub fn each<const N: usize>(self, rows: Rows, mut draw: impl FnMut(u16, &[u8; N])) {
        self.each_pair(rows, 0, |at, bytes, _| draw(at, bytes));
    }

    /// Like [`each`](Self::each), and also gives the bytes that lie `distance` further on.
    #[inline(always)]
    pub fn each_pair<const N: usize>(
        self,
        rows: Rows,
        distance: usize,
        mut draw: impl FnMut(u16, &[u8; N], &[u8; N]),
    ) {
        let mut second = self.bytes[distance..][..rows.extent(N as u16, self.step).into()].as_ptr();
        let (mut first, mut at, mut count) = (self.bytes.as_ptr(), rows.at, rows.count);
        loop {
            // SAFETY: the extent covers every row from `second`, and `first` is no further on.
            unsafe { draw(at, &*first.cast(), &*second.cast()) };
            first = first.wrapping_add(self.step.into());
            second = second.wrapping_add(self.step.into());
            at = at.wrapping_add(rows.step);
            count = count.wrapping_sub(1);
            if count == 0 {
                break;
            }
        }
    }
}
