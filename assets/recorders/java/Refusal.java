package mazestep.recorder;

/** Why a program cannot be run, in words for its author. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }
}
