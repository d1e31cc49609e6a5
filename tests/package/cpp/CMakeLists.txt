# A project of its own, as a game would be. It is built against the installed package.
cmake_minimum_required(VERSION 3.22)
project(PatrolExample LANGUAGES CXX)

find_package(Patrol 1.0 REQUIRED)

add_executable(patrol-example main.cpp)
target_link_libraries(patrol-example PRIVATE Patrol::core)
