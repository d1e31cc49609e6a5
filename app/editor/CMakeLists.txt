find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)

add_executable(patrol-editor WIN32 MACOSX_BUNDLE main.cpp export_options.cpp)
target_link_libraries(patrol-editor PRIVATE patrol_ui)
target_compile_definitions(patrol-editor PRIVATE PATROL_VERSION="${PROJECT_VERSION}")
