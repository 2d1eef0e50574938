/* Files that hold one struct: weights and checkpoints. */
#ifndef TOOLS_BLOB_H
#define TOOLS_BLOB_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed and aligned for the kernels. Exits if there is no memory. */
void *blob_new(size_t size);
/* False if there is no such file. Exits if its size is wrong. */
bool blob_read(const char *path, void *blob, size_t size);
/* Replaces the file in one step, so a kill leaves the old one. Exits on failure. */
void blob_write(const char *path, const void *blob, size_t size);

#endif
