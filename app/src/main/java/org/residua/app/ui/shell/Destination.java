package org.residua.app.ui.shell;

import java.util.function.Supplier;
import org.kordamp.ikonli.Ikon;
import org.residua.app.manual.Topic;

/** A screen's place in the navigation rail, its section of the manual, and how to make it. */
public record Destination<T extends Screen>(
    String title, Ikon icon, Topic help, Class<T> type, Supplier<T> factory) {}
