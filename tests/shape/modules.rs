//! Parses Rust files into modules: the names that each one binds, and the paths that it mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// The text of each file, by its path in the checkout.
pub type Sources = BTreeMap<PathBuf, String>;

pub type Segments = Vec<String>;

pub enum Binding {
    Module(usize),
    /// Defined in the file of this module.
    Item(usize),
    Use(Segments),
}

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub parent: Option<usize>,
    pub root: usize,
    /// A name may have several meanings: one for each namespace and each `cfg`.
    pub names: BTreeMap<String, Vec<Binding>>,
    pub globs: Vec<Segments>,
    /// The globs that are `pub` in any way.
    pub exported_globs: Vec<Segments>,
    pub mentions: BTreeSet<Segments>,
}

/// Every module of every crate. A file that no other declares is the root of a crate.
pub fn parse(sources: &Sources) -> Vec<Module> {
    let (mut modules, mut files) = (Vec::<Module>::new(), Vec::from_iter(sources.keys()));
    files.sort_by_key(|file| (!file.ends_with("lib.rs"), file.components().count()));
    for file in files {
        if modules.iter().all(|module| module.file != *file) {
            load(sources, &mut modules, file, None, true);
        }
    }
    modules
}

fn add_module(modules: &mut Vec<Module>, file: &Path, parent: Option<usize>) -> usize {
    let root = parent.map_or(modules.len(), |parent| modules[parent].root);
    modules.push(Module { file: file.into(), parent, root, ..Module::default() });
    modules.len() - 1
}

fn load(
    sources: &Sources,
    modules: &mut Vec<Module>,
    file: &Path,
    parent: Option<usize>,
    owns_folder: bool,
) -> usize {
    // syn refuses a range without a start in a slice pattern, which rustc allows.
    let text = sources[file].replace("[..=", "[0..=").replace(", ..=", ", 0..=");
    let syntax =
        syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let folder = if owns_folder { file.with_file_name("") } else { file.with_extension("") };
    let module = add_module(modules, file, parent);
    Collector { sources, modules, module, folder, locals: BTreeSet::new() }.visit_file(&syntax);
    module
}

struct Collector<'a> {
    sources: &'a Sources,
    modules: &'a mut Vec<Module>,
    module: usize,
    /// Where the files of this module's children lie.
    folder: PathBuf,
    /// The variables met so far in this item, which hide whatever else has their names.
    locals: BTreeSet<String>,
}

impl Collector<'_> {
    fn bind(&mut self, name: impl ToString, binding: Binding) {
        self.modules[self.module].names.entry(name.to_string()).or_default().push(binding);
    }

    fn mention(&mut self, path: Segments) {
        if !matches!(&path[..], [name] if self.locals.contains(name)) {
            self.modules[self.module].mentions.insert(path);
        }
    }

    fn import(&mut self, tree: &UseTree, mut path: Segments, is_public: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_public);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|t| self.import(t, path.clone(), is_public));
            }
            UseTree::Glob(_) => {
                let module = &mut self.modules[self.module];
                module.exported_globs.extend(is_public.then(|| path.clone()));
                return module.globs.push(path);
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.push(name.to_string());
        let bound = path.iter().rfind(|segment| *segment != "self").cloned();
        self.bind(alias.or(bound).unwrap_or_default(), Binding::Use(path.clone()));
        self.mention(path);
    }

    fn child(&mut self, item: &syn::ItemMod) {
        let (name, file) = (item.ident.to_string(), self.modules[self.module].file.clone());
        if let Some((_, items)) = &item.content {
            let module = add_module(self.modules, &file, Some(self.module));
            self.bind(&name, Binding::Module(module));
            let (sources, folder) = (self.sources, self.folder.join(name));
            let mut inner = Collector {
                sources,
                modules: self.modules,
                module,
                folder,
                locals: BTreeSet::new(),
            };
            return items.iter().for_each(|item| inner.visit_item(item));
        }
        let named = item.attrs.iter().filter_map(path_attribute);
        let mut files: Vec<_> = named.map(|path| (beside(&file, &path), true)).collect();
        if !item.attrs.iter().any(|attribute| attribute.path().is_ident("path")) {
            files.push((self.folder.join(format!("{name}.rs")), false));
            files.push((self.folder.join(&name).join("mod.rs"), true));
        }
        files.retain(|(file, _)| self.sources.contains_key(file));
        assert!(!files.is_empty(), "{}: no file for `mod {name}`", file.display());
        for (file, owns_folder) in files {
            let module = load(self.sources, self.modules, &file, Some(self.module), owns_folder);
            self.bind(&name, Binding::Module(module));
        }
    }

    /// A macro's input has no fixed grammar, so whatever looks like a path counts as one.
    fn scan(&mut self, tokens: TokenStream, may_define: bool) {
        let (mut path, mut before) = (Segments::new(), String::new());
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let is_colon = |token: &TokenTree| token.to_string() == ":";
            if let TokenTree::Ident(name) = &token {
                if may_define && ["enum", "struct", "type", "trait"].contains(&&*before) {
                    self.bind(name, Binding::Item(self.module));
                }
                if before != "." && (before != "$" || name == "crate") {
                    path.push(name.to_string());
                }
                if tokens.next_if(is_colon).is_some() && tokens.next_if(is_colon).is_some() {
                    before.clear();
                    continue;
                }
            }
            if !path.is_empty() {
                self.mention(std::mem::take(&mut path));
            }
            before = match token {
                TokenTree::Group(group) => {
                    self.scan(group.stream(), may_define);
                    String::new()
                }
                // The second dot of a range, unlike a field's, is followed by a path.
                _ if before == "." && token.to_string() == "." => String::new(),
                _ => token.to_string(),
            };
        }
        if !path.is_empty() {
            self.mention(path);
        }
    }
}

impl<'ast> Visit<'ast> for Collector<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        let name = match item {
            Item::Mod(item) => return self.child(item),
            Item::Use(item) => {
                let is_public = !matches!(item.vis, syn::Visibility::Inherited);
                return self.import(&item.tree, Vec::new(), is_public);
            }
            Item::Macro(item) => {
                self.scan(item.mac.tokens.clone(), item.ident.is_none());
                if let Some(name) = &item.ident
                    && item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export"))
                {
                    let (root, binding) =
                        (self.modules[self.module].root, Binding::Item(self.module));
                    self.modules[root].names.entry(name.to_string()).or_default().push(binding);
                }
                item.ident.as_ref()
            }
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            Item::Union(item) => Some(&item.ident),
            _ => None,
        };
        name.into_iter().for_each(|name| self.bind(name, Binding::Item(self.module)));
        let outer = std::mem::take(&mut self.locals);
        visit::visit_item(self, item);
        self.locals = outer;
    }

    fn visit_impl_item(&mut self, item: &'ast syn::ImplItem) {
        self.locals.clear();
        visit::visit_impl_item(self, item);
    }

    fn visit_foreign_item(&mut self, item: &'ast syn::ForeignItem) {
        match item {
            syn::ForeignItem::Fn(item) => self.bind(&item.sig.ident, Binding::Item(self.module)),
            syn::ForeignItem::Static(item) => self.bind(&item.ident, Binding::Item(self.module)),
            _ => {}
        }
        visit::visit_foreign_item(self, item);
    }

    fn visit_pat_ident(&mut self, pattern: &'ast syn::PatIdent) {
        let name = pattern.ident.to_string();
        if name.starts_with(char::is_uppercase) {
            self.mention(vec![name]);
        } else {
            self.locals.insert(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone(), false);
    }

    fn visit_attribute(&mut self, _: &'ast Attribute) {}

    fn visit_visibility(&mut self, _: &'ast syn::Visibility) {}
}

/// The file in `#[path = "..."]` or `#[cfg_attr(..., path = "...")]`.
fn path_attribute(attribute: &Attribute) -> Option<String> {
    use syn::{Expr, ExprLit, Lit, Meta, Token, punctuated::Punctuated};
    let inner = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    inner.iter().flatten().chain([&attribute.meta]).find_map(|meta| {
        let pair = meta.require_name_value().ok().filter(|pair| pair.path.is_ident("path"))?;
        let Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) = &pair.value else { return None };
        Some(path.value())
    })
}

fn beside(file: &Path, relative: &str) -> PathBuf {
    let mut path = file.with_file_name("");
    for component in Path::new(relative).components() {
        if component == Component::ParentDir { _ = path.pop() } else { path.push(component) }
    }
    path
}
