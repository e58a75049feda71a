package org.residua.app.records.signing;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.storage.Json;
import org.residua.fcs.Sha256;

/**
 * A specimen as it stood when it was read: what is reviewed, signed and sent as one.
 *
 * @param tubes those that are not voided, in order of import
 * @param saved the interpretation in the store, which must not have changed when this one is kept
 */
public record SpecimenRecord(
    List<CaseRecord> tubes, Interpretation saved, Interpretation interpretation) {
  public SpecimenRecord with(Interpretation changed) {
    return new SpecimenRecord(tubes, saved, changed);
  }

  public List<Long> ids() {
    return tubes.stream().map(CaseRecord::id).toList();
  }

  /**
   * A number that changes with any tube, the choice of level or the saved words. For a lone tube
   * that nobody has written about, it is the case's own revision.
   */
  public long revision() {
    if (tubes.size() == 1 && saved.equals(Interpretation.UNTOUCHED)) {
      return tubes.getFirst().revision();
    }
    String state =
        Json.write(
            List.of(
                tubes.stream().map(tube -> List.of(tube.id(), tube.revision())).toList(),
                saved.level(),
                Stream.of(Interpretation.Part.values())
                    .map(part -> saved.passage(part).map(own -> "own " + own.text()).orElse(""))
                    .toList()));
    // Nine digits, which no case's own revision reaches, and which a person can still type.
    long hash =
        HexFormat.fromHexDigitsToLong(Sha256.of(state.getBytes(StandardCharsets.UTF_8)), 0, 15);
    return 100_000_000 + hash % 900_000_000;
  }

  /** The tube whose counts the report gives: the reviewer's choice, or else the most telling. */
  public CaseRecord level() {
    return tubes.stream()
        .filter(tube -> tube.id() == interpretation.level() && tube.analysis() != null)
        .findFirst()
        .orElseGet(() -> Concordance.mostTelling(tubes));
  }

  /** The tube that stands for a specimen in a list: the signed level, or else the most telling. */
  public static CaseRecord standingFor(List<CaseRecord> tubes) {
    List<CaseRecord> signed =
        tubes.stream()
            .filter(tube -> tube.state() == CaseState.SIGNED && !tube.membership().supporting())
            .toList();
    return Concordance.mostTelling(signed.isEmpty() ? tubes : signed);
  }

  /** Every tube, that of the level first. */
  public List<CaseRecord> levelFirst() {
    CaseRecord level = level();
    return Stream.concat(Stream.of(level), tubes.stream().filter(tube -> tube.id() != level.id()))
        .toList();
  }

  /** Such as "Tube 2". */
  public String nameOf(CaseRecord tube) {
    return "Tube " + (ids().indexOf(tube.id()) + 1);
  }

  /** Where another tube tells a different story from that of the level, in words. */
  public List<String> disagreements() {
    return new Concordance(this).disagreements();
  }

  /** Why an earlier version is replaced, or empty. */
  public String amendment() {
    return tubes.stream()
        .map(CaseRecord::amendment)
        .filter(why -> !why.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** What words that are written now rest on. */
  public Interpretation.Basis basis(@Nullable String drafted) {
    return new Interpretation.Basis(
        level().patient(),
        levelFirst().stream().flatMap(tube -> tube.result().stream()).toList(),
        drafted,
        List.of());
  }
}
