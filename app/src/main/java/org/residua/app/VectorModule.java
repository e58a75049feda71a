package org.residua.app;

/**
 * Loads the Vector API after start-up. Naming an incubating module on the command line would print
 * a warning at every start, and would keep the JDK's AOT cache from linking classes.
 */
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  static void load() {
    if (ModuleLayer.boot().findModule(NAME).isPresent()) {
      return;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Start Java with --add-modules=" + NAME, e);
    }
  }
}
