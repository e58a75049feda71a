package org.residua.app.records.ledger;

/** An imported file: the name that it came with, and the SHA-256 under which it is kept. */
public record SourceFile(String name, String hash) {}
