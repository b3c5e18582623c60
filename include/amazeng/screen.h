#include "amazeng/ui.h"
