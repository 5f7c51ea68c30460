#include "history/columns.hpp"

#include <zlib.h>

#include "base/codes/history.hpp"

namespace playproof::store {
namespace {

constexpr std::int64_t kFailing = 1;
constexpr std::int64_t kSound = 2;
constexpr std::int64_t kReached = 4;
constexpr std::int64_t kHeard = 8;

}  // namespace

std::string compressed(std::string_view bytes) {
  std::string packed(bytes.size(), '\0');
  uLongf size = packed.size();
  const int status = compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                              reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return status == Z_OK && size < bytes.size() ? packed.substr(0, size) : std::string(bytes);
}

std::string uncompressed(const sql::Connection& database, const sql::Rows& rows, int size_column) {
  const auto size = static_cast<std::uint64_t>(rows.number(size_column));
  const std::string_view packed = rows.bytes(size_column + 1);
  if (size == packed.size()) return std::string(packed);
  std::string bytes(std::min<std::uint64_t>(size, limits::kInputBytes), '\0');
  uLongf length = bytes.size();
  const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                                reinterpret_cast<const Bytef*>(packed.data()), packed.size());
  if (status != Z_OK || length != size)
    database.fail(codes::altered_run, "A stored run is damaged. Restore the database from a backup.");
  return bytes;
}

std::int64_t to_column(history::Standing standing) {
  return (standing.failing == true ? kFailing : 0) | (standing.failing == false ? kSound : 0) |
         (standing.reached ? kReached : 0) | (standing.heard ? kHeard : 0);
}

history::Standing standing_from(std::int64_t column) {
  history::Standing standing{.reached = (column & kReached) != 0, .heard = (column & kHeard) != 0};
  if ((column & (kFailing | kSound)) != 0) standing.failing = (column & kFailing) != 0;
  return standing;
}

}  // namespace playproof::store
