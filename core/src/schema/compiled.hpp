#pragma once

#include <playproof/schema.hpp>

#include <string>
#include <utility>

#include "schema/model.hpp"
#include "schema/tables.hpp"
#include "yaml/document.hpp"

namespace playproof::schema {

/// What a Schema holds.
struct Compiled {
  Compiled(Node model, std::string written, std::string hash, Diagnostics doubts)
      : root(std::move(model)),
        tables(root),
        json(std::move(written)),
        digest(std::move(hash)),
        warnings(std::move(doubts)) {}

  Node root;
  Tables tables;
  std::string json;  ///< As written, compact.
  std::string digest;
  Diagnostics warnings;
};

/// Compiles a schema that is part of a document. Reports every problem, with its line.
Result<Schema> compile(const yaml::Node& written);

}  // namespace playproof::schema
