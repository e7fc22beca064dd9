# IMPORT or SONAME is empty, which makes CMake 3.31 warn unless this is set.
if(POLICY CMP0174)
    cmake_policy(SET CMP0174 NEW)
endif()

# Makes the two targets, in the same way for a build from source and for an installed copy.
# STATIC and IMPORT are files in the folder LIBRARIES. Windows has IMPORT, and the others SONAME.
function(minesweeper_add_targets)
    cmake_parse_arguments(PARSE_ARGV 0 arg ""
        "HEADERS;LIBRARIES;STATIC;IMPORT;SHARED;SONAME" STATIC_NEEDS)

    add_library(minesweeper::minesweeper STATIC IMPORTED GLOBAL)
    set_target_properties(minesweeper::minesweeper PROPERTIES
        IMPORTED_LOCATION "${arg_LIBRARIES}/${arg_STATIC}"
        INTERFACE_INCLUDE_DIRECTORIES "${arg_HEADERS}"
        INTERFACE_LINK_LIBRARIES "${arg_STATIC_NEEDS}")

    add_library(minesweeper::shared SHARED IMPORTED GLOBAL)
    set_target_properties(minesweeper::shared PROPERTIES
        IMPORTED_LOCATION "${arg_SHARED}"
        INTERFACE_INCLUDE_DIRECTORIES "${arg_HEADERS}")
    if(arg_IMPORT)
        set_property(TARGET minesweeper::shared PROPERTY
            IMPORTED_IMPLIB "${arg_LIBRARIES}/${arg_IMPORT}")
    else()
        set_property(TARGET minesweeper::shared PROPERTY IMPORTED_SONAME "${arg_SONAME}")
    endif()
endfunction()
