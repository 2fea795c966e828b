package mazestep.recorder;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Finds and calls a class's main method, as the java command does. */
final class Entry {
  private Entry() {}

  static void run(Class<?> mainClass, String[] arguments) throws ReflectiveOperationException {
    Thread.currentThread().setContextClassLoader(mainClass.getClassLoader());
    Method main = findMain(mainClass);
    Object receiver = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = mainClass.getDeclaredConstructor();
      constructor.setAccessible(true);
      receiver = constructor.newInstance();
    }
    main.setAccessible(true);
    main.invoke(receiver, Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
  }

  static Method findMain(Class<?> type) {
    boolean flexible = Runtime.version().feature() >= 25;
    Method withoutArguments = null;
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals("main")
            && (flexible || Modifier.isStatic(method.getModifiers()))) {
          if (Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})) {
            return method;
          } else if (flexible && method.getParameterCount() == 0) {
            withoutArguments = method;
          }
        }
      }
    }
    return withoutArguments;
  }
}
