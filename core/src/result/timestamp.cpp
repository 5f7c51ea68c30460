#include <playproof/timestamp.hpp>

#include <algorithm>

#include "base/text.hpp"

namespace playproof {
namespace {

namespace chrono = std::chrono;

/// Whether `text` has the form, in which `0` stands for any digit and `?` for any character.
bool has_form(std::string_view text, std::string_view form) {
  return std::equal(text.begin(), text.end(), form.begin(), form.end(), [](char given, char wanted) {
    return wanted == '0' ? given >= '0' && given <= '9' : wanted == '?' || given == wanted;
  });
}

int number_at(std::string_view text, std::size_t start, std::size_t digits) {
  return static_cast<int>(text::parse_count(text.substr(start, digits)).value_or(0));
}

std::optional<chrono::minutes> zone_offset(std::string_view zone) {
  if (zone == "Z" || zone == "z") return chrono::minutes(0);
  if (!has_form(zone, "+00:00") && !has_form(zone, "-00:00")) return std::nullopt;
  const int hours = number_at(zone, 1, 2);
  const int minutes = number_at(zone, 4, 2);
  if (hours > 23 || minutes > 59) return std::nullopt;
  return chrono::minutes((zone.front() == '-' ? -1 : 1) * (hours * 60 + minutes));
}

chrono::year_month_day date_of(Timestamp time) { return {chrono::floor<chrono::days>(time)}; }

std::string zero_padded(std::int64_t number, std::size_t digits) {
  const std::string text = std::to_string(number);
  return std::string(digits - std::min(digits, text.size()), '0') + text;
}

}  // namespace

std::optional<Timestamp> parse_timestamp(std::string_view text) {
  constexpr std::string_view kForm = "0000-00-00?00:00:00";
  if (!has_form(text.substr(0, kForm.size()), kForm)) return std::nullopt;
  if (text[10] != 'T' && text[10] != 't' && text[10] != ' ') return std::nullopt;
  const chrono::year_month_day date(chrono::year(number_at(text, 0, 4)), chrono::month(number_at(text, 5, 2)),
                                    chrono::day(number_at(text, 8, 2)));
  const chrono::hours hours(number_at(text, 11, 2));
  const chrono::minutes minutes(number_at(text, 14, 2));
  const chrono::seconds seconds(number_at(text, 17, 2));
  if (!date.ok() || hours.count() > 23 || minutes.count() > 59 || seconds.count() > 60) return std::nullopt;

  std::string_view zone = text.substr(kForm.size());
  std::string fraction;
  if (zone.starts_with('.')) {
    fraction = zone.substr(1, zone.find_first_not_of("0123456789", 1) - 1);
    if (fraction.empty()) return std::nullopt;
    zone.remove_prefix(1 + fraction.size());
  }
  const std::optional<chrono::minutes> offset = zone_offset(zone);
  if (!offset) return std::nullopt;
  const chrono::milliseconds milliseconds(number_at(fraction + "000", 0, 3));
  const Timestamp time = Timestamp(chrono::sys_days(date)) + hours + minutes + seconds + milliseconds - *offset;
  const int year = static_cast<int>(date_of(time).year());
  return year >= 0 && year <= 9999 ? std::optional(time) : std::nullopt;
}

std::string format_timestamp(Timestamp time) {
  const chrono::year_month_day date = date_of(time);
  const chrono::hh_mm_ss<chrono::milliseconds> clock(time - chrono::sys_days(date));
  const std::int64_t milliseconds = clock.subseconds().count();
  return text::concat({zero_padded(static_cast<int>(date.year()), 4), "-",
                       zero_padded(static_cast<unsigned>(date.month()), 2), "-",
                       zero_padded(static_cast<unsigned>(date.day()), 2), "T", zero_padded(clock.hours().count(), 2),
                       ":", zero_padded(clock.minutes().count(), 2), ":", zero_padded(clock.seconds().count(), 2),
                       milliseconds != 0 ? "." + zero_padded(milliseconds, 3) : "", "Z"});
}

}  // namespace playproof
