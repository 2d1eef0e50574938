/* What the benchmarks of the running game share. */
#ifndef SUPPORT_MEASURE_H
#define SUPPORT_MEASURE_H

#include <sys/types.h>

double measure_now_ms(void);
/* Sorts the values. */
double measure_percentile(double *values, int count, int percent);
/* A line of the results, marked if it is above its target. */
void measure_report(const char *name, double value, const char *unit, double target);
/* The sum of a field in the files of /proc/PID that match a pattern, or -1 if there are none. */
long measure_process(pid_t pid, const char *files, const char *field);

#endif
