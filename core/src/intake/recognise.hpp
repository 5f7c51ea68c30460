#pragma once

#include <playproof/intake.hpp>

#include <string_view>

#include "base/codes/general.hpp"

namespace playproof::intake {

struct Recognition {
  InputKind kind = InputKind::unknown;
  std::string_view remark;  ///< For `other`: what it is.
  std::string_view code = codes::not_a_run;
};

inline constexpr std::string_view kStraySignature = "This is a signature, and no result of that name is here.";

/// What a file is in which no run was found. `start` is its text, or its first limits::kDocumentBytes and more.
/// Whatever might be the output of a job that died early stays `unknown`.
Recognition recognise(std::string_view name, std::string_view start);

/// Whether the text is meant as a checks file, sound or not, of which its owner should then hear.
bool reads_as_checks(std::string_view text);

/// Its files would read as one damaged log.
bool is_tar_archive(std::string_view start);

}  // namespace playproof::intake
