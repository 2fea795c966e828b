package mazestep.recorder;

import java.util.List;

/** What the recording knows of an object. It holds tokens only, and so keeps nothing alive. */
final class Tracked {
  final Shape shape;

  /** Zero until the object's "new" event is written. */
  int id;

  /** The length of a list. */
  int size;

  /** The elements of a priority queue, or the values of an object's fields. */
  List<Object> tokens;

  /** The entries of a set or a map. */
  Members members;

  Tracked(Shape shape) {
    this.shape = shape;
  }

  /** Lets go of other objects' records, once this one's object is dead. */
  void forget() {
    tokens = null;
    members = null;
  }
}
