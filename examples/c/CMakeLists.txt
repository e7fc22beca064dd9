# Builds the library and the two games. From the top of the repository:
#
#     cmake -S examples/c -B target/c-examples
#     cmake --build target/c-examples

cmake_minimum_required(VERSION 3.16)
project(minesweeper_examples C)

add_subdirectory(../.. minesweeper)

add_executable(handles handles.c)
target_link_libraries(handles PRIVATE minesweeper::minesweeper)

add_executable(tutorial tutorial/main.c tutorial/game.c)
target_link_libraries(tutorial PRIVATE minesweeper::minesweeper)
