package mazestep.recorder;

/** How much of a file is recorded. */
enum Detail {
  EVERYTHING,
  LINES_AND_CALLS,
  NOTHING;

  Detail less() {
    return this == EVERYTHING ? LINES_AND_CALLS : NOTHING;
  }
}
