cmake_minimum_required(VERSION 3.16)
project(pi C)
find_package(PAL REQUIRED)

add_library(integral STATIC integral.c)
pal_kernels(integral)

add_executable(pi main.c)
target_link_libraries(pi PRIVATE integral)
