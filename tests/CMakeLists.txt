# One program for each directory, <area>_tests, so that an area builds and runs alone.
include_directories(.)

find_sources(support_sources support/*.cpp)
list(TRANSFORM support_sources PREPEND ${PROJECT_SOURCE_DIR}/)
add_library(test_support STATIC ${support_sources})

add_custom_target(tests)
find_sources(test_sources *_test.cpp)
list(TRANSFORM test_sources REPLACE "^tests/([^/]+)/.*" "\\1" OUTPUT_VARIABLE areas)
list(REMOVE_DUPLICATES areas)

foreach(area IN LISTS areas)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${area}/*.cpp)
  add_executable(${area}_tests ${sources})
  target_link_libraries(${area}_tests PRIVATE test_support)
  if(area STREQUAL "lab")
    target_link_libraries(${area}_tests PRIVATE lab)
  elseif(area STREQUAL "base")
    target_link_libraries(${area}_tests PRIVATE numeric)
  else()
    target_link_libraries(${area}_tests PRIVATE engine)
  endif()
  target_precompile_headers(${area}_tests REUSE_FROM numeric)
  if(EMSCRIPTEN)
    # Tests read files by their path from the project's root. -O1 links without wasm-opt.
    set_target_properties(${area}_tests PROPERTIES SUFFIX .cjs)
    target_link_options(${area}_tests PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
  endif()
  add_dependencies(tests ${area}_tests)
  add_test(NAME ${area} COMMAND ${area}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

if(NOT EMSCRIPTEN AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # All that shares the precompiled header must agree on this. The lab does not, and stays quick.
  list(TRANSFORM areas APPEND _tests OUTPUT_VARIABLE test_programs)
  set_property(TARGET numeric engine ${test_programs} APPEND
    PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
  add_executable(config_fuzzer fuzz/config_fuzzer.cpp)
  target_link_libraries(config_fuzzer PRIVATE engine)
  target_link_options(config_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
