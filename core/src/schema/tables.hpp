#pragma once

namespace playproof::schema {

struct Tables {};

}  // namespace playproof::schema
