package org.residua.app.records.ledger;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.identity.PlainWords;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Database;

/**
 * Lists of cases. Each walks an index and stops at its limit, so a big lab is as quick as a new.
 */
public final class Worklist {
  /** The rows, and whether more cases match. A search that has more shows its newest matches. */
  public record Page(List<CaseRecord> cases, boolean more) {}

  /** How far the matches of a word are counted, to find the rarest word of a search. */
  private static final int COUNTED = 200;

  private static final int MOST_WORDS = 8;
  private static final Duration LONGEST_RUN = Duration.ofHours(6);

  private final Database database;

  public Worklist(Database database) {
    this.database = database;
  }

  public Page list(WorklistQuery query) {
    return query.states().isEmpty()
        ? new Page(List.of(), false)
        : database.read(handle -> list(handle, query));
  }

  /** A number that grows with every change on any PC, for a window to poll. */
  public long lastChange() {
    return database.read(handle -> AuditSeal.head(handle).seq());
  }

  /** Every case in order of import, a page at a time. */
  public void forEach(Consumer<CaseRecord> reader) {
    List<CaseRecord> page = after(0);
    while (!page.isEmpty()) {
      page.forEach(reader);
      page = after(page.getLast().id());
    }
  }

  /** The runs of normal controls, oldest first. */
  public List<CaseRecord> controlRuns() {
    return live("s.purpose = 'CONTROL'");
  }

  /** A patient's cases that are not voided, oldest first. */
  public List<CaseRecord> ofPatient(long patient) {
    return live("s.patient_id = ?", patient);
  }

  /** The latest cases, not voided, that a model of this assay screened. */
  public List<CaseRecord> screenedBy(String assay, int limit) {
    String condition =
        "a.model_id IN (SELECT id FROM model WHERE assay = ?) AND c.state <> 'VOIDED'"
            + " ORDER BY c.id DESC LIMIT ?";
    return database.read(handle -> CaseRows.where(handle, condition, assay, limit));
  }

  /**
   * The tubes that the same cytometer may still have been running within a pause before this one:
   * those that it began in that pause, and the last before them. Voided ones were run as well.
   */
  public List<CaseRecord> runBefore(CaseRecord tube, Duration pause) {
    LocalDateTime time = tube.acquisition().time();
    if (time == null) {
      return List.of();
    }
    String cytometer = tube.acquisition().cytometer();
    String begun =
        "c.cytometer = ? AND c.acquired < ? AND c.acquired >= coalesce((SELECT max(e.acquired) FROM"
            + " lab_case e WHERE e.cytometer = ? AND e.acquired < ? AND e.acquired >= ?), ?)";
    String paused = time.minus(pause).toString();
    String earliest = time.minus(LONGEST_RUN).toString();
    return database.read(
        handle ->
            CaseRows.where(
                handle, begun, cytometer, time.toString(), cytometer, paused, earliest, paused));
  }

  private List<CaseRecord> after(long id) {
    return database.read(h -> CaseRows.where(h, "c.id > ? ORDER BY c.id LIMIT 1000", id));
  }

  private List<CaseRecord> live(String condition, Object... values) {
    return database.read(handle -> CaseRows.where(handle, condition, values)).stream()
        .filter(each -> each.state() != CaseState.VOIDED)
        .sorted(Comparator.comparing(CaseRecord::date).thenComparingLong(CaseRecord::id))
        .toList();
  }

  public static Page list(Handle handle, WorklistQuery query) {
    List<String> words = rarestFirst(handle, PlainWords.sought(query.search()));
    if (words.isEmpty() && !query.search().isBlank()) {
      return new Page(List.of(), false);
    }
    String direction = query.reversed() ? " DESC" : "";
    String order =
        query.order() == WorklistQuery.Order.IMPORTED
            ? " ORDER BY c.id" + direction
            : " ORDER BY c.by_%s%s, c.id%2$s"
                .formatted(query.order().name().toLowerCase(Locale.ROOT), direction);
    // Nearly every case of an old lab is signed, and sorting them all would be slow. Saying which
    // states to leave out keeps the database off their index, and so on the index of the order.
    boolean most = query.states().contains(CaseState.SIGNED);
    String filter =
        Arrays.stream(CaseState.values())
            .filter(state -> query.states().contains(state) != most)
            .map(CaseState::name)
            .collect(
                Collectors.joining("', '", most ? "c.state NOT IN ('" : "c.state IN ('", "')"));
    if (!most && words.isEmpty()) {
      // Files that set an assay up wait for nobody.
      filter +=
          " AND NOT EXISTS (SELECT 1 FROM sample u WHERE u.id = c.sample_id AND u.purpose ="
              + " 'SET_UP')";
    }
    String chosen;
    if (words.isEmpty()) {
      chosen = "SELECT c.id FROM lab_case c WHERE " + filter + order;
    } else {
      String has = " AND EXISTS (SELECT 1 FROM search_term WHERE term = ? AND case_id = c.id)";
      chosen =
          most
              ? "SELECT c.id FROM search_term t CROSS JOIN lab_case c WHERE t.term = ?"
                  + (" AND c.id = t.case_id AND " + filter + has.repeat(words.size() - 1))
                  + " ORDER BY t.case_id DESC"
              : "SELECT c.id FROM lab_case c WHERE " + filter + has.repeat(words.size()) + order;
    }
    List<Long> ids =
        handle
            .select(chosen + " LIMIT " + (query.limit() + 1L), words.toArray())
            .mapTo(long.class)
            .list();
    String shown =
        ids.stream().limit(query.limit()).map(String::valueOf).collect(Collectors.joining(", "));
    return new Page(
        shown.isEmpty() ? List.of() : CaseRows.where(handle, "c.id IN (" + shown + ")" + order),
        ids.size() > query.limit());
  }

  private static List<String> rarestFirst(Handle handle, List<String> words) {
    if (words.size() < 2) {
      return words;
    }
    String count =
        "SELECT count(*) FROM (SELECT 1 FROM search_term WHERE term = ? ORDER BY case_id LIMIT "
            + COUNTED
            + ") t";
    return words.stream()
        .limit(MOST_WORDS)
        .map(word -> Map.entry(word, handle.select(count, word).mapTo(int.class).one()))
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }
}
