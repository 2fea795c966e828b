package mazestep.recorder;

/** How much of a file is recorded. */
enum Detail {
  EVERYTHING,
  LINES_AND_CALLS,
  NOTHING;

  /** Tells the user what a file with less than everything lacks. */
  String lack(String fileName, boolean isTooLarge) {
    return (this == NOTHING ? "Nothing was recorded in " : "Only lines and calls were recorded in ")
        + fileName
        + (isTooLarge
            ? ", because one of its methods is too long. Split it into shorter ones."
            : ", because it has a form of Java that mazestep cannot follow.");
  }

  Detail less() {
    return this == EVERYTHING ? LINES_AND_CALLS : NOTHING;
  }
}
