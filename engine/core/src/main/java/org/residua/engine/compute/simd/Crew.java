package org.residua.engine.compute.simd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.residua.engine.compute.Program;

/**
 * Runs a graph of jobs on the calling thread and on whichever pool threads turn up.
 *
 * <p>There are no barriers and nothing is assigned: a thread takes any piece that is ready, from
 * the longest remaining chain first. On a busy machine the caller simply does it all.
 */
final class Crew implements Program {
  /** How long an idle thread looks for work before it gives up its core. */
  private static final long PATIENCE_NANOS = 100_000;

  /** A caller that has mostly waited over such a span works alone for several more. */
  private static final long SPAN_NANOS = 250_000_000;

  private static final int SPANS_ALONE = 8;

  private static final class Node {
    final Chore job;
    final int parents;
    final List<Node> children = new ArrayList<>();
    final AtomicInteger waiting = new AtomicInteger();
    final AtomicInteger unclaimed = new AtomicInteger();
    final AtomicInteger unfinished = new AtomicInteger();
    final AtomicInteger takenByHelpers = new AtomicInteger();
    int takenByCaller;
    int chain;

    Node(Chore job, int parents) {
      this.job = job;
      this.parents = parents;
      waiting.set(parents);
    }

    void release() {
      waiting.set(parents);
      unfinished.set(job.pieces());
      takenByCaller = 0;
      takenByHelpers.set(0);
      unclaimed.set(job.pieces());
    }

    /** Working from opposite ends, a core meets the same features at each step, in its cache. */
    int nextPiece(boolean caller) {
      return caller ? takenByCaller++ : job.pieces() - takenByHelpers.incrementAndGet();
    }
  }

  private final Node[] nodes;
  private final int mostHelpers;
  private final AtomicInteger helpers = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();
  private volatile @Nullable Throwable failure;
  private volatile int spansAlone;
  private long spent;
  private long waited;

  Crew(List<Chore> jobs, int[][] parents, int mostHelpers) {
    this.mostHelpers = mostHelpers;
    List<Node> all = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      all.add(new Node(jobs.get(i), parents[i].length));
    }
    for (int i = all.size() - 1; i >= 0; i--) {
      for (int index : parents[i]) {
        Node parent = all.get(index);
        parent.children.add(all.get(i));
        parent.chain = Math.max(parent.chain, all.get(i).chain + 1);
      }
    }
    all.sort(Comparator.comparingInt(node -> -node.chain));
    nodes = all.toArray(Node[]::new);
  }

  @Override
  public void run() {
    long start = System.nanoTime();
    unfinished.set(nodes.length);
    for (Node node : nodes) {
      if (node.parents == 0) {
        node.release();
      }
    }
    while (unfinished.get() > 0) {
      if (!workUntilIdle(true)) {
        long before = System.nanoTime();
        LockSupport.parkNanos(PATIENCE_NANOS / 4);
        waited += PATIENCE_NANOS + System.nanoTime() - before;
      }
    }
    review(System.nanoTime() - start);
    Throwable thrown = failure;
    if (thrown != null) {
      throw new IllegalStateException("An operation failed: " + thrown, thrown);
    }
  }

  /** Where other programs have the cores, helpers stall in mid-piece and only hold things up. */
  private void review(long nanos) {
    spent += nanos;
    if (spent > SPAN_NANOS) {
      int left = spansAlone;
      spansAlone = 2 * waited > spent ? SPANS_ALONE : Math.max(0, left - 1);
      spent = 0;
      waited = 0;
    }
  }

  /** Returns true when the caller's run is over. A helper stays on, as the next usually follows. */
  private boolean workUntilIdle(boolean caller) {
    long idleSince = 0;
    while (caller ? unfinished.get() > 0 : spansAlone == 0) {
      if (takePiece(caller)) {
        idleSince = 0;
      } else if (idleSince == 0) {
        idleSince = System.nanoTime();
      } else if (System.nanoTime() - idleSince > PATIENCE_NANOS) {
        return false;
      } else {
        Thread.onSpinWait();
      }
    }
    return true;
  }

  private boolean takePiece(boolean caller) {
    for (Node node : nodes) {
      for (int left = node.unclaimed.get(); left > 0; left = node.unclaimed.get()) {
        if (node.unclaimed.compareAndSet(left, left - 1)) {
          if (left > 1) {
            invite();
          }
          work(node, node.nextPiece(caller));
          return true;
        }
      }
    }
    return false;
  }

  private void work(Node node, int piece) {
    try {
      node.job.run(piece);
    } catch (RuntimeException | Error e) {
      failure = e;
    }
    if (node.unfinished.decrementAndGet() == 0) {
      for (Node child : node.children) {
        if (child.waiting.decrementAndGet() == 0) {
          child.release();
        }
      }
      unfinished.decrementAndGet();
    }
  }

  private void invite() {
    int present = helpers.get();
    if (present < mostHelpers && spansAlone == 0 && helpers.compareAndSet(present, present + 1)) {
      ForkJoinPool.commonPool()
          .execute(
              () -> {
                workUntilIdle(false);
                helpers.decrementAndGet();
              });
    }
  }
}
