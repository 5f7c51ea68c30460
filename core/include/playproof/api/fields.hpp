#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include <playproof/result.hpp>
#include <playproof/timestamp.hpp>

/// How <playproof/api/calls.hpp> describes requests, so that a binding for another language can follow from them.
///
/// A field is a `std::string_view` (a payload), a SharedText (a payload that the answer keeps), a string, a `bool`, a
/// count, a time, an enumeration, labels, a record or a handle; or a vector or an optional of these. A pointer to a
/// handle is required, and any other field may be left at its default.
namespace playproof::api {

template <auto Member>
struct Field {
  const char* name;
  static constexpr auto kMember = Member;
};

/// The fields of a record, which crosses the boundary by value: a tuple of Field.
template <class T>
inline constexpr auto kFields = nullptr;

/// The name of a handle: an object that stays in the core, to which the other side only refers.
template <class T>
inline constexpr const char* kHandle = nullptr;

template <class T>
struct Call {
  using Request = T;
  const char* name;
};

using Labels = std::map<std::string, std::string>;

template <class T>
inline constexpr bool kIsRecord = !std::is_null_pointer_v<decltype(kFields<T>)>;
template <class T>
inline constexpr bool kIsHandle = kHandle<T> != nullptr;

/// Whether T is `Template<...>`.
template <class T, template <class...> class Template>
inline constexpr bool kIs = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool kIs<Template<Arguments...>, Template> = true;

/// Calls `visit` with each item of a tuple of Field or of Call.
template <class Tuple, class Visit>
void for_each(const Tuple& items, const Visit& visit) {
  std::apply([&visit](const auto&... item) { (visit(item), ...); }, items);
}

template <class Record, class Described>
using FieldType = std::remove_reference_t<decltype(std::declval<Record&>().*Described::kMember)>;

/// The answer to a request as a Result, also where it cannot fail.
template <class Request>
auto result_of(const Request& request) {
  if constexpr (kIs<decltype(request.answer()), Result>) {
    return request.answer();
  } else {
    return Result<decltype(request.answer())>(request.answer());
  }
}

/// What a request gives when it is not refused: a handle, Text, Numbers, or a value that has a `to_json`.
template <class Request>
using AnswerType = decltype(*result_of(std::declval<Request>()));

}  // namespace playproof::api
