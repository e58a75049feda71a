package org.residua.app.records.signing;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.staff.Settings;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.FileStore;

/** Keeps, inside a change, at most one order standing in a chart for each specimen. */
final class Orders {
  private final Change change;
  private final List<Long> tubes;

  Orders(Change change, List<Long> tubes) {
    this.change = change;
    this.tubes = tubes;
  }

  /** The results that stand in a chart for these tubes: neither withdrawn nor replaced. */
  static List<Dispatch> standing(Handle handle, List<Long> tubes) {
    return tubes.stream()
        .flatMap(tube -> Dispatch.where(handle, "case_id = ?", tube).reversed().stream().limit(1))
        .flatMap(
            own ->
                Stream.of(Dispatch.where(handle, "order_number = ?", own.order()).getLast())
                    .filter(last -> last.recordHash().equals(own.recordHash())))
        .filter(last -> last.kind() != Dispatch.Kind.WITHDRAWN)
        .distinct()
        .toList();
  }

  /** Sends a result in the place of those that stand, under their order if it is the same chart. */
  Dispatch send(Dispatch.Kind kind, SignedRecord result, String hash, FileStore files) {
    String order = "";
    for (Dispatch earlier : standing(change.handle(), tubes)) {
      if (!SignedRecord.read(files, earlier.recordHash()).filedAs(result.identity())) {
        // A correction would go to the new chart, and leave the result standing in the old one.
        withdraw(earlier, Outbox.MISFILED);
      } else if (order.isEmpty()) {
        order = earlier.order();
      } else {
        withdraw(earlier, "one report now covers all the tubes of the specimen");
      }
    }
    return post(tubes, kind, order.isEmpty() ? unused() : order, hash, "");
  }

  /** Takes a result back, and gives the tubes that it covered. */
  List<Long> withdraw(Dispatch sent, String why) {
    List<Long> covered =
        Dispatch.where(
                change.handle(),
                "order_number = ? AND record_hash = ?",
                sent.order(),
                sent.recordHash())
            .stream()
            .map(Dispatch::caseId)
            .distinct()
            .toList();
    post(covered, Dispatch.Kind.WITHDRAWN, sent.order(), sent.recordHash(), why);
    return covered;
  }

  private String unused() {
    String first = "CASE" + tubes.getFirst();
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> n == 1 ? first : first + "-" + n)
        .filter(order -> Dispatch.where(change.handle(), "order_number = ?", order).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  private Dispatch post(
      List<Long> covered, Dispatch.Kind kind, String order, String hash, String why) {
    Instant time =
        covered.stream()
            .flatMap(tube -> Dispatch.where(change.handle(), "case_id = ?", tube).stream())
            .map(earlier -> earlier.happened().plusSeconds(1))
            .reduce(change.now(), BinaryOperator.maxBy(Comparator.naturalOrder()))
            .truncatedTo(ChronoUnit.SECONDS);
    boolean owed =
        kind != Dispatch.Kind.PRELIMINARY
            && !Settings.read(change.handle()).get(Setting.HL7_FOLDER).isEmpty();
    long id = 0;
    for (long tube : covered) {
      id =
          change.insert(
              "dispatch",
              "case_id, kind, order_number, record_hash, reason, happened, waiting",
              tube,
              kind.name(),
              order,
              hash,
              why,
              time.toEpochMilli(),
              owed && id == 0 ? 1 : 0);
    }
    return new Dispatch(id, covered.getLast(), kind, order, hash, why, time);
  }
}
