# Built into both programs, so that they work wherever they are unpacked.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} packs/*.toml examples/* icons/*)
add_library(vedette_resources STATIC ${files})
target_link_libraries(vedette_resources PRIVATE Qt6::Core)
set_target_properties(vedette_resources PROPERTIES UNITY_BUILD OFF)
qt_add_resources(vedette_resources shipped PREFIX / FILES ${files})
