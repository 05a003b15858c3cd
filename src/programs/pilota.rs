//! PILOTA.COM, the menu.
//!
//! Stack: 10240 bytes.
//! Recursion: 0 levels.
//! Fast: ::skim, ::draw_entry, ::overwrite, ::is_plain, ::advance, ::scatter, ::sum_of_64, Marks::add.
//! Fast: ::add_to_file, sorting::, ::read_record, ::begins_with, Matches::settle, ::skip_absent, ::count_below, ::matches_bytes, Index::sift, ::rank.
//! Overlay: ::load_with_file, ::begin_file, ::add_to_file, ::finish_file, ::skim, ::read_record, Index::sift.
//! Overlay: ::narrow_by_classes, ::load_hints, ::save_hints, Order::open, ::skip_in_order, ::rank.
//! Overlay: Journal::load, ::replay, ::mark_patches, ::defer, Menu>::merge.
//! Overlay: Menu>::unpack, ::settle_in_copy, ::settle_in_folder, ::show_texts, ::show_picture.
//! Overlay: ::look_up_name, ::offer_files, ::unmangle.
#![no_std]

pilota::entry!(pilota_programs::menu::run);
