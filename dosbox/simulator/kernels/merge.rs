//! A stable merge sort of records, by one field and then by another.
#![no_std]

const SIZE: usize = 200;

#[derive(Clone, Copy, Default)]
struct Player {
    id: u16,
    score: i16,
    team: u8,
}

type Order = fn(&Player, &Player) -> bool;

fn higher_score(a: &Player, b: &Player) -> bool {
    a.score > b.score
}

fn earlier_team(a: &Player, b: &Player) -> bool {
    a.team < b.team
}

fn merge(left: &[Player], right: &[Player], merged: &mut [Player], before: Order) {
    let (mut i, mut j) = (0, 0);
    for slot in merged {
        if i == left.len() || (j < right.len() && before(&right[j], &left[i])) {
            *slot = right[j];
            j += 1;
        } else {
            *slot = left[i];
            i += 1;
        }
    }
}

fn sort(players: &mut [Player], spare: &mut [Player], before: Order) {
    let count = players.len();
    if count < 2 {
        return;
    }
    let (left, right) = players.split_at_mut(count / 2);
    sort(left, spare, before);
    sort(right, spare, before);
    merge(left, right, &mut spare[..count], before);
    players.copy_from_slice(&spare[..count]);
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let mut players = [Player::default(); SIZE];
    let mut spare = [Player::default(); SIZE];
    for (id, player) in (0..).zip(&mut players) {
        seed = seed.wrapping_mul(25173).wrapping_add(13849);
        *player = Player { id, score: (seed >> 6) as i16 - 500, team: (seed >> 3) as u8 & 7 };
    }
    sort(&mut players, &mut spare, higher_score);
    sort(&mut players, &mut spare, earlier_team);
    players.iter().fold(0, |sum, player| sum.wrapping_mul(3).wrapping_add(player.id))
}
