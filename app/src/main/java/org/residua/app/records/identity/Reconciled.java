package org.residua.app.records.identity;

import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a sample's claims come to. This is a pure function of them, and the only place where they
 * are put together, in a lab or outside one.
 */
public record Reconciled(Identity identity, List<Claim> claims) {
  private static final List<Set<Claim.Voice>> RANKS =
      List.of(
          Set.of(Claim.Voice.TYPED),
          Set.of(Claim.Voice.SHEET, Claim.Voice.LEFT_OVER),
          Set.of(Claim.Voice.FILE_NAME),
          Set.of(Claim.Voice.KEYWORD, Claim.Voice.FREE_TEXT));

  /**
   * Each voice fills the blanks that the more trusted ones left. One that speaks of another patient
   * or accession gives nothing at all, so that no identity is ever made of two people's facts.
   */
  public static Reconciled of(List<Claim> claims) {
    Identity who = Identity.UNKNOWN;
    for (Set<Claim.Voice> rank : RANKS) {
      Map<Field, String> facts = new EnumMap<>(Field.class);
      claims.stream()
          .filter(claim -> rank.contains(claim.voice()))
          .forEach(claim -> facts.putIfAbsent(claim.field(), claim.text()));
      Identity said = new Identity(facts);
      who = who.speaksOfAnother(said) ? who : who.orElse(said);
    }
    return new Reconciled(who, List.copyOf(claims));
  }

  /** The claims that disagree with the identity, and then the dates that cannot all be right. */
  public List<Mismatch> conflicts(Acquisition run, LocalDate today) {
    return Stream.concat(
            claims.stream().flatMap(claim -> claim.against(identity).stream()),
            Chronology.doubts(identity, run, today).stream())
        .distinct()
        .toList();
  }
}
