# Installs the library, moves it, and builds and runs each program in tests/package against it as a game would.
set(scratch ${BUILD_DIR}/tests/installed_package)
set(prefix ${scratch}/moved)
set(examples ${SOURCE_DIR}/tests/package)
set(bank ${SOURCE_DIR}/resources/examples/bank.patrol.json)
file(REMOVE_RECURSE ${scratch})

# Sets `printed` to the command's output.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch} OUTPUT_VARIABLE output RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\nfailed with ${status}:\n${output}")
    endif()
    set(printed "${output}" PARENT_SCOPE)
endfunction()

function(expect text pattern)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "Expected to find\n${pattern}\nin\n${text}")
    endif()
endfunction()

# build_example(FOLDER PROGRAM WITHOUT PACKAGE... OPTIONS OPTION...) sets `example` to the command that runs the program.
function(build_example folder program)
    cmake_parse_arguments(arg "" "" "WITHOUT;OPTIONS" ${ARGN})
    list(TRANSFORM arg_WITHOUT REPLACE ".+" "-DCMAKE_DISABLE_FIND_PACKAGE_\\0=ON")
    run(${CMAKE_COMMAND} -S ${examples}/${folder} -B ${folder} -G ${GENERATOR} --no-warn-unused-cli
        -DCMAKE_TOOLCHAIN_FILE=${TOOLCHAIN} -DCMAKE_FIND_ROOT_PATH=${prefix} -DCMAKE_PREFIX_PATH=${prefix}
        ${arg_WITHOUT} ${arg_OPTIONS})
    run(${CMAKE_COMMAND} --build ${folder})
    find_program(found NAMES ${program} ${program}.exe
        PATHS ${scratch}/${folder} PATH_SUFFIXES Debug NO_DEFAULT_PATH NO_CACHE REQUIRED)
    set(example ${EMULATOR} ${found} PARENT_SCOPE)
endfunction()

# `output` is an example's, which wrote the replay. It ends with the ticks and the hash.
function(expect_same_as_command_line output replay)
    if(NOT output MATCHES "took Keycard.*ticks ([0-9]+) hash ([0-9a-f]+)")
        message(FATAL_ERROR "The example printed:\n${output}")
    endif()
    set(hash ${CMAKE_MATCH_2})
    run(${EMULATOR} ${PATROL} simulate ${bank} --replay ${replay} --ticks ${CMAKE_MATCH_1})
    expect("${printed}" "Hash: +${hash}")
endfunction()

file(MAKE_DIRECTORY ${scratch})
run(${CMAKE_COMMAND} --install ${BUILD_DIR} --config ${CONFIG} --component library --prefix ${scratch}/first)
file(RENAME ${scratch}/first ${prefix})

file(GLOB_RECURSE package_files ${prefix}/*.cmake)
foreach(file IN LISTS package_files)
    file(STRINGS ${file} unwanted REGEX "pugixml|ZLIB|[Zz]std")
    if(unwanted)
        message(FATAL_ERROR "${file} makes a game link more than it needs:\n${unwanted}")
    endif()
endforeach()

# C++
build_example(cpp patrol-example WITHOUT Qt6 pugixml ZLIB OPTIONS -DCMAKE_CXX_COMPILER=${COMPILER} -DBoost_DIR=${BOOST})
run(${example})
expect("${printed}" "discover by Slow.*drop by Slow.*catch by Quick.*score 3")

# C. Windows has no run path, and Mono does not use one.
file(GLOB_RECURSE library ${prefix}/${LIBRARY_NAME})
get_filename_component(library_dir ${library} DIRECTORY)
if(CMAKE_HOST_WIN32)
    set(ENV{PATH} "${library_dir};$ENV{PATH}")
elseif(EMULATOR)
    set(ENV{WINEPATH} ${library_dir})
else()
    set(ENV{LD_LIBRARY_PATH} "${library_dir}:$ENV{LD_LIBRARY_PATH}")
endif()
build_example(c patrol-c-example WITHOUT Boost fmt PkgConfig Threads OPTIONS -DCMAKE_C_FLAGS=${C_FLAGS})
# On Windows, main() does not get its arguments in UTF-8.
if(NOT EMULATOR AND NOT CMAKE_HOST_WIN32)
    set(accent -é)
endif()
foreach(mode steer move)
    run(${example} ${bank} ${mode} c-${mode}${accent}.replay.json ${mode}.saved)
    expect_same_as_command_line("${printed}" c-${mode}${accent}.replay.json)
    set(c_output_${mode} "${printed}")
endforeach()

# The rest uses the host's own Mono and tools, which cannot load another system's library.
if(EMULATOR)
    return()
endif()

# C#
find_program(mcs mcs)
find_program(mono mono)
if(NOT mcs OR NOT mono)
    message(FATAL_ERROR "Testing the C# binding needs Mono's mcs and mono.")
endif()
file(GLOB_RECURSE binding ${prefix}/Patrol.cs)
foreach(program Example BindingTest)
    run(${mcs} -langversion:6 -warn:4 -warnaserror -out:${program}.exe ${binding} ${examples}/csharp/${program}.cs)
endforeach()
run(${mono} BindingTest.exe ${examples}/yard.patrol.json)
foreach(mode steer move)
    run(${mono} Example.exe ${bank} ${mode} ${mode}-é.replay.json)
    expect_same_as_command_line("${printed}" ${mode}-é.replay.json)
    expect("${printed}" "^${c_output_${mode}}$")
    # It ends in the same way when it goes on from the game that the C example saved.
    run(${mono} Example.exe ${bank} ${mode} resumed.replay.json ${mode}.saved)
    expect_same_as_command_line("${printed}" resumed.replay.json)
    expect("${c_output_${mode}}" "${printed}$")
endforeach()

if(CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
    set(ENV{PKG_CONFIG_PATH} ${library_dir}/pkgconfig)
    run(pkg-config --cflags --libs patrol)
    separate_arguments(flags UNIX_COMMAND "${printed}")
    run(cc ${examples}/c/main.c ${flags} -o by-pkg-config)
    run(./by-pkg-config ${bank} move by-pkg-config.replay.json move.saved)
    expect("${printed}" "^${c_output_move}$")

    # It exports just what the header declares.
    file(READ ${SOURCE_DIR}/core/api/patrol/patrol.h header)
    string(REGEX MATCHALL "\nPATROL_API [^(]+" declared "${header}")
    list(TRANSFORM declared REPLACE ".* " "")
    list(SORT declared)
    run(nm --dynamic --defined-only --format=just-symbols ${library})
    string(REGEX MATCHALL "[^\n]+" exported "${printed}")
    list(SORT exported)
    expect("${exported}" "^${declared}$")

    run(readelf --dynamic ${library})
    expect("${printed}" "SONAME[^\n]*libpatrol.so.1\\]")
    expect("${printed}" "RUNPATH[^\n]*ORIGIN")
    if(printed MATCHES "libfmt|libboost|libQt")
        message(FATAL_ERROR "libpatrol needs more than it should:\n${printed}")
    endif()
endif()
