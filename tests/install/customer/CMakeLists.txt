# A user's project. It fetches the library from the git repository at URL, or else finds a copy.

cmake_minimum_required(VERSION 3.16)
project(customer C)

if(URL)
    include(FetchContent)
    FetchContent_Declare(minesweeper GIT_REPOSITORY "${URL}" GIT_TAG "${TAG}")
    FetchContent_MakeAvailable(minesweeper)
else()
    find_package(minesweeper 1.2 REQUIRED)
endif()

add_executable(static main.c)
target_link_libraries(static PRIVATE minesweeper::minesweeper)

add_executable(shared main.c)
target_link_libraries(shared PRIVATE minesweeper::shared)

# The Windows check installs no C++ compiler.
if(NOT WIN32)
    enable_language(CXX)
    configure_file(main.c main.cpp COPYONLY)
    add_executable(cpp "${PROJECT_BINARY_DIR}/main.cpp")
    target_link_libraries(cpp PRIVATE minesweeper::minesweeper)
endif()
