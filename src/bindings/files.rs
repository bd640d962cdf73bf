//! What each wasm file holds. A file keeps one of these exports, which fills its catalogue.

#![allow(unsafe_code, reason = "an export's name is unchecked; these cannot clash with any other")]

use crate::games::{self, Definition, with_games};
use crate::lab::catalog::{Entry, add};

macro_rules! wasm_file {
    ($name:expr, $entries:expr) => {
        const _: () = {
            #[unsafe(export_name = concat!("catalog:", $name))]
            extern "C" fn fill_catalog() {
                $entries.into_iter().for_each(add);
            }
        };
    };
}

macro_rules! wasm_files {
    ($($folder:ident::$game:ident,)+) => {
        wasm_file!("whole", Entry::built_in());
        $(const _: () = {
            type G = games::$folder::$game;
            wasm_file!(concat!(stringify!($folder), ".play"), [Entry::new(G::NAME, G::new_without_documents)]);
            wasm_file!(concat!(stringify!($folder), ".tools"), [Entry::of::<G>().with_tools::<G>()]);
            wasm_file!(concat!(stringify!($folder), ".records"), [Entry::of::<G>().with_records::<G>()]);
        };)+
    };
}

with_games!(wasm_files);

// Its games are defined while it runs.
wasm_file!("custom.tools", Vec::new());
