//! Where an arrow key leads on a board of any shape.

use super::Spot;
use pilota::base::Key;

/// The nearest of so many `spots` in an arrow's direction, or `from` if there is none. `centre`
/// gives the middle of a spot, in units that are as wide as they are high.
#[inline(always)]
pub fn nearest_spot(
    spots: Spot,
    from: Spot,
    arrow: Key,
    centre: impl Fn(Spot) -> (i16, i16),
) -> Spot {
    let (from_x, from_y) = centre(from);
    let (mut least, mut nearest) = (i16::MAX, from);
    for spot in 0..spots {
        let (x, y) = centre(spot);
        let (right, down) = (x - from_x, y - from_y);
        let (ahead, aside) = match arrow {
            Key::RIGHT => (right, down),
            Key::LEFT => (-right, -down),
            Key::DOWN => (down, -right),
            _ => (-down, right),
        };
        // Where only diagonal neighbours are near, each arrow takes a different one.
        // Among hexagons the one beside is still nearer than those.
        let distance = 2 * ahead + aside.abs() + (aside.abs() >> 1) + i16::from(aside > 0);
        if ahead > 0 && distance < least {
            (least, nearest) = (distance, spot);
        }
    }
    nearest
}
