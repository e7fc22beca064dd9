# Builds the two examples against an installed library, which pkg-config finds:
#
#     cargo cinstall --release --prefix ~/.local --libdir ~/.local/lib
#     cmake -S examples/c -B target/cmake -DCMAKE_PREFIX_PATH="$HOME/.local"
#     cmake --build target/cmake

cmake_minimum_required(VERSION 3.16)
project(minesweeper_examples C)
set(CMAKE_C_STANDARD 99)

find_package(PkgConfig REQUIRED)
pkg_check_modules(minesweeper REQUIRED IMPORTED_TARGET minesweeper)
link_libraries(PkgConfig::minesweeper)

add_executable(handles handles.c)
add_executable(tutorial tutorial/main.c tutorial/game.c)
