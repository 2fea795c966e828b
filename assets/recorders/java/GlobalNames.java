package mazestep.recorder;

import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;

/** Names each static field: plainly, unless a field of another class has taken that name. */
final class GlobalNames {
  private final Map<String, Element> holders = new HashMap<>();

  String of(Element field) {
    String name = field.getSimpleName().toString();
    holders.putIfAbsent(name, field);
    return holders.get(name).equals(field)
        ? name
        : field.getEnclosingElement().getSimpleName() + "." + name;
  }
}
