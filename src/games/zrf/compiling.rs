//! Loading a game from its source, with its pictures, and keeping a compiled copy of both.

use super::cache::{self, Cache, PICTURES};
use super::compile::Compiler;
use super::fault::Fault;
use super::game::Zrf;
use super::progress::Progress;
use super::{pictures, player, read};
use crate::games::shell::Shell;
use crate::games::shell::graphics::canvas::Canvas;
use pilota::base::{Text, TextBuf};

impl Zrf {
    /// Compiles a file's game or variant `number`, from 0. If that fails, its reader has the error.
    #[inline(never)]
    pub fn load_rules(&mut self, compiler: &mut Compiler, number: u16) -> bool {
        self.forget_rules();
        let is_sound = compiler.compile(number, &mut self.engine);
        if is_sound {
            self.variant = number;
            player::study(&mut self.engine);
            self.engine.rules.pool.shrink(self.engine.rules.pool_end);
            self.engine.restart();
            compiler.reader.error = self.engine.fault;
        }
        if compiler.reader.failed() {
            self.forget_rules();
        }
        !compiler.reader.failed()
    }

    /// Reads the file, and compiles the game that is `wanted` or else chosen; or checks them all.
    /// Returns whether that was done.
    #[inline(never)]
    pub(super) fn compile_file(
        &mut self,
        shell: &mut Shell,
        cache: &mut Cache,
        wanted: Option<u16>,
        titles: &mut TextBuf,
    ) -> Result<bool, &'static str> {
        let mut compiler =
            Compiler::new(Progress::begin(shell)).ok_or("there is not enough memory")?;
        compiler.reader.open(&mut self.request.disk(), titles);
        compiler.reader.progress.end();
        self.contents.clone_from(&compiler.reader.contents);
        if compiler.reader.failed() {
            self.fault = compiler.reader.error;
            return Ok(false);
        } else if self.request.is_check {
            return self.check(shell, &mut compiler).map(|()| true);
        }
        let chosen = if wanted.is_some() { wanted } else { self.choose_variant(shell, titles)? };
        let Some(number) = chosen else { return Ok(false) };
        let is_loaded = self.load_rules(&mut compiler, number);
        compiler.reader.progress.end();
        self.fault = compiler.reader.error;
        self.contents.warnings.clone_from(&compiler.reader.contents.warnings);
        if is_loaded {
            self.keep_copy(cache, titles);
        }
        Ok(is_loaded)
    }

    #[inline(never)]
    fn keep_copy(&mut self, cache: &mut Cache, titles: &mut TextBuf) {
        if !cache.is_fresh() {
            cache.write_head(&mut self.request.disk(), &mut self.contents, titles);
        }
        let rules = &mut self.engine.rules;
        if let Some(mut port) =
            cache.begin(self.variant, rules.pool_end / 8 + rules.papers.end / 16 + 64)
        {
            cache::pass_game(&mut port, rules, &mut self.contents.warnings);
            cache.end(port, self.variant);
        }
    }

    /// Takes the pictures from the compiled copy, or makes them. Without them the stock is drawn.
    #[inline(never)]
    pub(super) fn load_pictures(&mut self, shell: &mut Shell, cache: &mut Cache) {
        let (rules, album, tag) = (&self.engine.rules, &mut self.album, PICTURES | self.variant);
        let Some(stamp) = pictures::stamp(rules, &self.request.path) else { return };
        album.canvas = Canvas::measure();
        if let Some(mut port) = cache.find(tag) {
            cache::pass_album(&mut port, album, stamp);
            if port.seal() {
                return;
            }
        }
        album.block = None;
        if pictures::make(album, rules, &self.request.path, Progress::begin(shell)).is_none() {
            return shell.say("The pictures were not read, so the pieces are the stock ones.");
        }
        if let Some(mut port) = cache.begin(tag, album.rows) {
            cache::pass_album(&mut port, album, stamp);
            cache.end(port, tag);
        }
    }

    #[inline(never)]
    pub(super) fn show_warnings(&self, shell: &mut Shell) {
        self.show_faults(shell, &self.contents.warnings);
    }

    #[inline(never)]
    pub(super) fn show_faults(&self, shell: &mut Shell, faults: &[Fault]) {
        let mut text = Text::<1800>::new();
        for &fault in faults {
            read::report(&mut self.request.disk(), &self.contents.includes, fault, &mut |line| {
                text.add(line).push(b'\n');
            });
        }
        if !text.is_empty() {
            shell.page(&text);
        }
    }
}
