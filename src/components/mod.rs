//! Parts of the page, which wire the shared state to elements and pictures.

pub mod bezier_handles;
pub mod buttons;
pub mod canvas;
pub mod card;
pub mod code;
pub mod copy;
pub mod curve_field;
pub mod curve_graph;
pub mod curve_name;
pub mod curve_panel;
pub mod duration;
pub mod engines;
pub mod facts;
pub mod field;
pub mod graph;
pub mod menu;
pub mod motion_buttons;
pub mod own_sprite;
pub mod previews;
pub mod slider;
pub mod stage;
pub mod transport;
pub mod tuning;
