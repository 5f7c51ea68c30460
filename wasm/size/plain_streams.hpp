#pragma once

// yaml-cpp's parser takes a std::istream and words its errors with std::stringstream. Any standard stream links and
// starts every locale facet, with scanf and printf behind them. Size.cmake includes this file first in the parser and
// in the module that calls it, and their streams are then the class below, which does only what they ask of one.
#include <charconv>
#include <iostream>
#include <sstream>
#include <string>
#include <type_traits>
#include <utility>

namespace playproof::wasm {

class PlainStream {
 public:
  using traits_type = std::char_traits<char>;
  using int_type = traits_type::int_type;

  explicit PlainStream(std::string text = {}) : text_(std::move(text)) {}

  bool good() const { return state_ == std::ios_base::goodbit; }
  bool operator!() const { return (state_ & std::ios_base::failbit) != 0; }
  void clear() { state_ = std::ios_base::goodbit; }
  void setstate(std::ios_base::iostate state) { state_ |= state; }

  int_type peek() const { return next_ < text_.size() ? traits_type::to_int_type(text_[next_]) : traits_type::eof(); }
  void putback(char /*last_read*/) { --next_; }

  int_type get() {
    const int_type next = peek();
    if (next == traits_type::eof()) {
      setstate(std::ios_base::eofbit | std::ios_base::failbit);
    } else {
      ++next_;
    }
    return next;
  }

  PlainStream& operator>>(int& number) {
    if (peek() == '+') ++next_;
    const auto [end, error] = std::from_chars(text_.data() + next_, text_.data() + text_.size(), number);
    if (error != std::errc{}) setstate(std::ios_base::failbit);
    next_ = static_cast<std::size_t>(end - text_.data());
    return *this;
  }

  PlainStream* rdbuf() { return this; }

  std::streamsize sgetn(char* out, std::streamsize most) {
    const std::size_t count = text_.copy(out, static_cast<std::size_t>(most), next_);
    next_ += count;
    return static_cast<std::streamsize>(count);
  }

  template <class T>
  PlainStream& operator<<(const T& value) {
    if constexpr (std::is_integral_v<T>) {
      text_ += std::to_string(value);
    } else {
      text_ += value;
    }
    return *this;
  }

  const std::string& str() const { return text_; }

 private:
  std::string text_;
  std::size_t next_ = 0;
  std::ios_base::iostate state_ = std::ios_base::goodbit;
};

}  // namespace playproof::wasm

namespace std {
using playproof_plain_stream = playproof::wasm::PlainStream;
}

#define istream playproof_plain_stream
#define istringstream playproof_plain_stream
#define stringstream playproof_plain_stream
#define streambuf playproof_plain_stream
