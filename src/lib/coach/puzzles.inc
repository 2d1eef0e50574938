/* Rule, grade, win in N, moves. Made by src/tools/puzzles from the engine's games against itself.
 * Players' progress is stored by row number, so rows are only ever added, at the end. */
{NGM_FREESTYLE, 1, 1, "h8a1i8c1j8e1k8g1"},
