#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// One line of a secrets file, as shells, `.env` files and people write it.
namespace playproof::secrets {

struct Assignment {
  std::string_view name;
  std::string_view value;  ///< As written, to the end of the line.
};

/// `NAME=value`, also after `export` and its like, or `name: value` where the name is a secret's.
std::optional<Assignment> assignment_in(std::string_view line);

/// Of a line such as `export A=x && export B=y`. Without a shell's keyword it may be a connection string, of which only
/// the parts with a secret's name count. A line of one command has none.
std::vector<Assignment> assignments_among_commands(std::string_view line);

/// Whether the whole line stands in quotes, apart from a comma or a comment after them.
bool is_quoted(std::string_view line);

/// The values of a line such as `"one", "two"`. Any other line has none.
std::vector<std::string> quoted_items_in(std::string_view line);

struct Readings {
  std::vector<std::string>
      values;             ///< Shells, Docker and YAML differ on quotes and backslashes, so there may be several.
  std::string_view rest;  ///< A further assignment on the same line.
  char open_quote = 0;    ///< Set when the value goes on in the next line.
};

Readings readings_of(std::string_view written);

}  // namespace playproof::secrets
