#pragma once

#include <playproof/diagnostic.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace playproof::intake {

/// Unpacks one input that is compressed with gzip, and passes any other on as it is. How the bytes are split never
/// matters. It holds one small buffer, so a file that unpacks to far too much costs only the time to reach the limit.
class Unpacker {
 public:
  /// Takes the next bytes, and gives false when it wants no more.
  using Sink = std::function<bool(std::string_view)>;

  explicit Unpacker(Sink sink);
  ~Unpacker();

  /// False when no more is needed.
  bool feed(std::string_view bytes);

  /// Ends the input, and is ready for the next. Says why, if what the sink got is not the whole of it.
  std::optional<Diagnostic> finish();

 private:
  struct Inflater;
  enum class Stage { undecided, plain, packed, stopped };

  bool pass_on(std::string_view bytes);

  Sink sink_;
  Stage stage_ = Stage::undecided;
  std::string first_byte_;  ///< Held until the second tells whether it is gzip's mark.
  std::unique_ptr<Inflater> inflater_;
};

/// The same for an input in memory, up to limits::kInputBytes. Nothing for one that is not compressed.
Result<std::optional<std::string>> unpack(std::string_view bytes);

}  // namespace playproof::intake
