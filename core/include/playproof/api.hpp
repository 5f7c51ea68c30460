#pragma once

#include <playproof/words.hpp>
