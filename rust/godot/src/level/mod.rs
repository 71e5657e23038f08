mod level_generator;
mod level_layout;
mod movement_profile;
mod paint;
