# Adds up the closing lines of GoogleTest, unittest and node:test, and prints "PASSED FAILED SKIPPED".
function number_after(word) { return match($0, word "[ =]+[0-9]+") ? digits(substr($0, RSTART, RLENGTH)) : 0 }
function digits(text) { gsub(/[^0-9]/, "", text); return text + 0 }

/\[  PASSED  \] [0-9]+ test/ { passed += number_after("\\]") }
/\[  SKIPPED \] [0-9]+ test/ { skipped += number_after("\\]") }
/\[==========\] [0-9]+ tests? from .* ran\./ { ran += number_after("\\]") }

/^Ran [0-9]+ tests? in / { ran += $2; passed += $2 }
/^(OK|FAILED) \(.*=[0-9]+/ {
  skipped += number_after("skipped")
  passed -= number_after("failures") + number_after("errors") + number_after("skipped")
}

/^ℹ tests [0-9]+$/ { ran += $3 }
/^ℹ pass [0-9]+$/ { passed += $3 }
/^ℹ skipped [0-9]+$/ { skipped += $3 }

END { print passed + 0, ran - passed - skipped, skipped + 0 }
