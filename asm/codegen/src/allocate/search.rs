//! Improves an assignment step by step. A step is kept only if the price does not rise.

use super::assignment::Assignment;
use crate::expand::Home;
use crate::mir::Var;
use crate::x86::{Reg, RegSet};

/// The most variables that one step may displace or exchange.
const MOST_MOVED: usize = 24;

/// `effort` is how many instructions may be priced in the search for further gains.
pub fn run(assignment: &mut Assignment, frequencies: &[f64], effort: usize) {
    let ranges = assignment.ranges;
    let weight = |web: &&Vec<Var>| {
        let mentions = web.iter().flat_map(|&var| &ranges.mentions[var]);
        std::cmp::Reverse(
            (mentions.map(|&point| frequencies[ranges.insts[point as usize].0]).sum::<f64>() * 64.0)
                as u64,
        )
    };
    let mut webs: Vec<&Vec<Var>> = ranges.webs.iter().collect();
    webs.sort_by_cached_key(weight);
    for _ in 0..2 {
        for web in &webs {
            rehouse(assignment, web);
            assignment.forget_marks();
        }
    }
    polish(assignment);
    let variables: Vec<Var> = webs.into_iter().flatten().copied().collect();
    let (limit, mut random) = (assignment.work + effort, 1_u32);
    let mut draw = |bound: usize| {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (random >> 8) as usize % bound
    };
    // Once every step has been tried a few times over in vain, more will not help.
    let (mut best, mut tries_left) = (assignment.price(), 40 * variables.len());
    while assignment.work < limit && tries_left > 0 {
        tries_left -= 1;
        // The weightiest variables come first, and are drawn more often.
        let var = variables[draw(variables.len()).min(draw(variables.len()))];
        let choices: Vec<Reg> = assignment.choices(var).collect();
        let reg = choices[draw(choices.len())];
        if assignment.homes[var] == Home::Reg(reg) || !assignment.is_wasteful(var) && draw(4) > 0 {
            continue;
        }
        let (mark, before) = (assignment.mark(), assignment.price());
        match (assignment.homes[var], draw(4)) {
            (Home::Reg(from), 0 | 1) if from.word() != reg.word() => {
                exchange(assignment, var, from.word(), reg.word())
            }
            (_, 0 | 2) => displace(assignment, &ranges.webs[ranges.web_of[var]], reg),
            _ => displace(assignment, &companions(assignment, var), reg),
        }
        if assignment.price() > before {
            assignment.undo_to(mark);
        } else if assignment.price() < best {
            (best, tries_left) = (assignment.price(), 40 * variables.len());
        }
        assignment.forget_marks();
    }
    polish(assignment);
}

/// Lets the parts of webs go their own ways.
fn polish(assignment: &mut Assignment) {
    let ranges = assignment.ranges;
    let singles = ranges.webs.iter().flatten().map(std::slice::from_ref);
    for group in
        ranges.copy_webs.iter().map(Vec::as_slice).filter(|web| web.len() > 1).chain(singles)
    {
        if group.iter().any(|&var| assignment.is_wasteful(var)) {
            rehouse(assignment, group);
            assignment.forget_marks();
        }
    }
}

/// Moves variables that can share a home to the best one that is free, if that is no worse.
fn rehouse(assignment: &mut Assignment, group: &[Var]) {
    let (start, before) = (assignment.mark(), assignment.price());
    let house =
        |assignment: &mut Assignment, home| group.iter().for_each(|&var| assignment.set(var, home));
    house(assignment, Home::Memory);
    let blocked: RegSet = group.iter().map(|&var| assignment.blocked(var)).collect();
    let (vacated, mut best) = (assignment.mark(), (assignment.price(), Home::Memory));
    for reg in assignment.choices(group[0]).filter(|&reg| !blocked.meets(reg)) {
        house(assignment, Home::Reg(reg));
        if assignment.price() < best.0 {
            best = (assignment.price(), Home::Reg(reg));
        }
        assignment.undo_to(vacated);
    }
    if best.0 < before { house(assignment, best.1) } else { assignment.undo_to(start) }
}

/// The variables of one web that hang together with `var` and share its home.
fn companions(assignment: &Assignment, var: Var) -> Vec<Var> {
    let ranges = assignment.ranges;
    let (mut group, mut done) = (vec![var], 0);
    while let Some(&member) = group.get(done) {
        for &partner in &ranges.partners[member] {
            if assignment.homes[partner] == assignment.homes[var]
                && ranges.web_of[partner] == ranges.web_of[var]
                && !group.contains(&partner)
            {
                group.push(partner);
            }
        }
        done += 1;
    }
    group
}

/// Gives a register to a group, and finds new homes for those that had it.
fn displace(assignment: &mut Assignment, group: &[Var], reg: Reg) {
    group.iter().for_each(|&var| assignment.set(var, Home::Memory));
    let mut rivals = Vec::new();
    group.iter().for_each(|&var| assignment.rivals(var, reg, &mut rivals));
    if rivals.len() > MOST_MOVED {
        return;
    }
    let mut evicted = Vec::new();
    for rival in rivals {
        if assignment.homes[rival] != Home::Memory {
            let family = companions(assignment, rival);
            family.iter().for_each(|&var| assignment.set(var, Home::Memory));
            evicted.push(family);
        }
    }
    group.iter().for_each(|&var| assignment.set(var, Home::Reg(reg)));
    evicted.iter().for_each(|family| rehouse(assignment, family));
}

/// Exchanges two registers for `var`, its partners, and all that this in turn displaces.
fn exchange(assignment: &mut Assignment, var: Var, a: Reg, b: Reg) {
    let word_of = |assignment: &Assignment, var: Var| assignment.homes[var].reg().map(Reg::word);
    let other = |word: Option<Reg>| if word == Some(a) { b } else { a };
    let (mut chain, mut done) = (vec![var], 0);
    while let Some(&member) = chain.get(done) {
        if chain.len() > 3 * MOST_MOVED {
            return;
        }
        let word = word_of(assignment, member);
        assignment.rivals(member, other(word), &mut chain);
        for &partner in &assignment.ranges.partners[member] {
            if word_of(assignment, partner) == word && !chain.contains(&partner) {
                chain.push(partner);
            }
        }
        done += 1;
    }
    let moved = |&var: &Var| {
        (var, assignment.homes[var].reg().and_then(|reg| reg.moved_to(other(Some(reg.word())))))
    };
    let moves: Vec<(Var, Option<Reg>)> = chain.iter().map(moved).collect();
    chain.iter().for_each(|&var| assignment.set(var, Home::Memory));
    moves.iter().for_each(|&(var, reg)| assignment.set(var, reg.map_or(Home::Memory, Home::Reg)));
    moves.iter().filter(|(_, reg)| reg.is_none()).for_each(|&(var, _)| rehouse(assignment, &[var]));
}
