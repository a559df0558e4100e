find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# Optimising the tests themselves would double the build and speed up nothing.
add_library(test_settings INTERFACE)
target_compile_options(test_settings INTERFACE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")
target_link_libraries(test_settings INTERFACE GTest::gtest GTest::gmock rapidcheck rapidcheck_gtest)

add_library(test_support STATIC)
vedette_sources(test_support support)
target_link_libraries(test_support PUBLIC vedette_core PRIVATE test_settings)
set_source_files_properties(support/paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "VEDETTE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

add_executable(core_tests core_main.cpp)
vedette_sources(core_tests core)
target_link_libraries(core_tests PRIVATE test_support test_settings Qt6::Sql Qt6::Test)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
