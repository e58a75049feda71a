package org.residua.app.ui.shell;

import java.io.IOException;
import org.residua.engine.work.Progress;

/** Something to do away from the FX thread. It is cancelled through its progress reports. */
@FunctionalInterface
public interface Work<T> {
  T run(Progress progress) throws IOException;
}
