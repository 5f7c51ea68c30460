#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace playproof::importers {

/// What a JSON container is, from where it stands.
enum class Role {
  outside,
  list,      ///< An array of documents.
  document,  ///< An object at the top, or in a list.
  page,      ///< AWX: `results`.
  page_item,
  plays,  ///< ansible.posix.json: `plays[].tasks[].hosts.NAME`.
  play,
  tasks,
  task,
  hosts,
  host_result,
  opaque,
};

/// Finds where JSON documents begin and end, without parsing them. The parts that make a document large are handed
/// over as they end and replaced by `0`, so a document of any size needs only the memory of its largest part.
class Splitter {
 public:
  class Sink {
   public:
    virtual ~Sink() = default;
    /// A document, page item, task or host result. `key` is the JSON string that names a host result.
    virtual void take(Role role, std::string_view key, std::string_view text) = 0;
    /// What is left of a document that broke off.
    virtual void take_torn(std::string_view text) = 0;
    /// A list holds something that is no document.
    virtual void note_other_item() = 0;
  };

  explicit Splitter(Sink& sink) : sink_(sink) {}

  /// Whether a line can be the first of a document.
  static bool starts_document(std::string_view line);

  bool inside_document() const { return !open_.empty(); }

  /// Takes a line or a piece of one, without its ending. False when it meets text that cannot be JSON.
  bool feed(std::string_view piece, bool starts_line);
  /// False when the line ends inside a string.
  bool end_line();
  /// Gives up the open document, if any.
  void abandon();

 private:
  /// Where the next byte stands. A piece may end in any of them.
  enum class Place { between_tokens, in_string, after_backslash };

  struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
  };
  struct Container {
    Role role = Role::outside;
    std::size_t start = 0;
    Span key;
  };

  /// Each takes some bytes from `at`, and gives the first that it left. Null for a byte that cannot be JSON.
  const char* step(const char* at, const char* end);
  const char* step_between_tokens(const char* at, const char* end);
  const char* step_in_string(const char* at, const char* end);

  void open(const char* at);
  void close(const char* at);
  std::string_view open_document() const;  ///< As far as it is kept. Empty when there is none.
  void keep_until(const char* at);
  std::size_t offset_of(const char* at) const { return text_.size() + static_cast<std::size_t>(at - unkept_); }
  std::string_view text_at(Span span) const;

  Sink& sink_;
  std::string text_;              ///< The open document so far, without the parts that were handed over.
  const char* unkept_ = nullptr;  ///< The first byte of the current piece that is not yet in `text_`.
  std::vector<Container> open_;
  std::size_t opaque_depth_ = 0;  ///< Containers inside the last of `open_` that have no role.
  Span last_string_;              ///< In `text_`. Before a container, it is its key.
  Place place_ = Place::between_tokens;
};

}  // namespace playproof::importers
