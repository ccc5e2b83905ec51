#pragma once

#include "train/access.hpp"
