// Stands in for what the usage examples use of raylib.
#pragma once
#include <stdbool.h>

typedef struct Vector2 { float x, y; } Vector2;

float GetFrameTime(void);
