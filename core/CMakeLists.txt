find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PatrolClipper REQUIRED IMPORTED_TARGET GLOBAL polyclipping)
pkg_check_modules(PatrolZstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(PatrolYaml REQUIRED IMPORTED_TARGET GLOBAL yaml-0.1)

# What only the editor and the command line need. A game that links the installed library gets none of it.
set(tool_sources)
foreach(folder analysis tuning design editing exchange report)
    patrol_sources(found ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    list(APPEND tool_sources ${found})
endforeach()

patrol_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
patrol_sources(c_sources ${CMAKE_CURRENT_SOURCE_DIR}/api/c)
list(REMOVE_ITEM sources ${tool_sources} ${c_sources})
add_library(patrol_core STATIC ${sources})
add_library(Patrol::core ALIAS patrol_core)
set_target_properties(patrol_core PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME core)
patrol_unite_folders(patrol_core)
target_compile_features(patrol_core PUBLIC cxx_std_20)
target_include_directories(patrol_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(patrol_core
    PUBLIC Boost::headers fmt::fmt Threads::Threads
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PkgConfig::PatrolClipper)
get_target_property(fmt_type fmt::fmt TYPE)
if(fmt_type STREQUAL SHARED_LIBRARY)
    # With its own copy of fmt's code, so that libpatrol runs where fmt is not installed.
    target_compile_definitions(patrol_core PRIVATE FMT_HEADER_ONLY)
endif()
if(PATROL_USES_LIBCXX AND Boost_VERSION VERSION_LESS 1.81)
    # That Boost does not know that libc++ has dropped std::unary_function.
    target_compile_definitions(patrol_core PUBLIC BOOST_NO_CXX98_FUNCTION_BASE)
endif()
if(NOT PATROL_HAS_DOUBLE_FROM_CHARS)
    find_package(FastFloat REQUIRED)
    target_link_libraries(patrol_core PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
    target_compile_definitions(patrol_core PRIVATE PATROL_USE_FAST_FLOAT)
endif()

# The C interface. Its version is that of its ABI, and not the project's.
add_library(patrol_c SHARED ${c_sources})
add_library(Patrol::c ALIAS patrol_c)
set_target_properties(patrol_c PROPERTIES
    OUTPUT_NAME patrol EXPORT_NAME c VERSION 1.0.0 SOVERSION 1 DEFINE_SYMBOL PATROL_BUILDING_LIBRARY
    CXX_VISIBILITY_PRESET hidden)
patrol_unite_folders(patrol_c)
target_include_directories(patrol_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(patrol_c PRIVATE $<BUILD_INTERFACE:patrol_core>)
if(WIN32)
    set_target_properties(patrol_c PROPERTIES PREFIX "" PDB_NAME libpatrol)
elseif(APPLE)
    target_link_options(patrol_c PRIVATE LINKER:-exported_symbol,_patrol_* LINKER:-dead_strip_dylibs)
else()
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/api/c/exports.ver)
    target_link_options(patrol_c PRIVATE LINKER:--version-script=${exports} LINKER:--as-needed)
    # A game ships Clipper beside it.
    set_target_properties(patrol_c PROPERTIES LINK_DEPENDS ${exports} INSTALL_RPATH $ORIGIN)
endif()

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS report/page/*.html report/page/*.css report/page/*.js)
set(embed_page ${CMAKE_CURRENT_SOURCE_DIR}/report/page/embed.cmake)
set(page_template ${CMAKE_CURRENT_BINARY_DIR}/page_template.cpp)
add_custom_command(OUTPUT ${page_template}
    COMMAND ${CMAKE_COMMAND} -D OUTPUT=${page_template} -P ${embed_page}
    DEPENDS ${page_sources} ${embed_page}
    VERBATIM)

add_library(patrol_tools STATIC ${tool_sources} ${page_template})
add_library(Patrol::tools ALIAS patrol_tools)
set_target_properties(patrol_tools PROPERTIES POSITION_INDEPENDENT_CODE ON)
patrol_unite_folders(patrol_tools)
target_link_libraries(patrol_tools
    PUBLIC Patrol::core
    PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::PatrolClipper PkgConfig::PatrolZstd PkgConfig::PatrolYaml)
