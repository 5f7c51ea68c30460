#include "intake/unpacker.hpp"

#include <playproof/limits.hpp>

#include <algorithm>
#include <new>
#include <utility>
#include <vector>

#include "base/text.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "base/codes/general.hpp"

namespace playproof::intake {
namespace {

constexpr std::string_view kGzipMark = "\x1F\x8B";

Diagnostic unpacks_to_too_much() {
  return {.code = codes::input_too_large,
          .help = text::concat({"Unpacked, the input is larger than the limit of ",
                                text::byte_size(limits::kInputBytes), ". Split it between runs."})};
}

Diagnostic damaged_gzip() {
  return {.code = codes::damaged_gzip,
          .help =
              "The input is compressed with gzip, but is cut short or damaged. Fetch it again, or unpack what is "
              "left with `gzip -dc`."};
}

}  // namespace

/// A gzip file is any number of members, as `cat a.gz b.gz` makes it.
struct Unpacker::Inflater {
  static constexpr std::size_t kBufferBytes = 64 << 10;
  static constexpr int kGzipOnly = 16 + MAX_WBITS;

  Inflater() {
    if (inflateInit2(&stream, kGzipOnly) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream); }

  bool feed(std::string_view bytes, const Sink& sink) {
    // A file may also go on for ever without unpacking to anything.
    if (bytes.size() > limits::kInputBytes - packed_size) return fail(unpacks_to_too_much());
    packed_size += bytes.size();
    for (bool has_more = false; has_more || !bytes.empty();) {
      // Tapes and some stores pad a file with zeros.
      if (!in_member) bytes.remove_prefix(std::min(bytes.find_first_not_of('\0'), bytes.size()));
      if (!in_member && bytes.empty()) break;
      stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
      stream.avail_in = static_cast<uInt>(bytes.size());
      stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
      stream.avail_out = static_cast<uInt>(buffer.size());
      const int status = inflate(&stream, Z_NO_FLUSH);
      bytes.remove_prefix(bytes.size() - stream.avail_in);
      in_member = status != Z_STREAM_END;
      has_more = in_member && stream.avail_out == 0;
      const std::size_t size = buffer.size() - stream.avail_out;
      if (size > limits::kInputBytes - unpacked_size) return fail(unpacks_to_too_much());
      unpacked_size += size;
      if (!sink({buffer.data(), size})) return false;
      if (status != Z_OK && status != Z_BUF_ERROR && in_member) return fail(damaged_gzip());
      if (!in_member) inflateReset(&stream);
    }
    return true;
  }

  bool fail(Diagnostic reason) {
    problem = std::move(reason);
    return false;
  }

  z_stream stream{};
  std::vector<char> buffer = std::vector<char>(kBufferBytes);
  std::size_t packed_size = 0;
  std::size_t unpacked_size = 0;
  bool in_member = true;
  std::optional<Diagnostic> problem;
};

Unpacker::Unpacker(Sink sink) : sink_(std::move(sink)) {}
Unpacker::~Unpacker() = default;

bool Unpacker::feed(std::string_view bytes) {
  if (stage_ != Stage::undecided) return pass_on(bytes);
  if (first_byte_.size() + bytes.size() < kGzipMark.size()) {
    first_byte_ += bytes;
    return true;
  }
  const bool is_packed = text::concat({first_byte_, bytes.substr(0, kGzipMark.size())}).starts_with(kGzipMark);
  stage_ = is_packed ? Stage::packed : Stage::plain;
  if (is_packed) inflater_ = std::make_unique<Inflater>();
  return pass_on(std::exchange(first_byte_, {})) && pass_on(bytes);
}

bool Unpacker::pass_on(std::string_view bytes) {
  if (stage_ == Stage::stopped) return false;
  const bool wants_more = bytes.empty() || (inflater_ ? inflater_->feed(bytes, sink_) : sink_(bytes));
  if (!wants_more) stage_ = Stage::stopped;
  return wants_more;
}

std::optional<Diagnostic> Unpacker::finish() {
  pass_on(std::exchange(first_byte_, {}));
  const bool is_cut = std::exchange(stage_, Stage::undecided) == Stage::packed && inflater_->in_member;
  const std::unique_ptr<Inflater> inflater = std::move(inflater_);
  if (is_cut) return damaged_gzip();
  return inflater ? inflater->problem : std::nullopt;
}

Result<std::optional<std::string>> unpack(std::string_view bytes) {
  if (!bytes.starts_with(kGzipMark)) return std::optional<std::string>();
  std::string text;
  Unpacker unpacker([&text](std::string_view piece) {
    text += piece;
    return true;
  });
  unpacker.feed(bytes);
  if (std::optional<Diagnostic> problem = unpacker.finish()) return *std::move(problem);
  return std::optional(std::move(text));
}

}  // namespace playproof::intake
