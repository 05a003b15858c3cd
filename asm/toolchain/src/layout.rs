//! The link script: where code, data, the stacks and the heap lie.
//!
//! ```text
//! PSP | first segment of code | further segments | data | stack | handlers' stack | heap
//! ```
//!
//! An .EXE file is laid out as a .COM file is, so CS starts at the PSP and nothing is relocated.

use crate::job::{Job, Kind};
use crate::overlay::{CODE, DATA};
use crate::stack::HandlerStack;
use pilota_codegen::Buffers;

pub(crate) const SEGMENT: u32 = 0x1_0000;
/// The program segment prefix comes before the file.
pub(crate) const ORIGIN: u32 = 0x100;

/// A program's data follows its code in the file, in a segment that starts just below it, so that
/// no object lies at the null address. Above the stack comes that of the interrupt handlers, and
/// a heap takes the rest of the segment. A kernel's stack is at the segment's end, and unless it is
/// an .EXE file its code is in that segment too.
pub(crate) fn script(job: &Job, further: &[u8], handlers: &HandlerStack, has_heap: bool) -> String {
    let is_kernel = job.kind == Kind::Kernel;
    let paragraph = if is_kernel && !job.exe { "0" } else { "(__segments_end - 2) / 16" };
    let stack = if is_kernel { 0 } else { u32::from(job.stack).next_multiple_of(2) };
    let end = if has_heap || is_kernel { "0x10000" } else { "__handler_stack_top" };
    let HandlerStack { bytes, buffers: Buffers { overflow_words, wide_words }, .. } = handlers;
    let (mut headers, mut places, mut sections) = (String::new(), String::new(), String::new());
    let mut last = String::from("__code_end");
    for part in further {
        let start = format!("__part_{part}_paragraph");
        headers += &format!("part{part} PT_LOAD; ");
        places += &format!("  {start} = ({last} + 15) / 16;\n");
        sections += &format!(
            "  .part.{part} 0 : AT({start} * 16) {{ *(.part.{part}) *.{part}.copy(.text.*) }} :part{part}
  __part_{part}_below_data = __data_paragraph - {start};\n"
        );
        last = format!("{start} * 16 + SIZEOF(.part.{part})");
    }
    format!(
        "ENTRY(_start)
PHDRS {{ code PT_LOAD; data PT_LOAD; part PT_LOAD; loaded PT_LOAD; {headers}}}
SECTIONS {{
  /DISCARD/ : {{ *(.comment) *.copy(.frames.*) }}
  .text {ORIGIN} : {{ KEEP(*(.text.start)) __start_end = .; *(EXCLUDE_FILE(*.copy) .text EXCLUDE_FILE(*.copy) .text.*) }} :code
  __code_end = ABSOLUTE(.);
{places}  __segments_end = {last};
  __data_paragraph = {paragraph};
  . = __segments_end - __data_paragraph * 16;
  .data : AT(ADDR(.data) + __data_paragraph * 16) {{ __data_start = .; *(.rodata .rodata.* .data .data.*) }} :data
  __file_end = ABSOLUTE(.) + __data_paragraph * 16;
  .bss (NOLOAD) : {{ *(.frames .frames.*) . = ALIGN(2); __bss_start = .; *(.bss .bss.*) . = ALIGN(2); }} :data
  __bss_end = ABSOLUTE(.);
  {DATA} : AT(0x20000 + __overlay_code_bytes) {{ *({DATA}) }} :loaded
  __overlay_data = ABSOLUTE(. - SIZEOF({DATA}));
  __overlay_code_bytes = SIZEOF({CODE});
  __stack_bottom = ABSOLUTE(ALIGN(2));
  __stack_top = __stack_bottom + {stack};
  __handler_stack_top = __stack_top + {bytes};
  __handler_overflow_words = {overflow_words};
  __handler_wide_words = {wide_words};
  __handler_saved_bytes = 2 * ({overflow_words} + {wide_words});
  __heap_start = __handler_stack_top;
  __program_paragraphs = __data_paragraph + ({end} + 15) / 16;
  {CODE} 0x10000 : AT(0x20000) {{ *({CODE}) }} :part
{sections}}}
"
    )
}
