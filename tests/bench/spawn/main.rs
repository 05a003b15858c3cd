//! What a launcher costs its child, and how long it takes to come back.

#[allow(dead_code)]
#[path = "../../spawn/rig.rs"]
mod rig;

use pilota_tests::{Machine, Profile, Result};
use rig::{Pc, program, zoo};

fn main() -> Result {
    println!("SPAWN.COM has {} bytes.\n", program("SPAWN.COM").len());
    println!("| Machine | Store | Cost, bytes | Far data, KB | Swap file, KB | Out, s | Back, s |");
    println!("|---|---|---:|---:|---:|---:|---:|");
    let (xt, at) = (Machine::new(Profile::XtCga), Machine::new(Profile::AtVga));
    for (name, store, machine, mode) in [
        ("XT", "none", xt.clone(), "/KEEP"),
        ("XT", "disk", xt, ""),
        ("AT", "EMS", at.clone().xms(false), ""),
        ("AT", "XMS", at.ems(false), ""),
    ] {
        let mut pc = Pc::mounted(machine, zoo()?)?;
        let cost = pc.cost(&format!("SPAWN /LEAVE {mode}"))?;
        for kilobytes in [20, 60, 200] {
            pc.begin(&format!("PARENT {mode} /WAIT /KB {kilobytes} WAIT"))?;
            pc.wait_idle()?;
            pc.press("Space")?;
            let out = pc.response_seconds()?;
            let files = pilota_tests::floppy::files_in(pc.drive.path())?;
            let file = files.iter().find(|(name, _)| name.ends_with(".SWP"));
            let size = file.map_or(String::new(), |(_, bytes)| (bytes.len() / 1024).to_string());
            pc.press("Space")?;
            let back = pc.response_seconds()?;
            pc.press("Space")?;
            pc.finish()?.expect("exit 7");
            println!("| {name} | {store} | {cost} | {kilobytes} | {size} | {out:.2} | {back:.2} |");
        }
    }
    Ok(())
}
