// The program that a keeper becomes, to be rid of its caller's memory. Programs that were linked with any release run
// it, so its arguments, settings and pipes stay as they are.
#include <cstdio>
#include <cstdlib>

#include "keeper/keeper.hpp"

int main(int count, char** words, char** settings) {
  const auto id = [&](int index) { return count == 4 ? static_cast<int>(std::strtol(words[index], nullptr, 10)) : 0; };
  if (id(1) <= 0) {
    std::fputs("playproof starts this program by itself, to look after a run.\n", stderr);
    return 2;
  }
  playproof::keeper::keep({.program = id(1), .caller = id(2), .callers_group = id(3)}, settings);
}
