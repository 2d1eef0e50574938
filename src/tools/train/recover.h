/* Finds a model that gives the weights in a weights file, so that training can go on from any
 * shipped generation without its checkpoint. */
#ifndef TRAIN_RECOVER_H
#define TRAIN_RECOVER_H

#include "tools/train/model.h"

void model_recover(const Net *weights, const Factors *factors, Model *model);

#endif
