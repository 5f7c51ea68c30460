#pragma once

/// The core, and what needs an operating system: catalog files and the Ansible launcher.

#include <playproof/catalog_file.hpp>
#include <playproof/launcher.hpp>
#include <playproof/playproof.hpp>
