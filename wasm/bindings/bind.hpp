#pragma once

#include <emscripten/bind.h>
#include <emscripten/em_asm.h>
#include <emscripten/val.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <playproof/api/calls.hpp>
#include <utility>

/// Embind for <playproof/api/calls.hpp>: a call is a function, a record a value object, and a handle a class.
/// JavaScript has checked each request against the same description.
namespace playproof::wasm {

using emscripten::val;

inline val view_of(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// Leaves WebAssembly at once, with the error that JavaScript itself gives when memory is short.
inline void run_out_of_memory() { EM_ASM(throw new RangeError("WebAssembly memory cannot grow")); }

/// Bytes that JavaScript writes in place. Embind's std::string would copy them twice and alter lone surrogates.
class Payload {
 public:
  /// Keeps the content, and gives a view that lasts until the memory grows.
  val resize(std::size_t size) {
    // Unlike a vector, realloc neither clears the new bytes nor copies when it can grow in place.
    bytes_->reset(static_cast<char*>(std::realloc(bytes_->release(), size + 1)));
    if (!*bytes_) run_out_of_memory();
    size_ = size;
    return bytes();
  }

  val bytes() const { return view_of(text()); }
  std::string_view text() const { return {bytes_->get(), size_}; }
  /// After this it must not be resized.
  SharedText share() const { return {text(), bytes_}; }

 private:
  using Bytes = std::unique_ptr<char, void (*)(void*)>;
  std::shared_ptr<Bytes> bytes_ = std::make_shared<Bytes>(nullptr, std::free);
  std::size_t size_ = 0;
};

struct Reply {
  bool refused = false;
  /// A handle, or bytes that last until the next call: Numbers, or the UTF-8 of an answer or of a refusal.
  val content = val::undefined();
};

inline std::string& last_answer() {
  static std::string only;
  return only;
}

inline Reply reply_with(std::string text, bool refused = false) {
  last_answer() = std::move(text);
  return {refused, view_of(last_answer())};
}

template <class T>
void read(const val& from, T& to) {
  if (from.isUndefined()) return;
  if constexpr (std::is_same_v<T, std::string_view>) {
    to = from.as<Payload*>(emscripten::allow_raw_pointers())->text();
  } else if constexpr (std::is_same_v<T, SharedText>) {
    to = from.as<Payload*>(emscripten::allow_raw_pointers())->share();
  } else if constexpr (std::is_pointer_v<T>) {
    to = from.as<T>(emscripten::allow_raw_pointers());
  } else if constexpr (api::kIsHandle<T>) {
    to = *from.as<T*>(emscripten::allow_raw_pointers());
  } else if constexpr (api::kIs<T, std::optional>) {
    using Value = typename T::value_type;
    if constexpr (api::kIsHandle<Value>) {
      to = *from.as<Value*>(emscripten::allow_raw_pointers());
    } else {
      read(from, to.emplace());
    }
  } else if constexpr (api::kIs<T, std::vector>) {
    to.resize(from["length"].as<std::size_t>());
    for (std::size_t index = 0; index < to.size(); ++index) read(from[index], to[index]);
  } else if constexpr (std::is_same_v<T, api::Labels>) {
    std::vector<std::vector<std::string>> pairs;
    read(from, pairs);
    for (const std::vector<std::string>& pair : pairs) to[pair.at(0)] = pair.at(1);
  } else if constexpr (std::is_same_v<T, Timestamp>) {
    to = Timestamp(Timestamp::duration(static_cast<Timestamp::rep>(from.as<double>())));
  } else if constexpr (std::is_enum_v<T>) {
    to = named<T>(from.as<std::string>()).value();
  } else {
    to = from.as<T>();
  }
}

template <class Record, auto Member>
void set_field(Record& record, val value) {  // NOLINT(performance-unnecessary-value-param): as Embind passes it.
  read(value, record.*Member);
}

/// A value object needs a getter, though no request travels back.
template <class Record>
val no_field(const Record& /*record*/) {
  return val::undefined();
}

template <class T>
inline bool is_bound = false;

/// Registers the records and handles that T is made of, each once.
template <class T>
void bind_type() {
  if constexpr (std::is_pointer_v<T>) {
    bind_type<std::remove_const_t<std::remove_pointer_t<T>>>();
  } else if constexpr (api::kIs<T, std::optional> || api::kIs<T, std::vector>) {
    bind_type<typename T::value_type>();
  } else if constexpr (api::kIsHandle<T>) {
    if (!std::exchange(is_bound<T>, true)) const emscripten::class_<T> handle(api::kHandle<T>);
  } else if constexpr (api::kIsRecord<T>) {
    if (std::exchange(is_bound<T>, true)) return;
    emscripten::value_object<T> record("Record");
    api::for_each(api::kFields<T>, [&record]<class Described>(const Described& field) {
      bind_type<api::FieldType<T, Described>>();
      record.field(field.name, &no_field<T>, &set_field<T, Described::kMember>);
    });
  }
}

template <class Request>
Reply reply_to(const Request& request) {
  using Answer = api::AnswerType<Request>;
  std::string().swap(last_answer());
  Result<Answer> answer = api::result_of(request);
  if (!answer) return reply_with(to_json(answer.diagnostics()), true);
  if constexpr (api::kIsHandle<Answer>) {
    return {.content = val(std::make_unique<Answer>(std::move(*answer)))};
  } else if constexpr (std::is_same_v<Answer, api::Text>) {
    return reply_with(std::move(answer->text));
  } else if constexpr (std::is_same_v<Answer, api::Numbers>) {
    return reply_with({reinterpret_cast<const char*>(answer->values.data()), answer->values.size() * sizeof(double)});
  } else {
    return reply_with(to_json(std::move(*answer)));
  }
}

/// Makes a module of a tuple of calls.
template <class Calls>
void bind_calls(const Calls& calls) {
  std::set_new_handler(run_out_of_memory);
  emscripten::constant("maxInputBytes", limits::kInputBytes);
  emscripten::class_<Payload>("Payload")
      .template constructor<>()
      .function("resize", &Payload::resize)
      .function("bytes", &Payload::bytes);
  emscripten::value_object<Reply>("Reply").field("refused", &Reply::refused).field("content", &Reply::content);
  const auto bind_call = []<class Request>(const api::Call<Request>& call) {
    bind_type<Request>();
    if constexpr (api::kIsHandle<api::AnswerType<Request>>) bind_type<api::AnswerType<Request>>();
    emscripten::function(call.name, &reply_to<Request>);
  };
  api::for_each(calls, bind_call);
}

}  // namespace playproof::wasm
