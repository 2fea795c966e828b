package mazestep.recorder;

import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Names each static field: plainly, unless a field of another class has taken that name. */
final class GlobalNames {
  private final Map<String, Element> holders = new HashMap<>();

  /** Gives a class's fields their names before the classes inside it have a turn. */
  void reserve(Element type) {
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.FIELD
          && member.getModifiers().contains(Modifier.STATIC)) {
        of(member);
      }
    }
  }

  void clear() {
    holders.clear();
  }

  String of(Element field) {
    String name = field.getSimpleName().toString();
    holders.putIfAbsent(name, field);
    return holders.get(name).equals(field)
        ? name
        : field.getEnclosingElement().getSimpleName() + "." + name;
  }
}
