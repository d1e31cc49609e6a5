# Installs the library, moves it, and builds and runs tests/package against it as a game would, with Qt and the
# libraries that read other editors' maps out of reach.
set(scratch ${BUILD_DIR}/tests/installed_package)
file(REMOVE_RECURSE ${scratch})

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD_DIR} --config ${CONFIG} --component library --prefix ${scratch}/first)
file(RENAME ${scratch}/first ${scratch}/moved)

file(GLOB_RECURSE package_files ${scratch}/moved/*.cmake)
foreach(file IN LISTS package_files)
    file(STRINGS ${file} unwanted REGEX "pugixml|ZLIB|[Zz]std")
    if(unwanted)
        message(FATAL_ERROR "${file} makes a game link more than it needs:\n${unwanted}")
    endif()
endforeach()

run(${CMAKE_COMMAND} -S ${SOURCE_DIR}/tests/package -B ${scratch}/build -G ${GENERATOR} --no-warn-unused-cli
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_PREFIX_PATH=${scratch}/moved -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
    -DCMAKE_DISABLE_FIND_PACKAGE_pugixml=ON -DCMAKE_DISABLE_FIND_PACKAGE_ZLIB=ON)
run(${CMAKE_COMMAND} --build ${scratch}/build)

find_program(example patrol-example PATHS ${scratch}/build PATH_SUFFIXES Debug NO_DEFAULT_PATH REQUIRED)
execute_process(COMMAND ${example} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed MATCHES "discover by Slow.*drop by Slow.*catch by Quick.*score 3")
    message(FATAL_ERROR "The example printed:\n${printed}")
endif()
