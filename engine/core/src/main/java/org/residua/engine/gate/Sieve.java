package org.residua.engine.gate;

/** A region made ready for one tube. It takes events 64 at a time, as the words of a bit set. */
@FunctionalInterface
interface Sieve {
  /** Those of the events that lie in the region; bit 0 stands for the row {@code first}. */
  long keep(int first, long events);

  default Sieve then(Sieve next) {
    return (first, events) -> next.keep(first, keep(first, events));
  }
}
