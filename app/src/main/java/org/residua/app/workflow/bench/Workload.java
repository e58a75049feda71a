package org.residua.app.workflow.bench;

import java.util.function.Consumer;

/** What can be timed, in the order of the output. A feature adds a line here. */
public enum Workload {
  NETWORK(NetworkRows::published),
  COMPACT(NetworkRows::compact),
  TRAIN(FileRows::train),
  SCREEN(FileRows::screen),
  BATCH(FileRows::batch),
  PLOTS(PlotRows::run),
  DRAG(DragRows::run),
  GATE(GateRows::run),
  CLUSTER(ClusterRows::baselines),
  CONTRAST(ContrastRows::all);

  @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
  private final Consumer<Bench> rows;

  Workload(Consumer<Bench> rows) {
    this.rows = rows;
  }

  public void run(Bench bench) {
    rows.accept(bench);
  }
}
