# Each NAME_fuzzer.cpp is a program. With VEDETTE_FUZZ libFuzzer drives it; otherwise it is a test that replays its
# seeds and the findings that were kept.
if(VEDETTE_FUZZ)
    add_library(test_support STATIC ../support/paths.cpp ../support/random_play.cpp ../support/test_game.cpp)
    target_link_libraries(test_support PUBLIC vedette_core)
    target_compile_definitions(test_support PRIVATE "VEDETTE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
endif()

add_library(fuzz_support STATIC exercise.cpp)
target_link_libraries(fuzz_support PUBLIC test_support)
add_library(fuzz_replay OBJECT replay_main.cpp)
target_link_libraries(fuzz_replay PUBLIC fuzz_support)
add_library(fuzz_mutator OBJECT token_mutator.cpp)
target_link_libraries(fuzz_mutator PUBLIC fuzz_support)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.cpp)
foreach(source IN LISTS sources)
    string(REPLACE _fuzzer.cpp "" name ${source})
    add_executable(${name}_fuzzer ${source})
    if(VEDETTE_FUZZ)
        target_link_libraries(${name}_fuzzer PRIVATE fuzz_mutator)
        target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(${name}_fuzzer PRIVATE fuzz_replay)
        add_test(NAME Fuzz.${name} COMMAND ${name}_fuzzer seeds/${name} findings/${name}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(Fuzz.${name} PROPERTIES TIMEOUT 300)
    endif()
endforeach()
