package org.residua.engine.result;

/**
 * An edit and who made it.
 *
 * @param author a user's name; empty outside a lab, and until the edit is saved
 */
public record AuthoredEdit(Edit edit, String author) {}
