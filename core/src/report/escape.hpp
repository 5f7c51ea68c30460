#pragma once

#include <string>
#include <string_view>

#include "json/view.hpp"

/// Untrusted text as each format must write it for it to stay text. Control characters, bidirectional overrides and
/// bytes that are not UTF-8 become visible escapes in all of them, since any may be printed on a terminal.
namespace playproof::reporting {

/// One cell, quoted where needed. Line breaks and tabs are kept.
std::string csv_text(std::string_view text);

/// Adds a comma and the cell. A number, a boolean or a null needs no quotes, and a negative number is no formula.
void append_csv_cell(json::View value, std::string& out);

/// For an attribute or an element.
std::string xml_text(std::string_view text);

/// Prose inside a line or a table cell: no markup, link, mention or HTML.
std::string markdown_sentence(std::string_view text);

/// The same for a name, which is set as code where it can be.
std::string markdown_text(std::string_view text);

/// JSON that cannot end the `<script>` element which holds it.
std::string script_json(std::string_view json_text);

}  // namespace playproof::reporting
