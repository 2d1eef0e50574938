#include "support/measure.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double measure_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double measure_percentile(double *values, int count, int percent)
{
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[(count - 1) * percent / 100];
}

void measure_report(const char *name, double value, const char *unit, double target)
{
    printf("%-34s %9.2f %-8s target %g%s\n", name, value, unit, target,
           value > target ? "  MISSED" : "");
}

long measure_process(pid_t pid, const char *files, const char *field)
{
    char line[256];
    glob_t paths;
    long sum = 0;
    snprintf(line, sizeof line, "/proc/%d/%s", (int)pid, files);
    if (glob(line, 0, NULL, &paths) != 0)
        return -1;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        FILE *file = fopen(paths.gl_pathv[i], "r");
        while (file && fgets(line, sizeof line, file))
            if (strstr(line, field))
                sum += strtol(strchr(line, ':') + 1, NULL, 10);
        if (file)
            fclose(file);
    }
    globfree(&paths);
    return sum;
}
