//! `pilota new`, and `pilota build` on Cargo projects outside the checkout.

mod cargo;
mod comets;
mod debug;
mod failures;
mod large;
mod library;
mod new;
mod published;
mod scratch;
mod settings;
mod tutorial;
