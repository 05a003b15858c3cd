//! The learning curve: the share of games won, as they went by.

use super::easel::Easel;
use super::ink::Ink;
use super::skin::Skin;
use crate::games::Tally;
use pilota::base::Text;
use pilota::ui::pixels::Area;

const TOP_ROW: u8 = 19;
const LAST_ROW: u8 = 23;
const PARTS: u8 = 30;
const STEP: i16 = 8;

fn chart<S: Skin>() -> Area {
    let (x, top) = (Easel::<S>::TEXT_LEFT / 2 + 40, S::row_top(TOP_ROW + 1) + S::LINE / 2);
    Area::new(
        x,
        top,
        STEP * Tally::BARS as i16,
        S::row_top(LAST_ROW) + S::LINE / 2 + S::PADDING[0] - top,
    )
}

pub fn lay_out<S: Skin>(easel: &mut Easel<S>) {
    let x = chart::<S>().x - 40;
    easel.caption(x, TOP_ROW + 1, 0, b"100%", Ink::Accent);
    easel.caption(x, LAST_ROW, 0, b"  0%", Ink::Accent);
}

#[inline(never)]
pub fn draw<S: Skin>(easel: &mut Easel<S>, tally: &Tally) {
    let (chart, mut text) = (chart::<S>(), Text::<48>::new());
    tally.write_summary(&mut text);
    easel.caption(chart.x, TOP_ROW, chart.width, &text, Ink::Stone);
    easel.block(chart.x, chart.y - 1, chart.width, chart.height + 3, Ink::Ground);
    for y in [0, chart.height / 2, chart.height] {
        easel.block(chart.x, chart.y + y, chart.width, 1, Ink::Grey);
    }
    let (ink, mut last) = (easel.either(Ink::Yellow, Ink::White), None);
    for bar in 0..Tally::BARS as u8 {
        let Some(share) = tally.share(bar, PARTS) else { break };
        let x = chart.x + STEP / 2 + STEP * i16::from(bar);
        let point =
            (x, chart.y + chart.height - chart.height * i16::from(share) / i16::from(PARTS));
        easel.canvas.line(last.unwrap_or(point), point, ink as u8);
        easel.block(point.0 - 2, point.1 - 1, 4, 3, ink);
        last = Some(point);
    }
}
