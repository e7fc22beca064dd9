# Has Cargo build both libraries, copies them to lib/ in the build folder, and makes their targets.

# `shared_library` is the file that programs load, and `link_name` the one that linkers look for.
set(rustc_options "")
set(import_library "")
set(soname "")
set(static_library libminesweeper.a)
set(drop_unused_code -Wl,--gc-sections)
if(MINGW)
    set(link_name minesweeper.dll)
    set(shared_library minesweeper.dll)
    set(import_library libminesweeper.dll.a)
    set(rustc_options "-Clinker=${CMAKE_C_COMPILER}")
elseif(WIN32)
    set(link_name minesweeper.dll)
    set(shared_library minesweeper.dll)
    set(import_library minesweeper.dll.lib)
    set(static_library minesweeper.lib)
    # Visual Studio does that in a Release build, and in a Debug one it stops incremental linking.
    set(drop_unused_code "")
elseif(APPLE)
    set(link_name libminesweeper.dylib)
    set(shared_library libminesweeper.${PROJECT_VERSION_MAJOR}.dylib)
    set(soname @rpath/${shared_library})
    set(rustc_options -Clink-arg=-Wl,-install_name,${soname})
    set(drop_unused_code -Wl,-dead_strip)
else()
    set(link_name libminesweeper.so)
    set(shared_library libminesweeper.so.${PROJECT_VERSION_MAJOR})
    set(soname ${shared_library})
    set(rustc_options -Clink-arg=-Wl,-soname,${soname})
    if(CMAKE_CROSSCOMPILING)
        list(APPEND rustc_options "-Clinker=${CMAKE_C_COMPILER}")
    endif()
endif()

string(REGEX REPLACE "^dev$" debug profile_folder "${MINESWEEPER_CARGO_PROFILE}")
set(cargo_output "${MINESWEEPER_CARGO_TARGET_DIR}/${rust_target}/${profile_folder}")
set(built "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${built}")

set(linked_libraries ${static_library} ${import_library})
list(TRANSFORM linked_libraries PREPEND "${cargo_output}/" OUTPUT_VARIABLE originals)
list(TRANSFORM linked_libraries PREPEND "${built}/" OUTPUT_VARIABLE copies)

# Only Cargo knows whether the libraries are out of date, so it is always asked. A copy keeps its
# date until its contents change, so programs are linked again only then.
add_custom_target(minesweeper_cargo ALL
    COMMAND "${MINESWEEPER_CARGO}" rustc --locked --lib --features ffi
        --crate-type staticlib,cdylib --manifest-path "${PROJECT_SOURCE_DIR}/Cargo.toml"
        --profile ${MINESWEEPER_CARGO_PROFILE} --target-dir "${MINESWEEPER_CARGO_TARGET_DIR}"
        ${target_option} -- ${rustc_options}
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${originals} "${built}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different
        "${cargo_output}/${link_name}" "${built}/${shared_library}"
    BYPRODUCTS ${copies} "${built}/${shared_library}"
    COMMENT "Building minesweeper with Cargo"
    USES_TERMINAL VERBATIM)

include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
minesweeper_add_targets(
    HEADERS "${PROJECT_SOURCE_DIR}/include"
    LIBRARIES "${built}"
    STATIC ${static_library}
    IMPORT ${import_library}
    SHARED "${built}/${shared_library}"
    SONAME ${soname}
    STATIC_NEEDS ${system_libraries} ${drop_unused_code})
add_dependencies(minesweeper::minesweeper minesweeper_cargo)
add_dependencies(minesweeper::shared minesweeper_cargo)
