//! Which file imports which. Each `use` and each path is followed, through globs and re-exports,
//! to the file that defines the item. Declaring or naming a module imports nothing yet, and a
//! method call is not followed, since that takes the compiler's types.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use crate::modules::{self, Binding, Module, Sources};

/// The crates that others name, and their roots. The first root that exists counts.
const CRATES: [(&str, &str); 3] =
    [("pilota", "src/library/lib.rs"), ("pilota", "src/lib.rs"), ("pilota_programs", "src/lib.rs")];

/// For each file the files that it imports, each with the names that it takes from there.
pub struct Imports(pub BTreeMap<PathBuf, BTreeMap<PathBuf, BTreeSet<String>>>);

impl Imports {
    pub fn of(sources: &Sources) -> Self {
        let modules = modules::parse(sources);
        let mut resolver = Resolver { modules: &modules, pending: Vec::new() };
        let mut imports =
            Self(sources.keys().map(|file| (file.clone(), BTreeMap::new())).collect());
        for (index, module) in modules.iter().enumerate() {
            let imported = imports.0.entry(module.file.clone()).or_default();
            let mut note = |source: usize, name: &str| {
                if modules[source].file != module.file {
                    imported.entry(modules[source].file.clone()).or_default().insert(name.into());
                }
            };
            for path in &module.mentions {
                for meaning in resolver.resolve(index, path) {
                    if let Meaning::Item(source, name) = meaning {
                        note(source, name);
                    }
                }
            }
            for glob in &module.exported_globs {
                for meaning in resolver.resolve(index, glob) {
                    let (Meaning::Module(source) | Meaning::Item(source, _)) = meaning;
                    note(source, "*");
                }
            }
        }
        imports
    }

    /// The shortest circle through each import that lies on one, as text, shortest first.
    pub fn circles(&self, under: &str) -> Vec<String> {
        let mut circles = BTreeSet::new();
        for (file, imported) in self.0.iter().filter(|(file, _)| file.starts_with(under)) {
            for mut circle in imported.keys().filter_map(|next| self.route(next, file)) {
                let first = (0..circle.len()).min_by_key(|&index| circle[index]).unwrap_or(0);
                circle.rotate_left(first);
                circles.insert((circle.len(), circle));
            }
        }
        let describe = |circle: &[&Path]| {
            let steps = circle.iter().zip(circle.iter().cycle().skip(1));
            steps.map(|(from, to)| format!("  {}\n", self.describe(from, to))).collect()
        };
        circles.iter().map(|(_, circle)| describe(circle)).collect()
    }

    pub fn describe(&self, from: &Path, to: &Path) -> String {
        let names: Vec<_> = self.0[from][to].iter().map(String::as_str).collect();
        format!("{} -> {} ({})", from.display(), to.display(), names.join(", "))
    }

    /// The files on a shortest chain of imports, both ends included.
    fn route<'a>(&'a self, from: &'a Path, to: &Path) -> Option<Vec<&'a Path>> {
        let (mut queue, mut seen) = (VecDeque::from([vec![from]]), BTreeSet::from([from]));
        while let Some(route) = queue.pop_front() {
            let last = route[route.len() - 1];
            if last == to {
                return Some(route);
            }
            let unseen = self.0[last].keys().filter(|next| seen.insert(next));
            queue.extend(unseen.map(|next| [&route[..], &[next.as_path()]].concat()));
        }
        None
    }
}

#[derive(Clone, Copy)]
enum Meaning<'a> {
    Module(usize),
    /// The module that defines it, and its name there.
    Item(usize, &'a str),
}

struct Resolver<'a> {
    modules: &'a [Module],
    /// The look-ups under way, since globs may lead back to where they started.
    pending: Vec<(usize, &'a str)>,
}

impl<'a> Resolver<'a> {
    /// What a path means in a module: nothing, if it leads out of these sources.
    fn resolve(&mut self, module: usize, path: &'a [String]) -> Vec<Meaning<'a>> {
        let mut meanings = self.look_up(module, &path[0]);
        if meanings.is_empty() {
            let mut roots = CRATES.iter().filter(|(name, _)| *name == path[0]);
            let find = |root: &str| self.modules.iter().position(|m| m.file == Path::new(root));
            meanings.extend(roots.find_map(|(_, root)| find(root)).map(Meaning::Module));
        }
        for name in &path[1..] {
            let inside: Vec<_> = modules_among(&meanings).collect();
            if inside.is_empty() {
                // The rest of the path is a variant or an associated item.
                break;
            }
            meanings = inside.iter().flat_map(|&module| self.look_up(module, name)).collect();
            if meanings.is_empty() {
                // A macro made it, or it is another crate's.
                let unknown = inside.iter().filter(|&&m| !self.modules[m].names.contains_key(name));
                meanings.extend(unknown.map(|&module| Meaning::Item(module, name)));
            }
        }
        meanings
    }

    fn look_up(&mut self, index: usize, name: &'a str) -> Vec<Meaning<'a>> {
        let module = &self.modules[index];
        match name {
            "crate" => return vec![Meaning::Module(module.root)],
            "self" => return vec![Meaning::Module(index)],
            "super" => return module.parent.into_iter().map(Meaning::Module).collect(),
            _ => {}
        }
        let is_pending = self.pending.contains(&(index, name));
        self.pending.push((index, name));
        let mut meanings = Vec::new();
        for binding in module.names.get(name).into_iter().flatten() {
            match binding {
                Binding::Module(module) => meanings.push(Meaning::Module(*module)),
                Binding::Item(module) => meanings.push(Meaning::Item(*module, name)),
                Binding::Use(_) if is_pending => {}
                Binding::Use(path) => meanings.extend(self.resolve(index, path)),
            }
        }
        if !is_pending && !module.names.contains_key(name) {
            for glob in &module.globs {
                for source in modules_among(&self.resolve(index, glob)) {
                    meanings.extend(self.look_up(source, name));
                }
            }
        }
        self.pending.pop();
        meanings
    }
}

fn modules_among(meanings: &[Meaning]) -> impl Iterator<Item = usize> {
    meanings.iter().filter_map(|meaning| match meaning {
        Meaning::Module(module) => Some(*module),
        Meaning::Item(..) => None,
    })
}
