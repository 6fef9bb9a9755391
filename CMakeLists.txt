cmake_minimum_required(VERSION 3.18...3.30)
project(bridge_kernel LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

function(add_kernel name)
  set(kernel bridge/solver/kernel)
  nanobind_add_module(${name} NOMINSIZE ${kernel}/module.cpp ${kernel}/batch.cpp ${kernel}/search.cpp)
  target_link_libraries(${name} PRIVATE Threads::Threads)
  install(TARGETS ${name} LIBRARY DESTINATION bridge/solver)
endfunction()

# The portable kernel runs anywhere. On x86-64 a second one is built, which is loaded only if the CPU can run it.
add_kernel(_kernel)

include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
  #if !defined(__x86_64__) && !defined(_M_X64)
  #error
  #endif
  int main() {}" TARGET_IS_X86_64)

if(TARGET_IS_X86_64)
  add_kernel(_kernel_bmi2)
  target_compile_definitions(_kernel_bmi2 PRIVATE BRIDGE_BMI2)
  if(MSVC)
    target_compile_options(_kernel_bmi2 PRIVATE /arch:AVX2)
  else()
    target_compile_options(_kernel_bmi2 PRIVATE -mpopcnt -mbmi -mbmi2 -mavx2)
  endif()
endif()
