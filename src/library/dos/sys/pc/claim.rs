//! Parts of the machine that the program has changed, and that must not stay so without it.
//!
//! Whoever hooks a vector, unmasks an interrupt or changes the video mode does so in the switch of
//! a [`Claim`]. The switch is called again round each child, before a panic's message, and however
//! else the program ends. For that we take the address in the PSP at which DOS goes on afterwards,
//! so that an exit, Ctrl-Break and "Abort" need no code of their own.

use super::call::{far_copy, program_prefix};
use super::hook::{Handler, redirect};

/// What can be claimed, in the order in which the switches are called.
#[derive(Clone, Copy)]
pub(super) enum Resource {
    Timer,
    Interrupts,
    Keys,
    Speaker,
    Serial,
    Console,
    Display,
    Screen,
}

// The shim has the same number.
const RESOURCES: usize = Resource::Screen as usize + 1;

/// What a switch is to do. `Take` alternates with the other two.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u16)]
pub(super) enum Step {
    /// Put it back for good. DOS may have ended the program already: use no file, and allocate
    /// nothing.
    End,
    /// Put back whatever would harm a child, or would call code that is swapped out.
    Lend,
    /// Make the change: at first, and again after a child, perhaps from another segment.
    Take,
}

type Switch = extern "C" fn(Step);

unsafe extern "C" {
    static mut claims: [Option<Switch>; RESOURCES];
    static mut panic_hook: Option<unsafe extern "C" fn()>;
    fn claims_end();
    fn claims_switch(step: Step);
    fn claim_switch(step: Step, switch: Switch);
    static program_ended: Handler;
}

/// A resource, and the function that changes it and puts it back.
#[derive(Clone, Copy)]
pub(super) struct Claim(pub Resource, pub Switch);

// SAFETY, for the statics: there is one thread, and no interrupt handler uses them.
impl Claim {
    #[inline(always)]
    pub fn is_taken(self) -> bool {
        unsafe { claims[self.0 as usize] }.is_some()
    }

    /// Only if it is not taken.
    #[inline(always)]
    pub fn take(self) {
        watch_for_the_end();
        unsafe { claims[self.0 as usize] = Some(self.1) };
        self.1(Step::Take);
    }

    /// Only if it is taken.
    #[inline(always)]
    pub fn end(self) {
        unsafe { claims[self.0 as usize] = None };
        self.1(Step::End);
    }
}

/// One resource, if it is claimed, lent for longer than the others: until this is dropped.
pub struct Loan(Resource, Option<Switch>);

// SAFETY: as for `Claim`.
impl Loan {
    #[inline(always)]
    pub(super) fn of(resource: Resource) -> Self {
        let switch = unsafe { (&raw mut claims[resource as usize]).replace(None) };
        if let Some(switch) = switch {
            unsafe { claim_switch(Step::Lend, switch) };
        }
        Self(resource, switch)
    }
}

impl Drop for Loan {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(switch) = self.1 {
            // SAFETY: as for `Claim`.
            unsafe {
                claims[self.0 as usize] = self.1;
                claim_switch(Step::Take, switch);
            }
        }
    }
}

/// Runs `child` with everything lent.
#[inline(always)]
pub(super) fn lend_all<T>(child: impl FnOnce() -> T) -> T {
    switch_all(Step::Lend);
    let result = child();
    switch_all(Step::Take);
    result
}

/// Puts everything back, for a program that goes away without ending.
#[inline(always)]
pub(super) fn end_all() {
    switch_all(Step::End);
}

#[inline(never)]
fn switch_all(step: Step) {
    if is_watching() {
        // SAFETY: the table holds only switches.
        unsafe { claims_switch(step) };
        // A program that gives up on its swap file ends without its code.
        redirect_the_end(step == Step::Take);
    }
}

fn is_watching() -> bool {
    // SAFETY: there is one thread.
    unsafe { panic_hook }.is_some()
}

#[inline(never)]
fn watch_for_the_end() {
    if !is_watching() {
        redirect_the_end(true);
        // SAFETY: there is one thread.
        unsafe { panic_hook = Some(claims_end) };
    }
}

/// For code that runs inside another program, whose end is that one's to watch.
pub(super) fn leave_the_end_to(on_panic: unsafe extern "C" fn()) {
    // SAFETY: there is one thread.
    unsafe { panic_hook = Some(on_panic) };
}

fn redirect_the_end(to_us: bool) {
    const TERMINATE_ADDRESS: u16 = 0x0A;
    const TERMINATE_VECTOR: u16 = 0x22 * 4;
    // SAFETY: the handler goes on to the address that it displaced, and the calls alternate.
    unsafe {
        redirect(to_us, program_prefix(), TERMINATE_ADDRESS, &raw const program_ended);
        // After "Abort", DOS 2.0 takes the vector as it stands.
        far_copy(0, TERMINATE_VECTOR, program_prefix(), TERMINATE_ADDRESS, 4);
    }
}
