#pragma once

#include "ration/check.hpp"
#include "ration/error.hpp"
#include "ration/pack.hpp"
#include "ration/route.hpp"
#include "ration/rules.hpp"
#include "ration/sequence.hpp"
