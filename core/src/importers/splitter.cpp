#include "importers/splitter.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "json/lexer.hpp"
#include "result/keys.hpp"

namespace playproof::importers {
namespace {

struct Nesting {
  Role parent;
  char opener;
  std::string_view key;  ///< Empty for any.
  Role child;
};

constexpr Nesting kNestings[] = {
    {Role::outside, '{', "", Role::document},  {Role::outside, '[', "", Role::list},
    {Role::list, '{', "", Role::document},     {Role::document, '[', "\"results\"", Role::page},
    {Role::page, '{', "", Role::page_item},    {Role::document, '[', "\"plays\"", Role::plays},
    {Role::plays, '{', "", Role::play},        {Role::play, '[', "\"tasks\"", Role::tasks},
    {Role::tasks, '{', "", Role::task},        {Role::task, '{', "\"hosts\"", Role::hosts},
    {Role::hosts, '{', "", Role::host_result},
};

Role role_in(Role parent, char opener, std::string_view key) {
  for (const Nesting& nesting : kNestings) {
    if (nesting.parent == parent && nesting.opener == opener && (nesting.key.empty() || nesting.key == key))
      return nesting.child;
  }
  return Role::opaque;
}

/// What may stand between strings and brackets: separators, numbers, and the letters of the literals.
constexpr auto kFiller = [] {
  std::array<bool, 256> filler{};
  for (const char c : std::string_view(" \t,:0123456789+-.EtruefalsenullNaNInfinity"))
    filler[static_cast<unsigned char>(c)] = true;
  return filler;
}();

/// Whether the start of a document is that of a result, and a value may follow.
bool is_result_awaiting_value(std::string_view start) {
  const std::size_t last = start.find_last_not_of(" \t\n");
  if (last == std::string_view::npos || std::string_view(":,[").find(start[last]) == std::string_view::npos)
    return false;
  constexpr std::size_t kHeadBytes = 256;
  const std::string_view head = start.substr(0, kHeadBytes);
  const std::string_view after_quote = head.substr(head.find('"') + 1);
  const std::string_view key = after_quote.substr(0, after_quote.find('"'));
  // A line of `ansible-runner worker` starts so.
  if (key == "status") return false;
  const auto has_key = [key](const auto& keys) { return std::find(keys.begin(), keys.end(), key) != keys.end(); };
  return has_key(result::kRunKeys) || has_key(result::kReportsKeys);
}

}  // namespace

bool Splitter::starts_document(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  const std::string_view rest = text::trim(line.substr(1));
  return rest.empty() || rest.front() == (line.front() == '{' ? '"' : '{');
}

bool Splitter::feed(std::string_view piece, bool starts_line) {
  // In JSON Lines, a line that was cut between two tokens must not swallow those after it. A result that is
  // cut spoils its whole input anyway, so it may break its lines anywhere.
  const bool expects_item =
      inside_document() && opaque_depth_ == 0 && role_in(open_.back().role, '{', "") != Role::opaque;
  if (starts_line && piece.starts_with("{\"") && !expects_item && !is_result_awaiting_value(open_document())) abandon();

  const char* end = piece.data() + piece.size();
  unkept_ = piece.data();
  for (const char* at = piece.data(); at != end;) {
    const char* next = step(at, end);
    if (next == nullptr) {
      if (inside_document()) keep_until(at);
      abandon();
      return false;
    }
    at = next;
  }
  if (inside_document()) keep_until(end);
  return true;
}

bool Splitter::end_line() {
  const bool torn = place_ != Place::between_tokens;
  if (torn) abandon();
  if (inside_document()) text_ += '\n';
  return !torn;
}

void Splitter::abandon() {
  if (inside_document()) sink_.take_torn(text_);
  text_.clear();
  open_.clear();
  opaque_depth_ = 0;
  place_ = Place::between_tokens;
}

const char* Splitter::step(const char* at, const char* end) {
  switch (place_) {
    case Place::between_tokens: return step_between_tokens(at, end);
    case Place::in_string: return step_in_string(at, end);
    case Place::after_backslash: break;
  }
  place_ = Place::in_string;
  return at + 1;
}

const char* Splitter::step_between_tokens(const char* at, const char* end) {
  const char c = *at;
  if (c == ' ') return json::skip_space(at, end);
  const bool is_in_list = inside_document() && opaque_depth_ == 0 && open_.back().role == Role::list;
  if (is_in_list && c != '{' && c != ']' && c != ',' && c != '\t') sink_.note_other_item();
  if (c == '{' || c == '[') {
    open(at);
  } else if (inside_document() && c == '"') {
    place_ = Place::in_string;
    last_string_.start = offset_of(at);
  } else if (inside_document() && (c == '}' || c == ']')) {
    close(at);
  } else if (inside_document() ? !kFiller[static_cast<unsigned char>(c)] : c != ',' && c != '\t') {
    return nullptr;
  }
  return at + 1;
}

const char* Splitter::step_in_string(const char* at, const char* end) {
  at = json::simd::find_string_stop(at, end);
  if (at == end) return end;
  if (*at == '\\') place_ = Place::after_backslash;
  if (*at == '"') {
    place_ = Place::between_tokens;
    last_string_.end = offset_of(at + 1);
  }
  return at + 1;
}

void Splitter::open(const char* at) {
  if (opaque_depth_ > 0) {
    ++opaque_depth_;
    return;
  }
  if (!inside_document()) unkept_ = at;
  keep_until(at);
  const Role role = role_in(inside_document() ? open_.back().role : Role::outside, *at, text_at(last_string_));
  if (role == Role::opaque) {
    opaque_depth_ = 1;
  } else {
    open_.push_back({role, text_.size(), last_string_});
  }
  last_string_ = {};
}

void Splitter::close(const char* at) {
  if (opaque_depth_ > 0) {
    --opaque_depth_;
    return;
  }
  const auto [role, start, key] = open_.back();
  open_.pop_back();
  last_string_ = {};
  if (role == Role::document || role == Role::page_item || role == Role::task || role == Role::host_result) {
    keep_until(at + 1);
    sink_.take(role, text_at(key), text_at({start, text_.size()}));
    text_.resize(start);
    text_ += '0';
  }
  if (!inside_document()) text_.clear();
}

std::string_view Splitter::open_document() const {
  const auto is_document = [](const Container& container) { return container.role == Role::document; };
  const auto document = std::find_if(open_.begin(), open_.end(), is_document);
  return document != open_.end() ? text_at({document->start, text_.size()}) : std::string_view();
}

void Splitter::keep_until(const char* at) {
  text_.append(unkept_, static_cast<std::size_t>(at - unkept_));
  unkept_ = at;
}

std::string_view Splitter::text_at(Span span) const {
  if (span.start >= span.end || span.end > text_.size()) return {};
  return std::string_view(text_).substr(span.start, span.end - span.start);
}

}  // namespace playproof::importers
