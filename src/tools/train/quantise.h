/* From the trainer's floats to the engine's integers, and back. */
#ifndef TRAIN_QUANTISE_H
#define TRAIN_QUANTISE_H

#include "tools/train/model.h"

void quantise(const FloatNet *from, Net *to);
void dequantise(const Net *from, FloatNet *to);

#endif
