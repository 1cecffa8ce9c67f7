# find_package(PAL) gives the target PAL::pal, the function pal_kernels and the variable PAL_BACKEND.
set(PAL_BACKEND @BACKEND@)
if(TARGET PAL::pal)
    return()
endif()

get_filename_component(_pal_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
separate_arguments(_pal_options UNIX_COMMAND "@CFLAGS@")
separate_arguments(_pal_libraries UNIX_COMMAND "@LIBRARIES@")
add_library(PAL::pal STATIC IMPORTED)
set_target_properties(PAL::pal PROPERTIES
    IMPORTED_LOCATION "${_pal_prefix}/lib/libpal.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_pal_prefix}/include"
    INTERFACE_COMPILE_OPTIONS "${_pal_options}"
    INTERFACE_LINK_LIBRARIES "${_pal_libraries}"
    PAL_CC "${_pal_prefix}/bin/pal-cc")

# Lets a target's C sources hold kernels, and links it with PAL.
function(pal_kernels target)
    get_target_property(compiler PAL::pal PAL_CC)
    set_property(TARGET ${target} PROPERTY C_COMPILER_LAUNCHER "${compiler}" --launcher)
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES PAL::pal)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES PAL::pal)
endfunction()
