//! What a session knows about DOS: commands, exit codes and the memory chain.

use std::fs;

use super::Session;
use crate::agent::TICK;
use crate::{Result, cp437};

/// What a program did with its standard output, and how it ended.
#[derive(Clone, Debug)]
pub struct Output {
    /// The output as text, with `\n` line ends.
    pub text: String,
    /// The output as written.
    pub bytes: Vec<u8>,
    /// The exit code.
    pub exit_code: u8,
    /// Guest seconds from Enter to the next prompt, loading included.
    pub seconds: f64,
}

/// One block of DOS memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryBlock {
    /// Where the block begins, just past its control block.
    pub segment: u16,
    /// The PSP of its owner, or 0 if it is free.
    pub owner: u16,
    /// Its size.
    pub bytes: usize,
}

impl Session {
    /// Types a command at the DOS prompt. Returns when the guest is idle, or after a second.
    pub fn run(&mut self, command: &str) -> Result {
        self.wait_idle()?;
        self.meet_shell()?;
        if !self.is_at_prompt() {
            return Err(self.failure(format!("cannot run {command}: a program is still running")));
        }
        if command.chars().count() > 126 {
            return Err(self.failure("a DOS command has at most 126 characters"));
        }
        self.type_text(&format!("{command}\n"))
    }

    /// Whether the shell that [`Self::run`] typed to is waiting for its next command.
    pub fn is_at_prompt(&self) -> bool {
        self.is_idle() && self.agent.current_psp() == self.shell_psp
    }

    /// Runs until the prompt is back. Returns the exit code of the last program that gave one.
    pub fn wait_exit(&mut self) -> Result<u8> {
        let started = self.seconds();
        while !self.is_at_prompt() {
            let waited = self.seconds() - started;
            if waited >= self.timeout {
                self.look()?;
                return Err(self.timed_out("the program to end"));
            }
            let ticks = if self.is_idle() {
                2.0 + waited / 4.0 / TICK
            } else {
                (self.timeout - waited) / TICK
            };
            self.advance(ticks.ceil() as u16, !self.is_idle())?;
        }
        self.look()?;
        Ok(self.agent.exit_code())
    }

    /// Runs a command to its end, with `input` as a DOS text file on its standard input.
    pub fn pipe(&mut self, command: &str, input: &str) -> Result<Output> {
        self.pipe_bytes(command, &cp437::encode(input)?)
    }

    /// Like [`Self::pipe`], with the input exactly as given. Neither works under a booted DOS.
    pub fn pipe_bytes(&mut self, command: &str, input: &[u8]) -> Result<Output> {
        let output = self.agent.emulator.work().join("O");
        fs::write(self.agent.emulator.work().join("I"), input)?;
        fs::write(&output, [])?;
        self.run(&format!("{command}<Y:I>Y:O"))?;
        let ended = self.wait_exit();
        let bytes = fs::read(output)?;
        let text = cp437::decode(&bytes);
        let exit_code = ended
            .map_err(|cause| crate::Error::new(format!("{cause}\nIts output so far:\n{text}")))?;
        Ok(Output { text, bytes, exit_code, seconds: self.response_seconds()? })
    }

    /// The memory chain, from the shell's block to the end. Fails if it is broken.
    pub fn memory_blocks(&mut self) -> Result<Vec<MemoryBlock>> {
        self.meet_shell()?;
        let top = self.word_at(0x413) as usize * 64;
        let mut blocks = Vec::new();
        let mut control = usize::from(self.shell_psp).saturating_sub(1);
        loop {
            let kind = self.read_memory(control * 16, 1)[0];
            let (owner, size) = (self.word_at(control * 16 + 1), self.word_at(control * 16 + 3));
            let next = control + 1 + usize::from(size);
            if !matches!(kind, b'M' | b'Z') || next > top {
                return Err(self.failure(format!("the memory chain is broken at {control:04X}h")));
            }
            blocks.push(MemoryBlock {
                segment: control as u16 + 1,
                owner,
                bytes: usize::from(size) * 16,
            });
            if kind == b'Z' {
                return Ok(blocks);
            }
            control = next;
        }
    }

    /// The bytes in all free blocks together.
    pub fn free_memory(&mut self) -> Result<usize> {
        let blocks = self.memory_blocks()?;
        Ok(blocks.iter().filter(|block| block.owner == 0).map(|block| block.bytes).sum())
    }

    /// The first time, takes whatever is running for the shell.
    fn meet_shell(&mut self) -> Result {
        if self.agent.has_hooked_dos() {
            return Ok(());
        }
        if self.machine.boots {
            self.wait_for_boot()?;
        }
        self.agent.hook_dos(self.machine.changes_floppies && !self.machine.boots);
        self.agent.renew_hooks(self.machine.mouse);
        if self.machine.boots {
            self.step(2, false)?;
        }
        self.agent.settle_dos_version();
        self.step(1, false)?;
        self.wait_idle()?;
        self.shell_psp = self.agent.current_psp();
        Ok(())
    }

    /// A booting DOS seems idle while it prints, and in the two seconds that it waits for F5.
    fn wait_for_boot(&mut self) -> Result {
        let deadline = self.seconds() + self.timeout;
        loop {
            let before = self.wait_idle()?;
            self.run_for(2.5)?;
            self.step(1, false)?;
            if self.is_idle() && self.screen.cursor == before.cursor || self.seconds() > deadline {
                return Ok(());
            }
        }
    }

    fn word_at(&self, address: usize) -> u16 {
        let bytes = self.read_memory(address, 2);
        u16::from_le_bytes([bytes[0], bytes[1]])
    }
}
