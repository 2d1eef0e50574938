/* From the trainer's floats to the engine's integers. */
#ifndef TRAIN_QUANTISE_H
#define TRAIN_QUANTISE_H

#include "tools/train/model.h"

void quantise(const FloatNet *from, Net *to);

#endif
