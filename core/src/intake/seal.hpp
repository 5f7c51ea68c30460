#pragma once

#include <playproof/intake.hpp>

#include <memory>

namespace playproof::intake {

/// What a file's exact bytes showed, for the stored runs in it.
struct Seal {
  SignatureCheck signature;
  std::shared_ptr<const Original> original;  ///< As in RunCheck, should intake change nothing.
};

/// A signature in the options takes the place of the file's own.
Seal seal_of(Original file, const IntakeOptions& options);

}  // namespace playproof::intake
