#pragma once

#include <string>

/// Where the files that go with this library are. `os::bundled_folder` is the third.
namespace playproof::posix {

std::string keeper_program();

/// The `playproof` program that is installed with this bundled folder, if there is one.
std::string program_beside(const std::string& bundled_folder);

/// Where the system does not tell which program is running, its `main` does.
void note_own_program(const std::string& path);

/// Empty when it is not known.
std::string own_program();

}  // namespace playproof::posix
