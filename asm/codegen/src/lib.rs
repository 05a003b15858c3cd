//! Turns LLVM IR for a 16-bit target into NASM source for the 8086.

/// What the code should be best at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    Size,
    Speed,
}

pub struct Options<'a> {
    pub goal: Goal,
    pub fast: &'a [String],
    pub entry: &'a str,
    pub list_passes: bool,
}

pub struct StackUse;

impl StackUse {
    pub fn needed(&self, _levels: u32) -> u32 {
        0
    }
}

impl std::fmt::Display for StackUse {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        Ok(())
    }
}

pub struct Output {
    pub assembly: String,
    pub stack: StackUse,
    pub passes: String,
}

pub fn compile(_llvm: &str, _options: &Options) -> Result<Output, String> {
    Err("the code generator has no passes yet".to_string())
}
