# Clang with libc++, the compiler and the standard library of macOS.
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
list(APPEND CMAKE_PREFIX_PATH $ENV{PATROL_LIBRARIES})
