# Installs the library, moves it, and builds and runs tests/package against it as a game would, with Qt out of reach.
set(scratch ${BUILD_DIR}/tests/installed_package)
file(REMOVE_RECURSE ${scratch})

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD_DIR} --config ${CONFIG} --component library --prefix ${scratch}/first)
file(RENAME ${scratch}/first ${scratch}/moved)
run(${CMAKE_COMMAND} -S ${SOURCE_DIR}/tests/package -B ${scratch}/build -G ${GENERATOR} --no-warn-unused-cli
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_PREFIX_PATH=${scratch}/moved -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)
run(${CMAKE_COMMAND} --build ${scratch}/build)

find_program(example patrol-example PATHS ${scratch}/build PATH_SUFFIXES Debug NO_DEFAULT_PATH REQUIRED)
execute_process(COMMAND ${example} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed MATCHES "discover by Slow.*drop by Slow.*catch by Quick.*score 3")
    message(FATAL_ERROR "The example printed:\n${printed}")
endif()
