//! Finds the classes and their members in the Rust sources.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use syn::{Attribute, Expr, ExprLit, FnArg, ForeignItemFn, GenericArgument, ImplItem, Item};
use syn::{Lit, Member as Field, Meta, Pat, Signature, Stmt, Type};

pub struct Class {
    pub name: String,
    pub help: String,
    pub members: Vec<Member>,
    pub enums: Vec<String>,
}

pub struct Member {
    pub kind: Kind,
    pub name: String,
    pub help: String,
    pub parameters: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Method,
    Property,
    Signal,
    Constant,
}

impl Member {
    fn new(kind: Kind, name: &impl ToString, help: String) -> Self {
        Self {
            kind,
            name: name.to_string(),
            help,
            parameters: Vec::new(),
        }
    }
}

pub fn classes(bindings: &Path, core: &Path) -> Vec<Class> {
    let items = items_in(bindings);
    let mut classes: Vec<Class> = items.iter().filter_map(class).collect();
    let variants = variant_help(&items_in(core));
    for class in &mut classes {
        for item in &items {
            match item {
                Item::Impl(block) if type_name(&block.self_ty) == class.name => {
                    class.members.extend(block.items.iter().filter_map(member));
                }
                Item::Fn(function) => {
                    for statement in &function.block.stmts {
                        add_enum(class, statement, &items, &variants);
                    }
                }
                _ => {}
            }
        }
    }
    classes
}

fn items_in(path: &Path) -> Vec<Item> {
    if let Ok(folder) = fs::read_dir(path) {
        let mut paths: Vec<_> = folder.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        return paths.iter().flat_map(|path| items_in(path)).collect();
    }
    // The compiler reports a file that does not parse.
    let text = fs::read_to_string(path).unwrap_or_default();
    syn::parse_file(&text).map_or(Vec::new(), |file| file.items)
}

fn class(item: &Item) -> Option<Class> {
    let Item::Struct(item) = item else {
        return None;
    };
    attribute(&item.attrs, "class")?;
    let properties = item.fields.iter().filter_map(|field| {
        attribute(&field.attrs, "var").or(attribute(&field.attrs, "export"))?;
        let name = field.ident.as_ref()?;
        Some(Member::new(Kind::Property, name, help(&field.attrs)))
    });
    Some(Class {
        name: item.ident.to_string(),
        help: help(&item.attrs),
        members: properties.collect(),
        enums: Vec::new(),
    })
}

fn member(item: &ImplItem) -> Option<Member> {
    match item {
        ImplItem::Const(it) => attribute(&it.attrs, "constant")
            .map(|_| Member::new(Kind::Constant, &it.ident, help(&it.attrs))),
        ImplItem::Fn(it) => function(Kind::Method, &it.attrs, &it.sig),
        // A signal has no body, which is not valid Rust in an `impl`.
        ImplItem::Verbatim(tokens) => {
            let it: ForeignItemFn = syn::parse2(tokens.clone()).ok()?;
            function(Kind::Signal, &it.attrs, &it.sig)
        }
        _ => None,
    }
}

fn function(kind: Kind, attributes: &[Attribute], signature: &Signature) -> Option<Member> {
    let mut member = Member::new(kind, &signature.ident, help(attributes));
    let mut is_hot_getter = false;
    for input in &signature.inputs {
        if let FnArg::Typed(input) = input
            && let Pat::Ident(name) = &*input.pat
        {
            is_hot_getter |= name.ident == "this" && type_name(&input.ty) == "InstanceId";
            member.parameters.push(name.ident.to_string());
        }
    }
    let marker = attribute(attributes, "func").or(attribute(attributes, "signal"));
    if let Some(Meta::List(options)) = marker.map(|marker| &marker.meta) {
        let options = options.tokens.to_string();
        let rename = |option: &str| Some(option.trim().strip_prefix("rename = ")?.into());
        member.name = options.split(',').find_map(rename).unwrap_or(member.name);
    }
    (marker.is_some() || is_hot_getter).then_some(member)
}

/// Follows `NAME.register::<Class>()` to its `ScriptEnum`, whose values take the core's comments.
fn add_enum(
    class: &mut Class,
    statement: &Stmt,
    items: &[Item],
    variants: &HashMap<String, String>,
) -> Option<()> {
    let Stmt::Expr(Expr::MethodCall(call), _) = statement else {
        return None;
    };
    match call.turbofish.as_ref()?.args.first()? {
        GenericArgument::Type(owner) if type_name(owner) == class.name => {}
        _ => return None,
    }
    let constant = path_of(&call.receiver).pop()?;
    let definition = items.iter().find_map(|item| match item {
        Item::Const(it) if it.ident == constant => Some(&*it.expr),
        _ => None,
    })?;
    class.enums.push(string(field(definition, "name")?)?);
    for pair in elements(field(definition, "members")?) {
        if let [name, variant] = elements(pair)[..] {
            let help = variants.get(&path_of(variant).join("::"))?.clone();
            let value = Member::new(Kind::Constant, &string(name)?, help);
            class.members.push(value);
        }
    }
    Some(())
}

/// The comment of each variant and associated constant, by `Type::Name`.
fn variant_help(items: &[Item]) -> HashMap<String, String> {
    let mut found = HashMap::new();
    for item in items {
        if let Item::Enum(item) = item {
            for it in &item.variants {
                found.insert(format!("{}::{}", item.ident, it.ident), help(&it.attrs));
            }
        } else if let Item::Impl(block) = item {
            for item in &block.items {
                if let ImplItem::Const(it) = item {
                    let owner = type_name(&block.self_ty);
                    found.insert(format!("{owner}::{}", it.ident), help(&it.attrs));
                }
            }
        }
    }
    found
}

fn help(attributes: &[Attribute]) -> String {
    let comments = attributes.iter().filter(|it| it.path().is_ident("doc"));
    let lines = comments.filter_map(|it| string(&it.meta.require_name_value().ok()?.value));
    let unindent = |line: String| format!("{}\n", line.strip_prefix(' ').unwrap_or(&line));
    lines.map(unindent).collect()
}

fn attribute<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|it| it.path().is_ident(name))
}

fn type_name(of: &Type) -> String {
    let Type::Path(of) = of else {
        return String::new();
    };
    segments(&of.path).pop().unwrap_or_default()
}

fn path_of(expression: &Expr) -> Vec<String> {
    match expression {
        Expr::Path(it) => segments(&it.path),
        _ => Vec::new(),
    }
}

fn segments(path: &syn::Path) -> Vec<String> {
    let segments = path.segments.iter();
    segments.map(|it| it.ident.to_string()).collect()
}

fn field<'a>(expression: &'a Expr, name: &str) -> Option<&'a Expr> {
    let Expr::Struct(literal) = expression else {
        return None;
    };
    literal.fields.iter().find_map(|field| {
        matches!(&field.member, Field::Named(found) if found == name).then_some(&field.expr)
    })
}

fn elements(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::Reference(it) => elements(&it.expr),
        Expr::Array(it) => it.elems.iter().collect(),
        Expr::Tuple(it) => it.elems.iter().collect(),
        _ => Vec::new(),
    }
}

fn string(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}
