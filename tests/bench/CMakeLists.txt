# Peers are needed only here, so the rest of the tests build without them.
find_package(simdjson QUIET)
find_package(RapidJSON QUIET)
if(simdjson_FOUND AND RapidJSON_FOUND)
  add_executable(bench_verify verify_peers.cpp)
  playproof_configure_target(bench_verify)
  target_link_libraries(bench_verify PRIVATE playproof::core simdjson::simdjson)
endif()

if(simdjson_FOUND)
  add_executable(bench_reconcile reconcile_timing.cpp)
  playproof_configure_target(bench_reconcile)
  target_link_libraries(bench_reconcile PRIVATE playproof::core simdjson::simdjson)
endif()
