#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "verify/cursor.hpp"
#include "verify/outline.hpp"

namespace playproof::verifier {

/// The keys of an object that maps hosts to something. Names point into the input where they can.
class HostList {
 public:
  /// Reads the object, calling `read_value(name)` with the cursor at each host's value.
  template <class ReadValue>
  void read(Cursor& cursor, ReadValue&& read_value) {
    if (!cursor.expect(json::Kind::object, "an object of hosts")) return;
    json::Reader& reader = cursor.reader;
    for (bool more = reader.begin_members(); more && has_room(cursor); more = reader.more_members()) {
      const std::string_view name = add(reader.key(scratch_));
      cursor.host = name;
      cursor.enter(name);
      read_value(name);
      cursor.leave();
    }
    cursor.host.reset();
    if (!ascending_) check_repeats(cursor);
  }

  std::size_t size() const { return names_.size(); }
  /// In byte order.
  std::vector<std::string_view> sorted_names() const;
  /// Whether both have the same names in the same order.
  bool repeats(const HostList& other) const;
  /// As `order_of`, but empty when the names are already in order.
  std::vector<std::uint32_t> order() const { return ascending_ ? std::vector<std::uint32_t>() : order_of(names_); }
  /// Hands the names over, in byte order.
  void move_into(Outline& outline) &&;

 private:
  bool has_room(Cursor& cursor) const { return names_.size() < limits::kHosts || refuse_more(cursor); }
  static bool refuse_more(Cursor& cursor);
  std::string_view keep_decoded();
  std::string_view add(std::string_view name);
  void check_repeats(Cursor& cursor) const;

  std::vector<std::string_view> names_;
  std::deque<std::string> decoded_names_;
  std::string scratch_;
  bool ascending_ = true;  ///< As we write them. Then no name can be there twice.
};

}  // namespace playproof::verifier
