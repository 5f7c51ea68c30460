#pragma once

#include <playproof/intake.hpp>

#include <string>
#include <vector>

#include "intake/shelf.hpp"

namespace playproof::intake {

/// An input that is a catalog, a contract or a schema.
struct RuleFile {
  InputReport* report = nullptr;
  std::string text;
};

/// Compiles the files onto the shelf, and gives each that cannot be compiled its reasons.
void shelve_files(const std::vector<RuleFile>& files, Shelf& shelf);

}  // namespace playproof::intake
