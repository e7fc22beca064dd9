# Finds Rust. Sets `rust_target`, which is empty for Rust's default, and `system_libraries`.

# An IDE may not have rustup's folder on its PATH.
set(rustup_folders "$ENV{CARGO_HOME}" "$ENV{HOME}/.cargo" "$ENV{USERPROFILE}/.cargo")
find_program(MINESWEEPER_CARGO cargo
    PATHS ${rustup_folders} PATH_SUFFIXES bin NO_CMAKE_FIND_ROOT_PATH)
if(NOT MINESWEEPER_CARGO)
    message(FATAL_ERROR
        "Building minesweeper from source needs Rust's cargo, which was not found. "
        "Install Rust from https://rustup.rs and run CMake again. "
        "To do without Rust, unpack a ready archive of minesweeper, add its folder to "
        "CMAKE_PREFIX_PATH, and use find_package(minesweeper).")
endif()
get_filename_component(cargo_folder "${MINESWEEPER_CARGO}" DIRECTORY)
find_program(MINESWEEPER_RUSTC rustc HINTS "${cargo_folder}" NO_CMAKE_FIND_ROOT_PATH)

# On Windows, Rust's default need not suit the C compiler, so the target is always named.
if(MSVC)
    string(TOLOWER "${CMAKE_C_COMPILER_ARCHITECTURE_ID}" processor)
else()
    string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" processor)
endif()
if(processor MATCHES "^(arm64|aarch64)$")
    set(processor aarch64)
elseif(CMAKE_SIZEOF_VOID_P EQUAL 4)
    set(processor i686)
else()
    set(processor x86_64)
endif()

if(MINESWEEPER_RUST_TARGET)
    set(rust_target ${MINESWEEPER_RUST_TARGET})
elseif(MINGW)
    set(rust_target ${processor}-pc-windows-gnu)
elseif(WIN32)
    set(rust_target ${processor}-pc-windows-msvc)
elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR
        "To build minesweeper for ${CMAKE_SYSTEM_NAME}, set MINESWEEPER_RUST_TARGET to one of "
        "the names that `rustc --print target-list` gives.")
else()
    set(rust_target "")
endif()

set(target_option "")
if(rust_target)
    set(target_option --target ${rust_target})
endif()

# The system libraries are those of Rust's standard library, so an empty crate tells them.
file(WRITE "${PROJECT_BINARY_DIR}/empty.rs" "")
execute_process(
    COMMAND "${MINESWEEPER_RUSTC}" empty.rs -o empty.a ${target_option}
        --crate-type staticlib --print native-static-libs --color never
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    ERROR_VARIABLE rustc_says)
file(REMOVE "${PROJECT_BINARY_DIR}/empty.rs" "${PROJECT_BINARY_DIR}/empty.a")
if(NOT rustc_says MATCHES "native-static-libs: ([^\r\n]*)")
    if(rust_target)
        set(cure "Run `rustup target add ${rust_target}`, and then CMake again.")
    else()
        set(cure "Install Rust from https://rustup.rs and run CMake again.")
    endif()
    message(FATAL_ERROR "${MINESWEEPER_RUSTC} cannot build minesweeper. ${cure}\n${rustc_says}")
endif()
string(REPLACE "-framework " "-Wl,-framework," system_libraries "${CMAKE_MATCH_1}")
string(REPLACE " " ";" system_libraries "${system_libraries}")
# The C compiler adds its own runtime, in the form that the program asks for.
list(FILTER system_libraries EXCLUDE REGEX "^(-lc|-lgcc_s|-lSystem|/defaultlib:.*)$")
