# Builds this game with an installed library, or with an unpacked archive of it:
#
#     cmake -B build -DCMAKE_PREFIX_PATH=/the/library/folder
#     cmake --build build

cmake_minimum_required(VERSION 3.16)
project(game C)

find_package(minesweeper 1.2 REQUIRED)

add_executable(game main.c game.c)
target_link_libraries(game PRIVATE minesweeper::minesweeper)
