//! Twelve published crates give the same output under DOS as on the host. Cargo downloads them.

use pilota_tests::{Profile, Result};

use super::scratch::Project;

const CRATES: &str = "base64@0.23 bitflags@2 crc@3 fnv@1 hashbrown@0.17 heapless@0.9 hex@0.4.3 \
    itoa@1 libm@0.2 nom@8 postcard@1 serde@1";

const FEATURES: &str = "base64 heapless hex nom serde \
    --features base64/alloc,heapless/serde,hex/alloc,nom/alloc,serde/derive";

#[test]
fn published_crates_agree_with_the_host_at_both_settings() -> Result {
    let project = Project::new()?;
    project.write("src/main.rs", include_str!("crates/src/main.rs"))?;
    for arguments in [CRATES, FEATURES] {
        project.cargo(&format!("add --no-default-features {arguments}"))?.assert(0, "Adding serde");
    }
    project.write("Cargo.lock", include_str!("crates/Cargo.lock"))?;
    let native = project.command(env!("CARGO"), "run --quiet").output()?;
    assert!(native.status.success(), "{}", String::from_utf8_lossy(&native.stderr));
    let native = String::from_utf8_lossy(&native.stdout).replace('\r', "");
    // The standard's check value, and a sign that the host's run went to its end.
    assert!(native.contains("crc cbf43926\n") && native.contains("\nlibm "), "{native}");
    for opt in ["size", "speed"] {
        project.pilota(&format!("build --opt {opt} -o ../../TOOL.COM"))?.assert(0, "TOOL.COM: ");
        let output = project.drive.start(Profile::XtCga)?.pipe("TOOL", "")?;
        assert_eq!((&output.text, output.exit_code), (&native, 0), "{opt}");
    }
    Ok(())
}
