#pragma once

#include <string>

#include "schema/model.hpp"
#include "schema/tables.hpp"

namespace playproof::schema {

/// What a Schema holds.
struct Compiled {
  Node root;
  Tables tables;
  std::string json;  ///< As written, compact.
  std::string digest;
};

}  // namespace playproof::schema
