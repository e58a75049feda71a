package org.residua.app.ui.shell;

import java.util.function.Supplier;
import org.kordamp.ikonli.Ikon;

/** A screen's place in the navigation rail, and how to make it. */
public record Destination<T extends Screen>(
    String title, Ikon icon, Class<T> type, Supplier<T> factory) {}
