cmake_minimum_required(VERSION 3.10)
project(first-game C)

find_package(libbattleship 1.0 REQUIRED)
add_executable(first-game first-game.c)
target_link_libraries(first-game PRIVATE libbattleship::battleship)

if(TARGET libbattleship::static)
  add_executable(first-game-static first-game.c)
  target_link_libraries(first-game-static PRIVATE libbattleship::static)
endif()

find_package(libbattleship 2.0 QUIET)
if(libbattleship_FOUND)
  message(FATAL_ERROR "Version 1 was taken for version 2")
endif()
