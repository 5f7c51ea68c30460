#pragma once

// double-conversion asks the classic locale for one thing, the lower case of an ASCII letter, which links and starts
// every facet. Size.cmake includes this file first in that library, and it then asks the class below.
#include <locale>

namespace std {

struct playproof_no_locale {
  static playproof_no_locale classic() { return {}; }
};

template <class Char>
struct playproof_ascii_case {
  Char tolower(Char letter) const { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; }
};

template <class Facet>
const Facet& playproof_use_facet(playproof_no_locale /*locale*/) {
  static const Facet facet{};
  return facet;
}

}  // namespace std

#define locale playproof_no_locale
#define ctype playproof_ascii_case
#define use_facet playproof_use_facet
