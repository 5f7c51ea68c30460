#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace playproof::schema {

/// Numbers distinct texts from 0 in the order in which they are added, and finds them by hash.
class NameIndex {
 public:
  static constexpr std::uint32_t kAbsent = UINT32_MAX;

  /// False when the text is already there.
  bool add(std::string_view name);
  std::uint32_t find(std::string_view name) const;
  /// Forgets the texts and keeps the memory.
  void clear();

  std::size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    std::uint32_t offset;
    std::uint32_t size;
  };

  std::string_view name(std::uint32_t number) const {
    return {bytes_.data() + entries_[number].offset, entries_[number].size};
  }
  /// The slot that holds the text, or the empty one where it would go.
  std::size_t slot_of(std::string_view name) const;

  std::string bytes_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;  ///< A power of two of them, at most a quarter in use.
};

}  // namespace playproof::schema
