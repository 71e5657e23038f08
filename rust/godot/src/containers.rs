//! Defines property types that accept any dictionary or array. gdext's own types refuse one with a
//! different element type, and abort the process while they print it.

use std::marker::PhantomData;

use cripta_core::Error;
use cripta_support::convert::type_name;
use cripta_support::signals::free_after_call;
use godot::meta::Element;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::property::SimpleVar;

/// A dictionary property that scripts edit in place, and to which they may assign any dictionary.
#[derive(Clone, Debug, GodotConvert)]
#[godot(transparent)]
pub struct OpenDictionary(AnyDictionary);

impl SimpleVar for OpenDictionary {}

impl Export for OpenDictionary {}

impl Default for OpenDictionary {
    fn default() -> Self {
        Self::showing(&VarDictionary::new())
    }
}

impl OpenDictionary {
    pub fn showing(dictionary: &VarDictionary) -> Self {
        Self(dictionary.clone().upcast_any_dictionary())
    }

    pub fn entries(&self) -> Vec<(Variant, Variant)> {
        self.0.iter_shared().collect()
    }

    pub fn assign(&mut self, other: Self) {
        free_after_call(&self.0);
        *self = other;
    }

    /// The same dictionary if anything can be written to it, or else a copy that is so.
    pub fn into_writable(self) -> VarDictionary {
        match self.0.try_cast_var_dictionary() {
            Ok(plain) if plain.is_read_only() => plain.duplicate_shallow(),
            Ok(plain) => plain,
            Err(typed) => typed.iter_shared().collect(),
        }
    }
}

/// An `Array[Dictionary]` property, to which scripts may assign any array of any dictionaries.
#[derive(Clone, Debug)]
pub struct DictionaryList(AnyArray);

impl DictionaryList {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn at(&self, index: i64) -> Result<AnyDictionary, Error> {
        let missing = || {
            let expected = format!("that of one of the level's {}", self.len());
            Error::invalid("index", expected, index)
        };
        let item = usize::try_from(index).ok().and_then(|at| self.0.get(at));
        let item = item.ok_or_else(missing)?;
        item.try_to().map_err(|_| {
            let name = format!("item {index}");
            Error::invalid(&name, "a Dictionary", type_name(item.get_type()))
        })
    }

    pub fn read_each<T>(
        &self,
        read: fn(AnyDictionary) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let indices = 0..self.len() as i64;
        indices.map(|index| read(self.at(index)?)).collect()
    }

    /// Takes `other` as it is, or as a typed copy. It must hold only dictionaries.
    pub fn assign(&mut self, other: Self) -> Result<(), Error> {
        let items = other.read_each(Ok)?;
        let is_typed = other.0.element_type() == self.0.element_type();
        free_after_call(&self.0);
        self.0 = match is_typed {
            true => other.0,
            false => Array::from_iter(items).upcast_any_array(),
        };
        Ok(())
    }
}

impl Default for DictionaryList {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl FromIterator<VarDictionary> for DictionaryList {
    fn from_iter<I: IntoIterator<Item = VarDictionary>>(items: I) -> Self {
        Self(Array::from_iter(items).upcast_any_array())
    }
}

impl GodotConvert for DictionaryList {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        Array::<VarDictionary>::godot_shape()
    }
}

impl ToGodot for DictionaryList {
    type Pass = ByValue;

    fn to_godot(&self) -> AnyArray {
        self.0.clone()
    }
}

impl FromGodot for DictionaryList {
    fn try_from_godot(array: AnyArray) -> Result<Self, ConvertError> {
        Ok(Self(array))
    }
}

impl SimpleVar for DictionaryList {}

impl Export for DictionaryList {}

/// An `Array[T]` property, to which scripts may assign any array. Its items are checked when they are
/// used, as a script can change them at any time.
#[derive(Debug)]
pub struct OpenArray<T>(AnyArray, PhantomData<T>);

impl<T: Element> OpenArray<T> {
    pub fn items(&self) -> impl Iterator<Item = Variant> {
        self.0.iter_shared()
    }

    pub fn assign(&mut self, other: Self) {
        free_after_call(&self.0);
        *self = other;
    }
}

impl<T> Clone for OpenArray<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T: Element> Default for OpenArray<T> {
    fn default() -> Self {
        Self(Array::<T>::new().upcast_any_array(), PhantomData)
    }
}

impl<T: Element> GodotConvert for OpenArray<T> {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        Array::<T>::godot_shape()
    }
}

impl<T: Element> ToGodot for OpenArray<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> AnyArray {
        self.0.clone()
    }
}

impl<T: Element> FromGodot for OpenArray<T> {
    fn try_from_godot(array: AnyArray) -> Result<Self, ConvertError> {
        Ok(Self(array, PhantomData))
    }
}

impl<T: Element> SimpleVar for OpenArray<T> {}

impl<T: Element> Export for OpenArray<T> {}
