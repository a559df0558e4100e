add_executable(vedette WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(vedette PRIVATE vedette_ui)
target_compile_definitions(vedette PRIVATE VEDETTE_VERSION="${PROJECT_VERSION}")

add_executable(vedette-cli)
vedette_sources(vedette-cli cli)
target_link_libraries(vedette-cli PRIVATE vedette_paper)
target_compile_definitions(vedette-cli PRIVATE VEDETTE_VERSION="${PROJECT_VERSION}")
