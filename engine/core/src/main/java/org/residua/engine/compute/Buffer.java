package org.residua.engine.compute;

/** Floats in a device's memory. Only the workspace that allocated them can use them. */
public interface Buffer {}
