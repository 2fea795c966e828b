package mazestep.recorder;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** How the objects of a class are looked into, which never takes a method of the program's. */
enum Shape {
  ARRAY("list"),
  TEXT("list"),
  SEQUENCE("list"),
  /** A priority queue, kept in the order of arrival: its own order shifts at every change. */
  HEAP("list"),
  SET("set"),
  MAP("map"),
  ENTRY("object"),
  OBJECT("object"),
  OPAQUE("");

  /** Begins the name of each field that the recorder adds to a class. */
  static final String ADDED_PREFIX = "mazestep$";

  private static final Set<String> INSPECTORS =
      Set.of("size", "get", "toArray", "iterator", "entrySet", "peekFirst", "peekLast");

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return classify(type);
        }
      };

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields =
              new ArrayList<>(type.getSuperclass() == null ? List.of() : get(type.getSuperclass()));
          for (Field field : type.getDeclaredFields()) {
            boolean isReadable = isOwn(type) || Modifier.isPublic(field.getModifiers());
            if (isReadable
                && !Modifier.isStatic(field.getModifiers())
                && !field.isSynthetic()
                && !field.getName().startsWith(ADDED_PREFIX)
                && field.trySetAccessible()) {
              fields.removeIf(hidden -> hidden.getName().equals(field.getName()));
              fields.add(field);
            }
          }
          return fields;
        }
      };

  /** The name of this shape in a recording. */
  final String kind;

  Shape(String kind) {
    this.kind = kind;
  }

  static Shape of(Object object) {
    return SHAPES.get(object.getClass());
  }

  static String typeName(Object object) {
    Class<?> type = object.getClass();
    return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
  }

  int size(Object object) {
    switch (this) {
      case ARRAY:
        return Array.getLength(object);
      case TEXT:
        return ((CharSequence) object).length();
      case MAP:
        return ((Map<?, ?>) object).size();
      case SEQUENCE:
      case HEAP:
      case SET:
        return ((Collection<?>) object).size();
      default:
        return 0;
    }
  }

  /** The elements, the values of the fields, or for a map each key followed by its value. */
  Object[] contents(Object object) {
    switch (this) {
      case MAP:
        List<Object> flat = new ArrayList<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
          flat.add(entry.getKey());
          flat.add(entry.getValue());
        }
        return flat.toArray();
      case ENTRY:
        return new Object[] {
          ((Map.Entry<?, ?>) object).getKey(), ((Map.Entry<?, ?>) object).getValue()
        };
      case OBJECT:
        return fieldValues(object);
      case ARRAY:
      case TEXT:
        Object[] elements = new Object[size(object)];
        for (int i = 0; i < elements.length; i++) {
          elements[i] = element(object, i);
        }
        return elements;
      default:
        return ((Collection<?>) object).toArray();
    }
  }

  Object element(Object object, int index) {
    if (this == ARRAY) {
      return Array.get(object, index);
    } else if (this == TEXT) {
      return ((CharSequence) object).charAt(index);
    } else if (object instanceof List) {
      return ((List<?>) object).get(index);
    } else if (object instanceof Deque && index == size(object) - 1) {
      return ((Deque<?>) object).peekLast();
    } else if (object instanceof Deque && index == 0) {
      return ((Deque<?>) object).peekFirst();
    }
    return contents(object)[index];
  }

  String fieldName(Object object, int index) {
    if (this == ENTRY) {
      return index == 0 ? "key" : "value";
    }
    return FIELDS.get(object.getClass()).get(index).getName();
  }

  private static Object[] fieldValues(Object object) {
    List<Field> fields = FIELDS.get(object.getClass());
    Object[] values = new Object[fields.size()];
    try {
      for (int i = 0; i < values.length; i++) {
        values[i] = fields.get(i).get(object);
      }
    } catch (IllegalAccessException impossible) {
      throw new IllegalStateException("only accessible fields are listed", impossible);
    }
    return values;
  }

  private static Shape classify(Class<?> type) {
    if (type.isArray()) {
      return ARRAY;
    } else if (type.isSynthetic()) {
      return OPAQUE;
    } else if (isOwn(type)) {
      Shape inherited =
          type.getSuperclass() == Object.class || overridesInspector(type)
              ? OBJECT
              : SHAPES.get(type.getSuperclass());
      return inherited == OPAQUE || inherited == ENTRY ? OBJECT : inherited;
    } else if (type == StringBuilder.class || type == StringBuffer.class) {
      return TEXT;
    } else if (Queue.class.isAssignableFrom(type) && type.getName().contains("Priority")) {
      return HEAP;
    } else if (Collection.class.isAssignableFrom(type)) {
      return Set.class.isAssignableFrom(type) ? SET : SEQUENCE;
    } else if (Map.class.isAssignableFrom(type)) {
      return MAP;
    } else if (Map.Entry.class.isAssignableFrom(type)) {
      return ENTRY;
    }
    return type.getName().equals("java.awt.Point") ? OBJECT : OPAQUE;
  }

  private static boolean overridesInspector(Class<?> type) {
    for (Method method : type.getDeclaredMethods()) {
      if (INSPECTORS.contains(method.getName())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOwn(Class<?> type) {
    return !type.getModule().isNamed();
  }
}
