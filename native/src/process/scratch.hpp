#pragma once

#include <playproof/result.hpp>

#include <string>
#include <utility>

namespace playproof::process {

/// A private temporary folder, removed with all that it holds.
class Scratch {
 public:
  static Result<Scratch> make();

  Scratch(Scratch&& other) noexcept : path_(std::exchange(other.path_, {})) {}
  Scratch& operator=(Scratch&&) = delete;
  ~Scratch();

  const std::string& path() const { return path_; }

 private:
  explicit Scratch(std::string path) : path_(std::move(path)) {}

  std::string path_;
};

}  // namespace playproof::process
