find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
find_package(GIF 5.1 REQUIRED)

patrol_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(patrol_ui STATIC ${sources})
set_target_properties(patrol_ui PROPERTIES AUTOMOC ON)
patrol_unite_folders(patrol_ui)
target_link_libraries(patrol_ui PUBLIC Patrol::tools Qt6::Widgets Qt6::Svg PRIVATE GIF::GIF)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/examples/*.json)
qt_add_resources(patrol_ui resources PREFIX / BASE ${resources} FILES ${embedded})
include(${resources}/translations/translations.cmake OPTIONAL)
