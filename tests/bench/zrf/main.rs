//! ZRF.COM's figures: `load`, `tactics` and `noughts` (all three by default), `collection FOLDER`, or
//! `versus COM RULES GAMES [SEED]`.

mod census;
mod collection;
#[path = "../../shell/dialogue.rs"]
mod dialogue;
#[path = "../../zrf/files.rs"]
mod files;
#[path = "../../zrf/noughts.rs"]
mod noughts;
mod timing;
mod versus;

use pilota_tests::Result;

fn main() -> Result {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [command, folder] = &named[..]
        && command == "collection"
    {
        collection::run(folder.as_ref());
        return Ok(());
    }
    if let [command, other, name, games, rest @ ..] = &named[..]
        && command == "versus"
    {
        let seed = rest.first().map_or(1, |seed| seed.parse().expect("a seed"));
        return versus::run(other.as_ref(), name, games.parse().expect("a number of games"), seed);
    }
    let parts = [timing::load, timing::tactics, timing::noughts];
    for (name, run) in ["load", "tactics", "noughts"].into_iter().zip(parts) {
        if named.is_empty() || named.iter().any(|word| word == name) {
            run()?;
        }
    }
    Ok(())
}
