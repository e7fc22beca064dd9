# Builds the C library with Cargo, and gives two targets. docs/c.md says how to use them.
#
#     minesweeper::minesweeper  the static library
#     minesweeper::shared       the shared library

cmake_minimum_required(VERSION 3.16...3.25)

file(STRINGS Cargo.toml version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(minesweeper VERSION ${version} LANGUAGES C
    DESCRIPTION "An exact, reproducible and fast Minesweeper engine")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)

if(PROJECT_SOURCE_DIR STREQUAL PROJECT_BINARY_DIR)
    message(FATAL_ERROR "Build minesweeper in a folder of its own, as with: cmake -B target/c")
endif()

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(MINESWEEPER_INSTALL "Install minesweeper's libraries, headers and guides" ${is_top_level})
set(MINESWEEPER_CARGO_PROFILE release CACHE STRING "Cargo's profile: release or dev")
set(MINESWEEPER_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
set(MINESWEEPER_RUST_TARGET "" CACHE STRING "Rust's name for the platform, for a cross build")

include(bindings/c/rust.cmake)
include(bindings/c/build.cmake)
if(MINESWEEPER_INSTALL)
    include(bindings/c/install.cmake)
endif()
if(MINESWEEPER_INSTALL AND is_top_level)
    include(bindings/c/archive.cmake)
endif()
